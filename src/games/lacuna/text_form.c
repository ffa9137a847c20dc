#include "games/lacuna/records.h"

#include "games/lacuna/notation.h"

#include <string.h>

static void *read_move(const char **cursor, const RuleSet *rules, Problem *problem) {
    LacunaMove move;
    return lacuna_move_parse(cursor, rules->anchors, &move, problem) ? g_memdup2(&move, sizeof move)
                                                                     : NULL;
}

static bool reads_as_move(const char *text, const RuleSet *rules) {
    LacunaMove move;
    text_read_owner(&text);
    if (!lacuna_move_parse(&text, rules->anchors, &move, NULL)) {
        return false;
    }
    VertexSet anchors = {0};
    for (int i = 0; i < move.strand_count; i++) {
        if (move.anchors[i] < rules->anchors) {
            vertex_set_add(&anchors, move.anchors[i]);
        }
    }
    return move.strand_count >= 2 && vertex_set_count(&anchors) == move.strand_count;
}

/* Two or more single letters, with nothing else but a draw or a region's number. */
static bool looks_like_anchors(const char *text) {
    int names = 0;
    for (; *text; text++) {
        if (g_ascii_isalpha(*text) ? g_ascii_isalpha(text[1])
                                   : !strchr(" /[]:" G_CSET_DIGITS, *text)) {
            return false;
        }
        names += g_ascii_isalpha(*text);
    }
    return names >= 2;
}

static bool spells_move(const char *words) {
    LacunaMove move;
    return lacuna_move_parse(&words, MIN_ANCHORS, &move, NULL);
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

static const char *const COLUMNS[] = {"[]", "", "/", NULL};

const TextForm LACUNA_TEXT = {.read_move = read_move,
                              .reads_as_move = reads_as_move,
                              .one_to_a_line = true,
                              .fills_line = looks_like_anchors,
                              .spells_move = spells_move,
                              .append_draw = lacuna_append_draw,
                              .append_sheet = append_sheet,
                              .columns = COLUMNS};
