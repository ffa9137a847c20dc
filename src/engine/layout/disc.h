/* The layout's own coordinates: board units from the middle of the disc, with y running up. The
 * picture is the one on the page, so left and anticlockwise keep their meanings. */
#pragma once

#include "engine/geometry/point.h"
#include "engine/geometry/vec.h"

#include <glib.h>

#define DISC_RADIUS (BOARD_UNITS / 2.0)
#define DISC_AREA (G_PI * DISC_RADIUS * DISC_RADIUS)

/* The direction this many radians clockwise from the top. */
static inline Vec vec_bearing(double radians) {
    return (Vec){sin(radians), cos(radians)};
}

static inline Vec centred_from_point(Point point) {
    return (Vec){coord_units(point.x) - DISC_RADIUS, DISC_RADIUS - coord_units(point.y)};
}

/* Rounds to the record grid. */
static inline Point centred_to_point(Vec a) {
    return point_from_units(DISC_RADIUS + a.x, DISC_RADIUS - a.y);
}
