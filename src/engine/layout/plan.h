/* What a layout needs to know about a game, with the differences between the games settled. */
#pragma once

#include "engine/drawing/drawing.h"
#include "engine/game/game.h"

/* The two darts by which one smooth curve leaves a vertex, or NO_DART twice. */
typedef struct {
    DartId darts[2];
} Through;

typedef struct {
    const PlanarMap *map; /* borrowed */
    /* The first this many vertices are anchors and as many edges are the rim. None moves. */
    int anchors;
    void (*draw_rim)(Drawing *drawing, int anchors); /* NULL on an open board */
    FaceId outside;
    Through through[]; /* by vertex */
} Plan;

/* The game must outlive the plan. */
Plan *plan_new(const Game *game, FaceId outside);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Plan, g_free)

/* The dart that carries on smoothly from this one on the far side of its origin, or NO_DART. */
DartId plan_opposite(const Plan *plan, DartId dart);

/* Each face's claim to area, from what lies round it and in it. The caller frees the array. */
double *plan_face_weights(const PlanarMap *map, int anchors);

/* What an arc of the rim counts for beside a line: less where anchors far outnumber strands. */
double plan_arc_weight(const PlanarMap *map, int anchors);
