/* Pens wobble near a spot, so there a line's direction is where it first leaves a disc round it. */
#pragma once

#include "engine/drawing/drawing.h"

/* The angle, in radians clockwise, at which a line leaves the disc round its first point; or round
 * its last, with `from_end`. Of two that leave at one point, the one heading further clockwise has
 * the larger bearing. */
double wobble_bearing(const Polyline *line, bool from_end, Coord radius);

/* Turning clockwise from `start`, bearing `a` comes before bearing `b`. */
bool wobble_comes_before(double start, double a, double b);

/* A copy in which lines that tangle within `radius` of a vertex run straight to it, and which has
 * passed drawing_verify; NULL when there is none. The caller frees it. */
Drawing *wobble_straighten(const Drawing *drawing, const PlanarMap *map, Coord radius);
