#include "engine/drawing/wobble.h"

#include "engine/geometry/line_index.h"
#include "engine/geometry/predicates.h"

/* Too small to reorder any two directions that the grid can tell apart. */
static const double TIE_BREAK = 1e-12;

static Point point_from(const Polyline *line, bool from_end, int index) {
    return line->points[from_end ? line->count - 1 - index : index];
}

typedef struct {
    int index; /* of the first point outside the disc, or of the last point when there is none */
    Segment segment; /* which leads to that point */
    double share;    /* of that segment, up to the disc's edge */
} Exit;

static Exit find_exit(const Polyline *line, bool from_end, Coord radius) {
    const Disc disc = {point_from(line, from_end, 0), radius};
    int index = 1;
    while (index + 1 < line->count && disc_holds(disc, point_from(line, from_end, index))) {
        index++;
    }
    const Segment segment = {point_from(line, from_end, index - 1),
                             point_from(line, from_end, index)};
    const Point along = point_minus(segment.to, segment.from);
    const Point offset = point_minus(segment.from, disc.centre);
    const double a = (double)point_dot(along, along);
    const double b = (double)point_dot(offset, along);
    const double c = (double)(point_dot(offset, offset) - radius * radius);
    return (Exit){index, segment, MIN((sqrt(b * b - a * c) - b) / a, 1)};
}

double wobble_bearing(const Polyline *line, bool from_end, Coord radius) {
    const Exit exit = find_exit(line, from_end, radius);
    const Point along = point_minus(exit.segment.to, exit.segment.from);
    const Point offset = point_minus(exit.segment.from, point_from(line, from_end, 0));
    const double x = (double)offset.x + (double)along.x * exit.share;
    const double y = (double)offset.y + (double)along.y * exit.share;
    const double veer =
        atan2(x * (double)along.y - y * (double)along.x, x * (double)along.x + y * (double)along.y);
    return atan2(y, x) + TIE_BREAK * veer;
}

bool wobble_comes_before(double start, double a, double b) {
    return fmod(a - start + 4 * G_PI, 2 * G_PI) < fmod(b - start + 4 * G_PI, 2 * G_PI);
}

static bool is_no_tangle(const Contact *contact, void *disc) {
    return contact_is_shared_end(contact, NULL) ||
           !disc_holds(*(const Disc *)disc, segments_meeting_point(contact->own, contact->other));
}

static bool is_tangled(const Drawing *drawing, const PlanarMap *map, DartId dart, Coord radius) {
    const DartId neighbour = planar_clockwise(map, dart);
    if (neighbour == dart) {
        return false;
    }
    /* A step wider, since meeting points are rounded. */
    Disc disc = {drawing->vertices[planar_origin(map, dart)], radius + COORDS_PER_GRID_STEP};
    g_autoptr(LineIndex) own = line_index_new(&drawing->edges[dart_edge(dart)]);
    g_autoptr(LineIndex) other = line_index_new(&drawing->edges[dart_edge(neighbour)]);
    return line_index_find_contact(own, other, is_no_tangle, &disc, NULL);
}

static void straighten_start(Polyline *line, Coord radius) {
    const Exit exit = find_exit(line, false, radius);
    Polyline straight = {0};
    polyline_add(&straight, line->points[0]);
    polyline_add(&straight, segment_point_at(exit.segment, exit.share));
    for (int i = exit.index; i < line->count; i++) {
        polyline_add(&straight, line->points[i]);
    }
    polyline_clear(line);
    *line = straight;
}

static void straighten_at(Drawing *drawing, const PlanarMap *map, const VertexSet *vertices,
                          Coord radius) {
    for (DartId dart = 0; dart < 2 * map->edge_count; dart++) {
        Polyline *line = &drawing->edges[dart_edge(dart)];
        if (vertex_set_has(vertices, planar_origin(map, dart))) {
            straighten_start(line, radius);
        }
        /* Once for each of its darts, so that each starts the line in turn. */
        polyline_reverse(line);
    }
}

Drawing *wobble_straighten(const Drawing *drawing, const PlanarMap *map, Coord radius) {
    /* A wider cut parts lines that leave the disc together; a narrower one spares a passing line.
     */
    static const double CUTS[] = {1, 1.1, 0.75, 1.4, 0.5, 0.25, 0.1, 0.01};
    if (drawing_verify(drawing, map, NULL)) {
        return drawing_copy(drawing);
    }
    VertexSet tangled = {0};
    for (DartId dart = 0; dart < 2 * map->edge_count; dart++) {
        if (is_tangled(drawing, map, dart, radius)) {
            vertex_set_add(&tangled, planar_origin(map, dart));
        }
    }
    for (size_t i = 0; i < G_N_ELEMENTS(CUTS); i++) {
        g_autoptr(Drawing) straight = drawing_copy(drawing);
        straighten_at(straight, map, &tangled, (Coord)((double)radius * CUTS[i]));
        if (drawing_verify(straight, map, NULL)) {
            return g_steal_pointer(&straight);
        }
    }
    return NULL;
}
