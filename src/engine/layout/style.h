/* A game's part in laying it out: GameRules.layout. */
#pragma once

#include "engine/game/game_rules.h"
#include "engine/layout/roominess.h"
#include "engine/layout/web.h"

/* The room wanted for games of up to this many starting vertices, and edges. */
typedef struct {
    int size, edges;
    Roominess room;
} RoomGoal;

struct LayoutStyle {
    /* Optional. A drawing made the game's own way, or NULL to have it relaxed as usual. It may call
     * layout_relaxed, on this game or a stand-in with another map, and rework what comes back. */
    Drawing *(*shortcut)(const Game *game);
    /* Optional: an open board has none. Fills in the anchors and the rim, which never move. */
    void (*draw_rim)(Drawing *drawing, int anchors);
    /* The faces that may be the outside, best first, as an array of FaceId. */
    GArray *(*outsides)(const PlanarMap *map);
    /* A first sketch: plain, but true by construction, and with no gap that shrinks faster than the
     * game grows. Each `variant` gives a different one, for another try. */
    Sketch *(*start)(const Plan *plan, int variant);
    int starts; /* how many first sketches differ enough to be worth trying */
    /* Smallest first, and ending with {0}. A game beyond them all takes what room it gets. */
    const RoomGoal *goals;
    /* Optional. Lowers a goal to what this game can reach; false if it is too crowded for any. */
    bool (*ease_goal)(const Game *game, Roominess *room);
    Temper temper;
    RelaxStage untangling; /* the first stage, which does nearly all the moving */
};

static inline const LayoutStyle *layout_style(const Game *game) {
    return game_rules(game->rules.kind)->layout;
}
