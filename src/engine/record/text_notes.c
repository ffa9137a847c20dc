#include "engine/record/reading.h"

#include "base/pattern.h"
#include "base/words.h"

#include <string.h>

bool text_reads_as_move(const char *value, const RuleSet *rules) {
    g_autofree char *bare = g_strstrip(g_strdelimit(words_plain(value), ",;\t\"", ' '));
    bare[strcspn(bare, "#")] = '\0';
    const char *cursor = bare;
    int turn = 0;
    text_read_turn_number(&cursor, &turn);
    EntryKind kind = ENTRY_MOVE;
    const char *after_keyword = cursor;
    return (text_read_keyword(&after_keyword, &kind) && !*after_keyword) ||
           game_rules(rules->kind)->text->reads_as_move(cursor, rules);
}

static bool is_named(const char *player, const char *key) {
    return player && g_ascii_strcasecmp(player, key) == 0;
}

/* A remark may start that way. */
bool text_note_may_be_move(const RecordLine *line) {
    g_autofree char *value = words_plain(line->value);
    return !pattern_matches("(?i)^(note|comment|remark)", line->name) &&
           pattern_matches("(?i)^([a-z]([ ,;-]+| and )[a-z]\\b|resign|undo)", value);
}

/* Some short words run clockwise round the rim. "Scorer: Ben" is a name wherever it stands, and
 * "Mood: best" is a word above the moves; but nothing after a player's name is given that doubt. */
static bool hides_a_move(const RecordLine *line, bool among_moves, const Transcript *transcript) {
    const bool is_players = is_named(transcript->headers.first, line->name) ||
                            is_named(transcript->headers.second, line->name);
    const bool is_one_word = !line->value[strspn(line->value, G_CSET_A_2_Z G_CSET_a_2_z)];
    const bool is_ordinary_word =
        is_one_word && strpbrk(line->value, G_CSET_a_2_z) &&
        (!among_moves || g_ascii_isupper(line->value[0])) &&
        !text_read_keyword(&(const char *){line->value}, &(EntryKind){ENTRY_MOVE});
    if (among_moves && (is_players || text_note_may_be_move(line))) {
        return true;
    }
    return (is_players || !is_ordinary_word) && text_reads_as_move(line->value, &transcript->rules);
}

bool text_note_check(const RecordLine *line, bool among_moves, Transcript *transcript) {
    const char *meant = header_near_miss(line->name, HEADER_GAME, transcript->rules.kind);
    if (meant) {
        return transcript_refuse(transcript, record_line_start(transcript, line), PROBLEM_SYNTAX,
                                 "there is no header \"%s\"; did you mean \"%s\"?", line->name,
                                 meant);
    }
    if (!line->value) {
        return true;
    }
    if (!line->is_shielded && hides_a_move(line, among_moves, transcript)) {
        return transcript_refuse(
            transcript, record_line_start(transcript, line), PROBLEM_SYNTAX,
            "this looks like a move with \"%s\" in front; write the move alone, or start the "
            "line with # if it is a remark",
            line->name);
    }
    return true;
}
