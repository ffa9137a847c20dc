/* Ellipses through points, some of which may be astray. */
#pragma once

#include "engine/geometry/vec.h"

#include <stdbool.h>

/* The image of a unit circle, whose axes go to `across` and `down` with no turn or reflection. */
typedef struct {
    Vec centre, across, down;
    double minor, major; /* half its least and greatest width */
} Ellipse;

static inline Vec ellipse_spoke(const Ellipse *ellipse, Vec way) {
    return vec_step(vec_scale(ellipse->across, way.x), ellipse->down, way.y);
}

/* The one that passes within `tolerance` of the most points, which are in order round `inside`.
 * Returns how many those are: 0 when no ellipse is at least half as wide as it is long. */
int ellipse_fit(Ellipse *ellipse, const Vec *points, int count, Vec inside, double tolerance,
                int tries);
