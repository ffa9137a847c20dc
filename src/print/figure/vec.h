/* What figures add to engine/geometry/vec.h. */
#pragma once

#include "engine/geometry/point.h"
#include "press/scene/path.h"
#include "press/scene/transform.h"

/* A quarter turn to the left, as seen on the page. */
static inline Vec vec_left(Vec a) {
    return (Vec){a.y, -a.x};
}

static inline Vec vec_polar(double radius, double radians) {
    return (Vec){radius * cos(radians), radius * sin(radians)};
}

/* The point `distance` from `centre` at an angle clockwise from +x. */
static inline Vec vec_around(Vec centre, double distance, double radians) {
    return vec_add(centre, vec_polar(distance, radians));
}

static inline double vec_segment_distance(Vec point, Vec from, Vec to) {
    return vec_distance(point, vec_nearest(point, from, to));
}
