#include "engine/layout/style.h"

#include "games/lacuna/anchors.h"
#include "games/lacuna/lacuna.h"
#include "games/lacuna/layout/parts.h"

static const RoomGoal GOALS[] = {
    {12, 38, {4.5, 0.8, 7, 2.3, 15, 25}},
    {24, 86, {2.2, 0.6, 4.5, 1.4, 12, 40}},
    {0},
};

static const double FAN_EVENNESS = 0.88; /* the least angle, against an even share */
static const double HOPELESS = 0.55;     /* of the usual angle */

/* However well they fan out, the strands at an anchor have only half a turn to share. */
static bool ease_goal(const Game *game, Roominess *room) {
    double reachable = 1;
    for (VertexId anchor = 0; anchor < game->rules.anchors; anchor++) {
        double even_degrees = 180.0 / (planar_degree(game->map, anchor) - 1);
        reachable = fmin(reachable, FAN_EVENNESS * even_degrees / room->angle_degrees);
    }
    room->angle_degrees *= reachable;
    room->fork *= reachable;
    return reachable > HOPELESS;
}

static GArray *outsides(const PlanarMap *map G_GNUC_UNUSED) {
    FaceId outside = LACUNA_OUTSIDE;
    return g_array_append_val(g_array_new(false, false, sizeof(FaceId)), outside);
}

const LayoutStyle LACUNA_LAYOUT = {
    .shortcut = stacks_draw,
    .draw_rim = anchors_draw_rim,
    .outsides = outsides,
    .start = lacuna_start_sketch,
    .starts = 2,
    .goals = GOALS,
    .ease_goal = ease_goal,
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
                   .work = 3e7},
};
