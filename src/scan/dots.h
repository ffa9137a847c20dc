/* Finds what may be dots among lines: blobs, scribbles, and rings that need not close. */
#pragma once

#include "scan/plane.h"

/* In pixels. */
typedef struct {
    Vec centre;
    double radius;   /* of the largest disc within its outline */
    double evidence; /* log odds that it is a dot: from about -8, a mere fork, to 10 */
    double hollow;   /* from 0, filled in, to 1 for a clean ring */
    double ringed;   /* the share of the paper round its centre that ink shuts in */
} SeenDot;

/* An array of SeenDot. Sets `*cover` to a new mask of the paper that they take up. */
GArray *dots_find(const Plane *mask, const Plane *darkness, double px_per_mm, Plane **cover);
