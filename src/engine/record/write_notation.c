#include "engine/record/writer.h"

#include "engine/record/text_notes.h"
#include "games/lacuna/notation.h"

#include <stdlib.h>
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
    const bool starts_oddly = reads_as_move || strchr(",;", value[0]);
    const bool ends_oddly = value[0] && strchr(",;", value[strlen(value) - 1]);
    g_string_append_printf(text, "%s: %s%s%s\n", key, starts_oddly ? WORD_JOINER : "",
                           shielded->str, ends_oddly ? WORD_JOINER : "");
}

static bool is_usable_key(const char *key) {
    g_autofree char *text = g_strconcat(key, ": text", NULL);
    RecordLine *line = record_line_new(text, 1, (LineContext){0});
    const bool usable = line->kind == LINE_NOTE && strcmp(line->name, key) == 0 &&
                        !header_near_miss(key, HEADER_NAMES);
    record_line_free(line);
    return usable;
}

static void append_notes(GString *text, const Record *record) {
    for (guint i = 0; i < record->headers.notes->len; i++) {
        const Note *note = &g_array_index(record->headers.notes, Note, i);
        if (is_usable_key(note->key)) {
            append_header(text, note->key, note->value,
                          text_reads_as_move(note->value, &record->game->rules));
        } else {
            append_header(text, "Note", note->key, true);
            append_header(text, "Note", note->value, true);
        }
    }
}

static void append_lacuna_rules(GString *text, const RuleSet *rules) {
    if (rules_are_house(rules)) {
        g_autofree char *tokens = token_bag_text(&rules->tokens);
        g_string_append_printf(text, "Anchors: %d\nTokens: %s\n", rules->anchors, tokens);
    }
}

static void append_sprouts_rules(GString *text, const RuleSet *rules) {
    g_string_append_printf(text, "Spots: %d\n", rules->spots);
}

static void append_moves(GString *text, const Record *record) {
    g_auto(GStrv) moves = record_exact_move_texts(record);
    for (int index = 0; moves[index]; index++) {
        g_string_append_printf(text, "%d. ", index + 1);
        lacuna_append_draw(text, record->game->moves[index].drew);
        g_string_append_printf(text, "%s\n", moves[index]);
    }
}

static void append_node(GString *text, const Game *game, int index) {
    const LacunaMove move = lacuna_move_strands(game, index);
    g_autofree char *anchors = lacuna_move_text(&move, false);
    g_string_append_printf(text, "P%d %s\n", game->moves[index].player == PLAYER_FIRST ? 1 : 2,
                           anchors);
}

/* Turning clockwise at the anchor where a stretch of rim starts meets its nodes in outward order.
 */
static void append_sheet(GString *text, const Game *game) {
    for (VertexId anchor = 0; anchor < game->rules.anchors; anchor++) {
        const DartId rim = edge_dart(anchor);
        for (DartId dart = planar_clockwise(game->map, rim); dart != rim;
             dart = planar_clockwise(game->map, dart)) {
            const int index = game_edge_move(game, dart_edge(dart));
            const LacunaMove move = index >= 0 ? lacuna_move_strands(game, index) : (LacunaMove){0};
            const VertexId listed_at =
                move.strand_count == 2
                    ? lacuna_stretch_start(game->rules.anchors, move.anchors[0], move.anchors[1])
                    : move.anchors[0];
            if (index >= 0 && listed_at == anchor) {
                append_node(text, game, index);
            }
        }
    }
}

static void append_lacuna_ending(GString *text, const Record *record) {
    if (record->ending == ENDING_RESIGNED) {
        g_string_append(text, "resign\n");
    } else if (record->ending == ENDING_STOPPED && record_has_history(record)) {
        g_string_append(text, "end\n");
    }
}

static const struct {
    void (*append_rules)(GString *text, const RuleSet *rules);
    void (*append_ending)(GString *text, const Record *record);
} GAMES[GAME_KIND_COUNT] = {[GAME_LACUNA] = {append_lacuna_rules, append_lacuna_ending},
                            [GAME_SPROUTS] = {append_sprouts_rules, NULL}};

char *record_to_notation(const Record *record) {
    const Game *game = record->game;
    GString *text = g_string_new(NULL);
    g_string_append_printf(text, "Game: %s\nRules: %s\n", game_kind_title(record->kind),
                           game->rules.base);
    GAMES[record->kind].append_rules(text, &game->rules);
    append_header(text, "First", record->headers.first, false);
    append_header(text, "Second", record->headers.second, false);
    append_header(text, "Date", record->headers.date, false);
    append_header(text, "Event", record->headers.event, false);
    append_notes(text, record);
    g_string_append(text, game->move_count > 0 ? "\n" : "");
    if (record_has_history(record)) {
        append_moves(text, record);
    } else {
        append_sheet(text, game);
    }
    if (GAMES[record->kind].append_ending) {
        GAMES[record->kind].append_ending(text, record);
    }
    g_autofree char *result = record_result_header(record);
    append_header(text, "Result", result, false);
    return g_string_free(text, FALSE);
}
