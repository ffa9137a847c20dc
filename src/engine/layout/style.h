/* What differs between laying out the two games. */
#pragma once

#include "engine/layout/relax.h"
#include "engine/layout/roominess.h"

typedef struct {
    /* A drawing made directly, for the few games that allow it; otherwise NULL. */
    Drawing *(*shortcut)(const Game *game);
    int (*anchors)(const RuleSet *rules);
    /* The faces that may be the outside, best first, as an array of FaceId. */
    GArray *(*outsides)(const PlanarMap *map);
    Sketch *(*start)(const Plan *plan, int variant);
    /* The room to insist on; false for a game so crowded that it takes what room it gets. */
    bool (*goal)(const Game *game, Roominess *room);
    int starts; /* how many first sketches differ enough to be worth trying */
    Temper temper;
    Stage untangling; /* the first stage, which does nearly all the moving */
} Style;

const Style *style_of(const Game *game);
