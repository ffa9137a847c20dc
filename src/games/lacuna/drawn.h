/* The referee for Lacuna drawn on a screen. Geometry decides whether the strands are legal and
 * which region they are in; lacuna_play then makes the move, as it does for notation. */
#pragma once

#include "engine/drawing/refusal.h"
#include "engine/drawing/tracing.h"
#include "games/lacuna/lacuna.h"

/* The tracing of a new game: the anchors and the rim. */
Tracing *lacuna_tracing_new(const RuleSet *rules);

/* As given, on the record grid. */
typedef struct {
    VertexId anchor; /* need not exist */
    GArray *points;  /* of Point, between the node and the anchor */
    bool smooth;     /* they are waypoints */
} DrawnStrand;

typedef struct {
    Point node;
    GArray *strands; /* of DrawnStrand; at most MAX_ANCHORS */
    int drew[2];
} DrawnNode;

/* Its anchors and tokens, with no region number. */
LacunaMove drawn_node_move(const DrawnNode *drawn);

/* A refused move leaves the game and the tracing as they were, and fills `refusal` and the index of
 * the strand at fault, which is -1 when no one strand is. */
bool lacuna_draw(Game *game, Tracing *tracing, const DrawnNode *drawn, Refusal *refusal,
                 int *strand_at_fault, Problem *problem);
