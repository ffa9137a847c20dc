#include "engine/drawing/nesting.h"

#include "engine/geometry/predicates.h"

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

bool nesting_check(const Drawing *drawing, const PlanarMap *map, Problem *problem) {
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
