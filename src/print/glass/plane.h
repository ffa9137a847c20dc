/* Arithmetic on the window's plane. Its origin is the middle of the window, and its unit is a
 * hundredth of the width of the glass that the game is played on. */
#pragma once

#include "print/figure/vec.h"

#define WINDOW_RADIUS 50.0

/* A quarter turn to the left, as seen on the page. */
static inline Vec vec_left(Vec a) {
    return (Vec){a.y, -a.x};
}

static inline Vec vec_polar(double radius, double radians) {
    return (Vec){radius * cos(radians), radius * sin(radians)};
}

/* Rises gently from 0 at `low` to 1 at `high`. */
static inline double ease(double low, double high, double value) {
    double share = CLAMP((value - low) / (high - low), 0, 1);
    return share * share * (3 - 2 * share);
}
