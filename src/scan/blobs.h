/* Dots as people draw them: filled, scribbled, or rings that may not quite close. */
#pragma once

#include "scan/plane.h"

/* A place where the ink is thicker than the lines that lead from it. */
typedef struct {
    Vec at;
    double radius; /* in pixels, of the largest disc that fits */
} Blob;

/* Fills in the scribbles and rings of a mask, and returns an array of Blob, largest first. It errs
 * towards too many: a letter or a fork may be one. */
GArray *blobs_find(Plane *mask, double px_per_mm);
