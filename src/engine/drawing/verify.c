#include "engine/drawing/drawing.h"

#include "engine/geometry/line_index.h"
#include "engine/geometry/predicates.h"

static bool line_is_sound(const Drawing *drawing, const PlanarMap *map, EdgeId edge) {
    const Polyline *line = &drawing->edges[edge];
    for (int i = 0; i + 1 < line->count; i++) {
        if (point_equal(line->points[i], line->points[i + 1])) {
            return false;
        }
    }
    return line->count >= 2 &&
           point_equal(line->points[0], drawing->vertices[planar_origin(map, edge_dart(edge))]) &&
           point_equal(polyline_last(line), drawing->vertices[planar_target(map, edge_dart(edge))]);
}

static bool check_ends(const Drawing *drawing, const PlanarMap *map, Problem *problem) {
    if (drawing->vertex_count < map->vertex_count || drawing->edge_count < map->edge_count) {
        return problem_set(problem, PROBLEM_OFF_SPOT, "part of the map is not drawn");
    }
    for (EdgeId edge = 0; edge < map->edge_count; edge++) {
        if (!line_is_sound(drawing, map, edge)) {
            return problem_set(problem, PROBLEM_OFF_SPOT, "edge %d does not run between its ends",
                               edge + 1);
        }
    }
    for (VertexId vertex = 0; vertex < map->vertex_count; vertex++) {
        for (VertexId other = 0; other < vertex; other++) {
            if (point_equal(drawing->vertices[vertex], drawing->vertices[other])) {
                return problem_set(problem, PROBLEM_TOO_CLOSE, "vertices %d and %d coincide",
                                   other + 1, vertex + 1);
            }
        }
    }
    return true;
}

static bool check_edge(const Drawing *drawing, const PlanarMap *map, const GPtrArray *indexes,
                       EdgeId edge, Problem *problem) {
    const LineIndex *own = indexes->pdata[edge];
    if (line_index_find_contact(own, own, NULL, NULL, NULL)) {
        return problem_set(problem, PROBLEM_SELF_CROSSING, "edge %d meets itself", edge + 1);
    }
    for (EdgeId other = 0; other < edge; other++) {
        if (line_index_find_contact(own, indexes->pdata[other], contact_is_shared_end, NULL,
                                    NULL)) {
            return problem_set(problem, PROBLEM_CROSSING, "edges %d and %d meet", other + 1,
                               edge + 1);
        }
    }
    for (VertexId vertex = 0; vertex < map->vertex_count; vertex++) {
        if (planar_degree(map, vertex) == 0 &&
            line_index_find_near(own, drawing->vertices[vertex], 0) >= 0) {
            return problem_set(problem, PROBLEM_CROSSING, "edge %d runs through vertex %d",
                               edge + 1, vertex + 1);
        }
    }
    return true;
}

static bool check_contacts(const Drawing *drawing, const PlanarMap *map, Problem *problem) {
    g_autoptr(GPtrArray) indexes = g_ptr_array_new_with_free_func(g_free);
    for (EdgeId edge = 0; edge < map->edge_count; edge++) {
        g_ptr_array_add(indexes, line_index_new(&drawing->edges[edge]));
        if (!check_edge(drawing, map, indexes, edge, problem)) {
            return false;
        }
    }
    return true;
}

static bool check_order(const Drawing *drawing, const PlanarMap *map, Problem *problem) {
    for (DartId dart = 0; dart < 2 * map->edge_count; dart++) {
        const DartId first = planar_first_corner(map, planar_origin(map, dart)).dart;
        const DartId next = planar_clockwise(map, dart);
        if (next != first && !direction_comes_before(drawing_dart_direction(drawing, first),
                                                     drawing_dart_direction(drawing, dart),
                                                     drawing_dart_direction(drawing, next))) {
            return problem_set(problem, PROBLEM_CROSSING, "the lines at vertex %d are out of order",
                               planar_origin(map, dart) + 1);
        }
    }
    return true;
}

/* A boundary as drawn. One that runs anticlockwise is the outer edge of its face; every other is
 * the outline of a piece, seen from the face that holds it. */
typedef struct {
    Corner corner;
    Polyline line;
    Coord enclosed; /* twice the area, when it is an outer edge; otherwise 0 or less */
} Ring;

static void ring_clear(void *ring) {
    polyline_clear(&((Ring *)ring)->line);
}

static GArray *trace_rings(const Drawing *drawing, const PlanarMap *map) {
    GArray *rings = g_array_new(FALSE, FALSE, sizeof(Ring));
    g_array_set_clear_func(rings, ring_clear);
    g_autofree Corner *boundaries = g_new(Corner, map->piece_count + 1);
    for (FaceId face = 0; face < map->face_count; face++) {
        const int count = planar_boundaries(map, face, boundaries);
        for (int i = 0; i < count; i++) {
            Ring ring = {boundaries[i], drawing_boundary(drawing, map, boundaries[i]), 0};
            ring.enclosed = -ring_double_area(&ring.line);
            g_array_append_val(rings, ring);
        }
    }
    return rings;
}

/* The first face with no outer edge. A true drawing has exactly one. */
static FaceId outside_face(const GArray *rings, const PlanarMap *map) {
    g_autofree bool *enclosed = g_new0(bool, map->face_count);
    for (guint i = 0; i < rings->len; i++) {
        const Ring *ring = &g_array_index(rings, Ring, i);
        if (ring->enclosed > 0) {
            enclosed[planar_corner_face(map, ring->corner)] = true;
        }
    }
    FaceId face = 0;
    while (face + 1 < map->face_count && enclosed[face]) {
        face++;
    }
    return face;
}

/* The face of the smallest outer edge round the point that encloses more than `over`. */
static FaceId face_round(const GArray *rings, const PlanarMap *map, Point point, Coord over) {
    const Ring *tightest = NULL;
    for (guint i = 0; i < rings->len; i++) {
        const Ring *ring = &g_array_index(rings, Ring, i);
        if (ring->enclosed > over && (!tightest || ring->enclosed < tightest->enclosed) &&
            ring_winding(&ring->line, point) != 0) {
            tightest = ring;
        }
    }
    return tightest ? planar_corner_face(map, tightest->corner) : outside_face(rings, map);
}

FaceId drawing_outside(const Drawing *drawing, const PlanarMap *map) {
    g_autoptr(GArray) rings = trace_rings(drawing, map);
    return outside_face(rings, map);
}

/* For a drawing whose lines do not cross: every piece lies in the face that the map gives it. */
static bool check_nesting(const Drawing *drawing, const PlanarMap *map, Problem *problem) {
    g_autoptr(GArray) rings = trace_rings(drawing, map);
    for (guint i = 0; i < rings->len; i++) {
        const Ring *outline = &g_array_index(rings, Ring, i);
        /* Asking for more area than the piece covers passes over the piece's own faces. */
        if (outline->enclosed <= 0 &&
            face_round(rings, map, outline->line.points[0], -outline->enclosed) !=
                planar_corner_face(map, outline->corner)) {
            return problem_set(problem, PROBLEM_CROSSING, "vertex %d is drawn in the wrong region",
                               outline->corner.vertex + 1);
        }
    }
    return true;
}

bool drawing_verify(const Drawing *drawing, const PlanarMap *map, Problem *problem) {
    return check_ends(drawing, map, problem) && check_order(drawing, map, problem) &&
           check_contacts(drawing, map, problem) && check_nesting(drawing, map, problem);
}
