/* How much room there is beside each point of a came. */
#pragma once

#include "print/glass/came.h"

typedef struct Gaps Gaps;

/* `cames` must outlive the result. */
Gaps *gaps_new(const GArray *cames);
void gaps_free(Gaps *gaps);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Gaps, gaps_free)

/* The gap from a point of a came to the nearest other lead on one `side` (1 for left, -1 for
 * right), or `most` if that is less. Lead that is near only because the two are joined counts for
 * less, or every joint would pinch. */
double gap_beside(const Gaps *gaps, int came, int point, int side, double most);

/* The distance from a place to the nearest came that does not end at `vertex`, or `most`. */
double gap_around(const Gaps *gaps, Vec at, VertexId vertex, double most);
