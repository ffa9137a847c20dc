/* Reads the moves of a drawn record. */
#include "engine/record/reading.h"

#include "engine/record/entries.h"

static bool read_word(const JsonStep *word, Entry *entry) {
    const char *const keys[] = {word->key, NULL};
    if (!json_check_keys(word->parent, "an undo or an ending", keys)) {
        return false;
    }
    entry->undo_count = 1;
    if (json_is_true(word->value)) {
        return true;
    }
    const double number = json_number_value(word->value);
    if (entry->kind == ENTRY_RESIGN && (number == 1 || number == 2)) {
        entry->player = number == 1 ? PLAYER_FIRST : PLAYER_SECOND;
        return true;
    }
    return entry->kind == ENTRY_UNDO
               ? json_read_count(word, 1, &entry->undo_count)
               : json_refuse(word, PROBLEM_SYNTAX, "write {\"%s\": true}", word->key);
}

static bool read_entry(const JsonStep *step, Entry *entry) {
    for (int kind = ENTRY_UNDO; kind <= ENTRY_END; kind++) {
        const JsonStep word = json_member(step, ENTRY_WORDS[kind]);
        if (word.value) {
            entry->kind = (EntryKind)kind;
            return read_word(&word, entry);
        }
    }
    return game_rules(step->transcript->rules.kind)->json->read_move(step, entry);
}

static bool add_entry(const JsonStep *step) {
    Entry entry = {.kind = ENTRY_MOVE, .place = json_place(step)};
    if (!read_entry(step, &entry)) {
        entry_clear(&entry);
        return false;
    }
    return transcript_add(step->transcript, entry);
}

bool entry_from_json(json_t *move, const RuleSet *rules, Entry *entry, Problem *problem) {
    g_autoptr(Transcript) transcript = transcript_new(NULL);
    transcript->rules = *rules;
    add_entry(&(JsonStep){.transcript = transcript, .value = move});
    return transcript_take_entry(transcript, entry, problem);
}

bool json_is_ending(const JsonStep *member) {
    return json_is_true(member->value) &&
           (g_ascii_strcasecmp(member->key, ENTRY_WORDS[ENTRY_RESIGN]) == 0 ||
            g_ascii_strcasecmp(member->key, ENTRY_WORDS[ENTRY_END]) == 0);
}

void json_moves_read(const JsonStep *game) {
    const JsonStep moves = json_member(game, "moves");
    bool reading = !moves.value || json_is_array(moves.value) ||
                   json_refuse(&moves, PROBLEM_SYNTAX, "the moves are a list, between [ and ]");
    for (size_t i = 0; reading && i < json_array_size(moves.value); i++) {
        const JsonStep step = json_element(&moves, i);
        reading = add_entry(&step);
    }
    for (EntryKind kind = ENTRY_RESIGN; reading && kind <= ENTRY_END; kind++) {
        const JsonStep word = json_member(game, ENTRY_WORDS[kind]);
        reading =
            !json_is_ending(&word) ||
            transcript_add(game->transcript, (Entry){.kind = kind, .place = json_place(&word)});
    }
}
