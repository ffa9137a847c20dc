/* A rough line through a region that means just one move: true, but neither smooth nor clear of the
 * spots. */
#pragma once

#include "engine/route/ground.h"

/* The line wanted, as planar_add_edge takes it. A loop gives one corner twice, and has any older
 * line there on its right. */
typedef struct {
    Corner from, to;
    const VertexSet *left; /* may be NULL */
} Errand;

/* The empty line when the region is too narrow for its triangles to hold one. */
Polyline trail_find(const RegionGround *ground, const Errand *errand);

/* Temporary cuts that join each piece to the bank that it must end up on. Any way that crosses none
 * of them then has the right pieces on each side. */
typedef struct {
    bool *is_tied; /* by side of the mesh */
    int loop_side; /* for a loop, the tie by which its left leaves the spot */
} Ties;

/* An open board's frame may go on either side, since the map is on a sphere. Free `is_tied` even
 * after a failure. */
bool ties_make(const RegionGround *ground, const Errand *errand, bool is_frame_left, Ties *ties);
