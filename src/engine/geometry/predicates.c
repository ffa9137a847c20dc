#include "engine/geometry/predicates.h"

/* Products of two coordinates fit 64 bits; products of four need this. */
__extension__ typedef __int128 Wide;

static Point direction_of(Segment segment) {
    return point_minus(segment.to, segment.from);
}

bool segment_holds(Segment segment, Point point) {
    return side_of(segment, point) == 0 &&
           point_dot(point_minus(segment.from, point), point_minus(segment.to, point)) <= 0;
}

bool segments_meet(Segment first, Segment second) {
    const int from_side = side_of(first, second.from);
    const int to_side = side_of(first, second.to);
    if (from_side == 0 && to_side == 0) {
        return segment_holds(first, second.from) || segment_holds(first, second.to) ||
               segment_holds(second, first.from);
    }
    return from_side != to_side && side_of(second, first.from) != side_of(second, first.to);
}

bool circle_holds(Segment base, Point apex, Point point) {
    const Point a = point_minus(base.from, point);
    const Point b = point_minus(base.to, point);
    const Point c = point_minus(apex, point);
    return (Wide)point_dot(a, a) * point_cross(b, c) + (Wide)point_dot(b, b) * point_cross(c, a) +
               (Wide)point_dot(c, c) * point_cross(a, b) <
           0;
}

bool segments_overlap(Segment first, Segment second) {
    if (side_of(first, second.from) != 0 || side_of(first, second.to) != 0) {
        return false;
    }
    const Point along = direction_of(first);
    const Coord from = point_dot(point_minus(second.from, first.from), along);
    const Coord to = point_dot(point_minus(second.to, first.from), along);
    return MAX(from, to) > 0 && MIN(from, to) < point_dot(along, along);
}

/* Writes the ends of either segment that lie on the other, and returns how many. */
static int shared_ends(Segment first, Segment second, Point ends[4]) {
    const Point all[4] = {first.from, first.to, second.from, second.to};
    int count = 0;
    for (int i = 0; i < 4; i++) {
        if (segment_holds(i < 2 ? second : first, all[i])) {
            ends[count++] = all[i];
        }
    }
    return count;
}

Point segments_meeting_point(Segment first, Segment second) {
    const Point along = direction_of(first);
    const Coord whole = point_cross(along, direction_of(second));
    if (whole == 0) {
        Point ends[4] = {first.from};
        const int count = shared_ends(first, second, ends);
        return ends[MAX(count - 1, 0)];
    }
    const Coord part = point_cross(point_minus(second.from, first.from), direction_of(second));
    return (Point){first.from.x + (Coord)((Wide)along.x * part / whole),
                   first.from.y + (Coord)((Wide)along.y * part / whole)};
}

bool segment_nearer_than(Segment segment, Point point, Coord distance) {
    const Point along = direction_of(segment);
    const Point offset = point_minus(point, segment.from);
    const Coord length_squared = point_dot(along, along);
    const Coord progress = point_dot(offset, along);
    if (progress <= 0 || progress >= length_squared) {
        const Point end = progress <= 0 ? segment.from : segment.to;
        return point_distance_squared(point, end) < distance * distance;
    }
    const Wide across = point_cross(along, offset);
    return across * across < (Wide)distance * distance * length_squared;
}

static Point in_grid_steps(Point vector) {
    return (Point){vector.x / COORDS_PER_GRID_STEP, vector.y / COORDS_PER_GRID_STEP};
}

bool segments_meet_only_in(Segment first, Segment second, Disc disc) {
    /* Counting in grid steps keeps the sixth powers below within 128 bits. */
    const Point along = in_grid_steps(direction_of(first));
    const Point other = in_grid_steps(direction_of(second));
    const Wide whole = point_cross(along, other);
    if (whole == 0) {
        Point ends[4];
        const int count = shared_ends(first, second, ends);
        bool inside = true;
        for (int i = 0; i < count; i++) {
            inside = inside && disc_holds(disc, ends[i]);
        }
        return inside;
    }
    const Wide part = point_cross(in_grid_steps(point_minus(second.from, first.from)), other);
    const Point start = in_grid_steps(point_minus(first.from, disc.centre));
    const Wide x = start.x * whole + along.x * part;
    const Wide y = start.y * whole + along.y * part;
    const Wide radius = disc.radius / COORDS_PER_GRID_STEP * whole;
    return x * x + y * y <= radius * radius;
}

static int half_turns_from(Point start, Point direction) {
    const Coord cross = point_cross(start, direction);
    return cross > 0 || (cross == 0 && point_dot(start, direction) > 0) ? 0 : 1;
}

bool direction_comes_before(Point start, Point a, Point b) {
    const int half_a = half_turns_from(start, a);
    const int half_b = half_turns_from(start, b);
    return half_a != half_b ? half_a < half_b : point_cross(a, b) > 0;
}

/* Counts signed crossings of a ray. The ray is thought of as moved a hair to its right, so that it
 * passes through no corner; segments that touch its start count for nothing. */
static int crossings_of_ray(const Polyline *ring, Point start, Point ray) {
    int winding = 0;
    for (int i = 0; i + 1 < ring->count; i++) {
        const Point from = point_minus(ring->points[i], start);
        const Point to = point_minus(ring->points[i + 1], start);
        const bool from_right = point_cross(ray, from) > 0;
        if (from_right != (point_cross(ray, to) > 0)) {
            const Coord turn = point_cross(from, to);
            winding += (!from_right && turn > 0) - (from_right && turn < 0);
        }
    }
    return winding;
}

int ring_winding(const Polyline *ring, Point point) {
    return crossings_of_ray(ring, point, (Point){1, 0});
}

int ring_winding_left_of_start(const Polyline *ring) {
    const Point out = point_minus(ring->points[1], ring->points[0]);
    const Point back = point_minus(ring->points[ring->count - 2], ring->points[0]);
    const bool turns_left = point_cross(out, back) < 0;
    const Point leftward =
        turns_left ? (Point){out.x + back.x, out.y + back.y} : (Point){out.y, -out.x};
    return crossings_of_ray(ring, ring->points[0], leftward);
}

Coord ring_double_area(const Polyline *ring) {
    Wide area = 0;
    for (int i = 0; i + 1 < ring->count; i++) {
        area += point_cross(ring->points[i], ring->points[i + 1]);
    }
    return (Coord)area;
}
