/* Chooses a junction at every node of an island, so that both ends of each edge agree and the
 * whole costs least; and finds the next best choices. */
#pragma once

#include "games/sprouts/look/scan/junctions.h"

typedef struct {
    double cost;                 /* more than the best */
    const Junction *junctions[]; /* by the node's place in the island */
} Joining;

typedef struct Trellis Trellis;

/* Reorders the island. NULL when it is too tangled to be a drawing. */
Trellis *trellis_new(const Maze *maze, GArray *island, double most);
void trellis_free(Trellis *trellis);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Trellis, trellis_free)

/* Gives the best joining, then the best with each other junction that costs less than `most` more,
 * cheapest first, and then NULL. The trellis owns them. */
const Joining *trellis_next(Trellis *trellis);
