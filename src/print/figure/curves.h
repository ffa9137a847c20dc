/* A line of many points as a few curves, which keeps a page of crowded figures small. */
#pragma once

#include "print/figure/vec.h"

#include <glib.h>

/* A cubic Bézier curve. A straight one is drawn without its handles. */
typedef struct {
    Vec from, handles[2], to;
    bool straight;
} Curve;

/* Curves that follow `line`, a GArray of Vec, and pass within `tolerance` of each of its points and
 * of the middle of each segment. The caller unrefs the array of Curve. */
GArray *curves_fit(const GArray *line, double tolerance);

static inline Vec curve_point(const Curve *curve, double share) {
    return vec_bezier(curve->from, curve->handles[0], curve->handles[1], curve->to, share);
}

/* Adds the curves to a path, first to last or backwards. A path that is `joined` to them is already
 * at their start. */
void curves_trace(Path *path, const GArray *curves, bool forward, bool joined);
