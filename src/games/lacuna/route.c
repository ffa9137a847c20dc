/* Drawing a Lacuna move for a player who names it. */
#include "engine/route/router.h"

#include "games/lacuna/anchors.h"
#include "games/lacuna/notation.h"

/* In units. */
static const double RANGE = 13;
static const double LEAST_STRAND = 9;

static Drawing *draw(Commission *commission) {
    g_autofree double *none = g_new0(double, commission->game->map->vertex_count);
    const Settling settling = {.range = RANGE, .least_length = LEAST_STRAND, .clearances = none};
    return commission_adds_move(commission) ? draft_star(commission, settling)
                                            : draft_eased(commission, settling);
}

static void *read_typed(const Game *game, const Entry *typed, Hand hand, Refusal *refusal,
                        Problem *problem) {
    LacunaMove move = *(const LacunaMove *)typed->move;
    if (hand.tokens[0] != 0 && move.drew[0] != 0) {
        problem_set(problem, PROBLEM_SYNTAX,
                    "the tokens are drawn for you, so give just the anchors");
        return NULL;
    }
    if (hand.tokens[0] != 0 && !game->rules.tokens.any) {
        move.drew[0] = hand.tokens[1] ? MIN(hand.tokens[0], hand.tokens[1]) : hand.tokens[0];
        move.drew[1] = hand.tokens[1] ? MAX(hand.tokens[0], hand.tokens[1]) : 0;
    }
    Entry entry = *typed;
    entry.move = &move;
    g_autoptr(LiveGame) trial = live_resume(game);
    return live_apply(trial, &entry, refusal, problem) ? g_memdup2(&move, sizeof move) : NULL;
}

static char *words_for(const Game *game, const LacunaMove *move, FaceId region) {
    g_autofree char *list = anchor_list_text(move->anchors, move->strand_count);
    g_autofree char *place = move->region_number ? lacuna_region_words(game, region) : NULL;
    return g_strconcat("A node with strands to ", list, place ? ", in " : NULL, place, NULL);
}

static void list(const Game *game, const VertexSet *ends, int most, GArray *choices) {
    if (vertex_set_next(ends, game->rules.anchors) != NO_VERTEX) {
        return;
    }
    LacunaMove move = {0};
    for (VertexId anchor = vertex_set_next(ends, 0); anchor != NO_VERTEX;
         anchor = vertex_set_next(ends, anchor + 1)) {
        move.anchors[move.strand_count++] = anchor;
    }
    FaceId regions[LACUNA_MAX_SHARED];
    const int count =
        lacuna_check_strands(game, &move, NULL) ? lacuna_move_regions(game, &move, regions) : 0;
    for (int i = 0; i < MIN(count, most); i++) {
        move.region_number = count > 1 ? i + 1 : 0;
        const MoveChoice choice = {lacuna_move_text(&move, false),
                                   words_for(game, &move, regions[i]), regions[i]};
        g_array_append_val(choices, choice);
    }
}

const Router LACUNA_ROUTER = {
    .draw = draw, .read = read_typed, .list = list, .most_count = 52, .most_tokens = 60};
