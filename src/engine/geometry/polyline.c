#include "engine/geometry/polyline.h"

enum { CHAIKIN_ROUNDS = 3 };

Polyline polyline_sized(int capacity) {
    return (Polyline){g_new(Point, capacity), 0, capacity};
}

void polyline_add(Polyline *line, Point point) {
    if (line->count > 0 && point_equal(polyline_last(line), point)) {
        return;
    }
    if (line->count == line->capacity) {
        line->capacity = MAX(2 * line->capacity, 16);
        line->points = g_renew(Point, line->points, line->capacity);
    }
    line->points[line->count++] = point;
}

Polyline polyline_copy(const Polyline *line) {
    return (Polyline){g_memdup2(line->points, sizeof(Point) * (size_t)line->count), line->count,
                      line->count};
}

void polyline_reverse(Polyline *line) {
    for (int i = 0, j = line->count - 1; i < j; i++, j--) {
        const Point kept = line->points[i];
        line->points[i] = line->points[j];
        line->points[j] = kept;
    }
}

void polyline_clear(Polyline *line) {
    g_free(line->points);
    *line = (Polyline){0};
}

static void clear_listed_line(void *line) {
    polyline_clear(line);
}

GArray *polyline_list_new(void) {
    GArray *list = g_array_new(FALSE, TRUE, sizeof(Polyline));
    g_array_set_clear_func(list, clear_listed_line);
    return list;
}

double polyline_length_units(const Polyline *line) {
    double length = 0;
    for (int i = 0; i + 1 < line->count; i++) {
        length += point_distance_units(line->points[i], line->points[i + 1]);
    }
    return length;
}

static Coord coord_between(Coord from, Coord to, double share) {
    return coord_from_units(coord_units(from) + coord_units(to - from) * share);
}

Point segment_point_at(Segment segment, double share) {
    return (Point){coord_between(segment.from.x, segment.to.x, share),
                   coord_between(segment.from.y, segment.to.y, share)};
}

LinePlace polyline_place_along(const Polyline *line, double share) {
    double left = polyline_length_units(line) * share;
    for (int i = 0;; i++) {
        const double length = point_distance_units(line->points[i], line->points[i + 1]);
        if (left <= length || i + 2 == line->count) {
            return (LinePlace){i,
                               segment_point_at(polyline_segment(line, i), MIN(left / length, 1))};
        }
        left -= length;
    }
}

LinePlace polyline_place_nearest(const Polyline *line, Point point) {
    LinePlace nearest = {0, line->points[0]};
    double least = INFINITY;
    for (int i = 0; i + 1 < line->count; i++) {
        const Segment segment = polyline_segment(line, i);
        const Point along = point_minus(segment.to, segment.from);
        const Point offset = point_minus(point, segment.from);
        const double progress = (double)point_dot(offset, along) / (double)point_dot(along, along);
        const double share = CLAMP(progress, 0, 1);
        const double x = (double)offset.x - (double)along.x * share;
        const double y = (double)offset.y - (double)along.y * share;
        if (x * x + y * y < least) {
            least = x * x + y * y;
            nearest = (LinePlace){i, segment_point_at(segment, share)};
        }
    }
    return nearest;
}

static Point quarter_way(Point from, Point to) {
    return (Point){(3 * from.x + to.x) / 4, (3 * from.y + to.y) / 4};
}

/* Returns 2 * count points, which the caller frees. */
static Point *cut_corners(const Point *points, int count) {
    Point *cut = g_new(Point, 2 * count);
    cut[0] = points[0];
    for (int i = 0; i + 1 < count; i++) {
        cut[2 * i + 1] = quarter_way(points[i], points[i + 1]);
        cut[2 * i + 2] = quarter_way(points[i + 1], points[i]);
    }
    cut[2 * count - 1] = points[count - 1];
    return cut;
}

Polyline polyline_chaikin(const Point *points, int count) {
    g_autofree Point *smooth = NULL;
    for (int round = 0; round < CHAIKIN_ROUNDS; round++, count *= 2) {
        Point *cut = cut_corners(smooth ? smooth : points, count);
        g_free(smooth);
        smooth = cut;
    }
    Polyline line = polyline_sized(count);
    for (int i = 0; i < count; i++) {
        polyline_add(&line, smooth[i]);
    }
    return line;
}
