/* A line through a list of points. */
#pragma once

#include "engine/geometry/point.h"

#include <glib.h>

/* Owns its points. {0} is the empty line. */
typedef struct {
    Point *points;
    int count;
    int capacity;
} Polyline;

/* An empty line with room for this many points, so that one which is kept wastes none. */
Polyline polyline_sized(int capacity);

/* Does nothing when the point repeats the last one, so no segment ever has length zero. */
void polyline_add(Polyline *line, Point point);
Polyline polyline_copy(const Polyline *line);
void polyline_reverse(Polyline *line);
void polyline_clear(Polyline *line);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Polyline, polyline_clear)

/* An array of Polyline that clears its elements. */
GArray *polyline_list_new(void);

static inline Segment polyline_segment(const Polyline *line, int index) {
    return (Segment){line->points[index], line->points[index + 1]};
}

static inline Point polyline_last(const Polyline *line) {
    return line->points[line->count - 1];
}

double polyline_length_units(const Polyline *line);

/* The point of the record grid nearest to `share` of the way along a segment. */
Point segment_point_at(Segment segment, double share);

/* A place on a line: a point of the record grid, on or right beside one of its segments. */
typedef struct {
    int segment;
    Point point;
} LinePlace;

/* These need at least one segment. `share` runs from 0 to 1 along the line's length. */
LinePlace polyline_place_along(const Polyline *line, double share);
LinePlace polyline_place_nearest(const Polyline *line, Point point);

/* Three rounds of Chaikin's corner cutting, with the ends kept. Exact for points of the record
 * grid. Repeated points count, since they pull the curve towards them. */
Polyline polyline_chaikin(const Point *points, int count);
