/* Exact answers about points and segments. Nothing here has a tolerance. Segments include their
 * ends and have some length. */
#pragma once

#include "engine/geometry/polyline.h"

/* 1 when `point` is right of the line walked from `from` to `to`, -1 when left, 0 when on it. */
static inline int side_of(Segment line, Point point) {
    const Coord cross = point_cross(point_minus(line.to, line.from), point_minus(point, line.from));
    return (cross > 0) - (cross < 0);
}

bool segment_holds(Segment segment, Point point);

/* They have any point in common: crossing, touching or overlapping. */
bool segments_meet(Segment first, Segment second);

/* They have more than one point in common. */
bool segments_overlap(Segment first, Segment second);

/* A common point of two segments that meet, rounded, for showing to people. */
Point segments_meeting_point(Segment first, Segment second);

/* Some point of the segment is less than `distance` from `point`. */
bool segment_nearer_than(Segment segment, Point point, Coord distance);

/* Whether a point is strictly inside the circle through a segment's ends and an apex on its left.
 */
bool circle_holds(Segment base, Point apex, Point point);

/* Includes its edge. */
typedef struct {
    Point centre;
    Coord radius;
} Disc;

static inline bool disc_holds(Disc disc, Point point) {
    return point_distance_squared(disc.centre, point) <= disc.radius * disc.radius;
}

/* Every common point of two segments that meet is in the disc. All on the record grid. */
bool segments_meet_only_in(Segment first, Segment second, Disc disc);

/* Sweeping clockwise from direction `start`, which itself comes first, `a` comes before `b`. */
bool direction_comes_before(Point start, Point a, Point b);

/* How many times a closed line winds clockwise round a point that is not on it. */
int ring_winding(const Polyline *ring, Point point);

/* The same for a point just left of the ring's first, which it passes only once. */
int ring_winding_left_of_start(const Polyline *ring);

/* Twice the area inside a closed line, negative when it runs anticlockwise. */
Coord ring_double_area(const Polyline *ring);
