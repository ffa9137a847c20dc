#include "engine/record/writer.h"

#include "engine/record/reading.h"
#include "engine/record/unordered.h"

#include <string.h>

/* Shields whatever the reader would take for a comment, a spare cell, a cell's quotes or a move. */
static void append_header(GString *text, const char *key, const char *value, bool reads_as_move) {
    if (!value) {
        return;
    }
    g_autoptr(GString) shielded = g_string_new(value);
    g_string_replace(shielded, "# ", "#" WORD_JOINER " ", 0);
    g_string_replace(shielded, ",\"", "," WORD_JOINER "\"", 0);
    g_string_replace(shielded, ";\"", ";" WORD_JOINER "\"", 0);
    g_autofree char *row = g_strdup_printf("%s: %s", key, shielded->str);
    if (text_row_next_header(row)) {
        g_string_replace(shielded, ":", WORD_JOINER ":", 0);
        g_string_replace(shielded, "=", WORD_JOINER "=", 0);
    }
    const bool starts_oddly = reads_as_move || strchr(",;", value[0]);
    const bool ends_oddly = value[0] && strchr(",;", value[strlen(value) - 1]);
    g_string_append_printf(text, "%s: %s%s%s\n", key, starts_oddly ? WORD_JOINER : "",
                           shielded->str, ends_oddly ? WORD_JOINER : "");
}

static bool is_usable_key(const char *key, GameKind kind) {
    g_autofree char *text = g_strconcat(key, ": text", NULL);
    g_autoptr(RecordLine) line =
        record_line_new(text, 1, (LineContext){.has_game = true, .game = kind});
    return line->kind == LINE_NOTE && strcmp(line->name, key) == 0 &&
           !header_near_miss(key, HEADER_GAME, kind);
}

static void append_notes(GString *text, const Record *record) {
    for (guint i = 0; i < record->headers.notes->len; i++) {
        const Note *note = &g_array_index(record->headers.notes, Note, i);
        if (is_usable_key(note->key, record->kind)) {
            append_header(text, note->key, note->value,
                          text_reads_as_move(note->value, &record->game->rules));
        } else {
            append_header(text, "Note", note->key, true);
            append_header(text, "Note", note->value, true);
        }
    }
}

static void append_house_rules(GString *text, const RuleSet *rules) {
    const bool is_house = rules_are_house(rules);
    for (int i = 0; house_rule_at(i); i++) {
        const HouseRule *rule = house_rule_at(i);
        if (rule->game == rules->kind && (rule->field == HOUSE_SPOTS || is_house)) {
            g_autofree char *value = house_rule_text(rule, rules);
            append_header(text, rule->header, value, false);
        }
    }
}

static void append_moves(GString *text, const Record *record, const TextForm *form) {
    g_auto(GStrv) moves = record_exact_move_texts(record);
    for (int index = 0; moves[index]; index++) {
        if (record_has_history(record)) {
            g_string_append_printf(text, "%d. ", index + 1);
        }
        if (form->append_draw) {
            form->append_draw(text, record->game->moves[index].drew);
        }
        g_string_append_printf(text, "%s\n", moves[index]);
    }
}

static void append_unknowns(GString *text, const Record *record) {
    if (record->form == FORM_UNORDERED) {
        append_header(text, UNORDERED_KEY, UNORDERED_VALUE, false);
        append_header(text, UNORDERED_STARTS_KEY, record->starts_unknown ? UNORDERED_VALUE : NULL,
                      false);
        g_string_append(text,
                        "# These moves are one way to draw the sheet, not how it was played.\n");
    }
}

const char *record_ending_word(const Record *record) {
    if (record->ending == ENDING_RESIGNED && game_kind_is_scored(record->kind)) {
        return ENTRY_WORDS[ENTRY_RESIGN];
    }
    return record->ending == ENDING_STOPPED && record_has_history(record) ? ENTRY_WORDS[ENTRY_END]
                                                                          : NULL;
}

Player record_named_resigner(const Record *record) {
    const bool is_out_of_turn =
        record->ending == ENDING_RESIGNED && record->winner == game_to_move(record->game);
    return is_out_of_turn && record_ending_word(record) ? player_other(record->winner) : NOBODY;
}

char *record_to_notation(const Record *record) {
    const Game *game = record->game;
    const TextForm *form = game_rules(record->kind)->text;
    GString *text = g_string_new(NULL);
    g_string_append_printf(text, "Game: %s\nRules: %s\n", game_kind_title(record->kind),
                           game->rules.base);
    append_house_rules(text, &game->rules);
    append_header(text, "First", record->headers.first, false);
    append_header(text, "Second", record->headers.second, false);
    append_header(text, "Date", record->headers.date, false);
    append_header(text, "Event", record->headers.event, false);
    append_notes(text, record);
    append_unknowns(text, record);
    g_string_append(text, game->move_count > 0 ? "\n" : "");
    if (record->form != FORM_SHEET) {
        append_moves(text, record, form);
    } else {
        form->append_sheet(text, game);
    }
    if (record_ending_word(record)) {
        static const char *const WHOSE[] = {"", [PLAYER_FIRST] = " P1", [PLAYER_SECOND] = " P2"};
        g_string_append_printf(text, "%s%s\n", record_ending_word(record),
                               WHOSE[record_named_resigner(record)]);
    }
    g_autofree char *result = record_result_header(record);
    g_string_append(text, record->ending == ENDING_REPORTED ? "# Reported, not checked\n" : "");
    append_header(text, "Result", result, false);
    return g_string_free(text, FALSE);
}
