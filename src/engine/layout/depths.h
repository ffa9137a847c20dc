/* How deep the faces lie inside each other, once one of them is the outside. */
#pragma once

#include "engine/planar/planar.h"

typedef struct {
    int depth;    /* the fewest lines to cross from the outside */
    DartId entry; /* the last of those lines, with this face on its left; NO_DART outside */
} FaceDepth;

/* One for each face. The caller frees the array. */
FaceDepth *depths_from(const PlanarMap *map, FaceId outside);

/* Whether each face holds just one other, down to the deepest. */
bool depths_are_chain(const PlanarMap *map, const FaceDepth *depths);

/* The number of darts in the boundary that has this one. */
int depths_boundary_length(const PlanarMap *map, DartId start);

/* Every face, with those that make the roomiest outside first. An array of FaceId. */
GArray *depths_rank_outsides(const PlanarMap *map);
