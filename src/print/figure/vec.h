/* What figures add to engine/geometry/vec.h. */
#pragma once

#include "engine/geometry/point.h"
#include "press/scene/path.h"
#include "press/scene/transform.h"

static inline Vec point_in_units(Point point) {
    return (Vec){coord_units(point.x), coord_units(point.y)};
}

/* The point `distance` from `centre` at an angle clockwise from +x. */
static inline Vec vec_around(Vec centre, double distance, double radians) {
    return (Vec){centre.x + distance * cos(radians), centre.y + distance * sin(radians)};
}

static inline double vec_segment_distance(Vec point, Vec from, Vec to) {
    return vec_distance(point, vec_nearest(point, from, to));
}
