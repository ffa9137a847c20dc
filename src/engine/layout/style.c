#include "engine/layout/style.h"

#include "engine/layout/depths.h"
#include "engine/layout/rings.h"
#include "engine/layout/start.h"
#include "games/lacuna/lacuna.h"
#include "games/lacuna/layout/stacks.h"

/* The room wanted for games of up to this many starting spots or anchors, and edges. */
typedef struct {
    int size, edges;
    Roominess room;
} Goal;

static const Goal SPROUTS_GOALS[] = {
    {4, 22, {6, 3, 9, 4, 70, 25}},
    {6, 34, {4.5, 3, 7.5, 3.2, 70, 30}},
    {10, 58, {3.2, 2.7, 5, 2.3, 65, 35}},
    {20, 118, {2.2, 2.2, 3.5, 1.4, 60, 50}},
    {0},
};

static const Goal LACUNA_GOALS[] = {
    {12, 38, {4.5, 0.8, 7, 2.3, 15, 25}},
    {24, 86, {2.2, 0.6, 4.5, 1.4, 12, 40}},
    {0},
};

static const double FAN_EVENNESS = 0.88; /* the least angle, against an even share */
static const double HOPELESS = 0.55;     /* of the usual angle */

static bool find_goal(const Goal *goals, int size, int edges, Roominess *room) {
    for (const Goal *goal = goals; goal->size; goal++) {
        if (size <= goal->size && edges <= goal->edges) {
            *room = goal->room;
            return true;
        }
    }
    return false;
}

static bool sprouts_goal(const Game *game, Roominess *room) {
    return find_goal(SPROUTS_GOALS, game->rules.spots, game->map->edge_count, room);
}

/* However well they fan out, the strands at an anchor have only half a turn to share. */
static bool lacuna_goal(const Game *game, Roominess *room) {
    if (!find_goal(LACUNA_GOALS, game->rules.anchors, game->map->edge_count, room)) {
        return false;
    }
    double reachable = 1;
    for (VertexId anchor = 0; anchor < game->rules.anchors; anchor++) {
        double even_degrees = 180.0 / (planar_degree(game->map, anchor) - 1);
        reachable = fmin(reachable, FAN_EVENNESS * even_degrees / room->angle_degrees);
    }
    room->angle_degrees *= reachable;
    room->fork *= reachable;
    return reachable > HOPELESS;
}

static int sprouts_anchors(const RuleSet *rules G_GNUC_UNUSED) {
    return 0;
}

static int lacuna_anchors(const RuleSet *rules) {
    return rules->anchors;
}

static GArray *lacuna_outsides(const PlanarMap *map G_GNUC_UNUSED) {
    FaceId outside = LACUNA_OUTSIDE;
    return g_array_append_val(g_array_new(false, false, sizeof(FaceId)), outside);
}

static const Style STYLES[GAME_KIND_COUNT] = {
    [GAME_LACUNA] = {.shortcut = stacks_draw,
                     .anchors = lacuna_anchors,
                     .starts = 2,
                     .outsides = lacuna_outsides,
                     .start = start_lacuna,
                     .goal = lacuna_goal,
                     .temper = {.pressure = 4.3,
                                .by_perimeter = 0.3,
                                .line_push = 4,
                                .vertex_push = 1,
                                .bending = 1.6,
                                .corner_bending = 2},
                     .untangling = {.spacing = 0.7,
                                    .bending = 0.2,
                                    .momentum = 0.93,
                                    .steps = 80,
                                    .settled = 0.01,
                                    .patience = 0.1,
                                    .work = 3e7}},
    [GAME_SPROUTS] = {.shortcut = rings_draw,
                      .anchors = sprouts_anchors,
                      .starts = 4,
                      .outsides = depths_rank_outsides,
                      .start = start_sprouts,
                      .goal = sprouts_goal,
                      .temper = {.pressure = 4,
                                 .by_perimeter = 0.65,
                                 .line_push = 5,
                                 .vertex_push = 3.5,
                                 .bending = 1.3,
                                 .corner_bending = 2.3},
                      .untangling = {.spacing = 0.9,
                                     .bending = 0.025,
                                     .momentum = 0.98,
                                     .steps = 4000,
                                     .settled = 0.006,
                                     .patience = 0.9,
                                     .work = 1e8,
                                     .slack = 0.15}},
};

const Style *style_of(const Game *game) {
    return &STYLES[game->rules.kind];
}
