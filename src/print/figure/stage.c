#include "print/figure/stage.h"

/* Together they are less than one dot of a 600 dpi printer. */
#define UNSEEN_MM 0.012
#define CURVE_TOLERANCE_MM 0.025

/* A refused stroke may wander anywhere; this much beyond the board is enough to show that. */
#define BEYOND_BOARD_UNITS 20.0

void extent_include(Extent *extent, Point point) {
    Vec at = point_in_units(point);
    at.x = CLAMP(at.x, -BEYOND_BOARD_UNITS, BOARD_UNITS + BEYOND_BOARD_UNITS);
    at.y = CLAMP(at.y, -BEYOND_BOARD_UNITS, BOARD_UNITS + BEYOND_BOARD_UNITS);
    extent->low = (Vec){fmin(extent->low.x, at.x), fmin(extent->low.y, at.y)};
    extent->high = (Vec){fmax(extent->high.x, at.x), fmax(extent->high.y, at.y)};
}

void extent_include_refusal(Extent *extent, const Refusal *refusal) {
    if (refusal && refusal->has_point) {
        extent_include(extent, refusal->point);
    }
    for (guint i = 0; refusal && refusal->lines && i < refusal->lines->len; i++) {
        const Polyline *line = &g_array_index(refusal->lines, Polyline, i);
        for (int p = 0; p < line->count; p++) {
            extent_include(extent, line->points[p]);
        }
    }
}

void stage_frame(Stage *stage, Extent extent, double margin_mm) {
    double size = stage->style->size_mm;
    double scale = fmax(size - 2 * margin_mm, size / 2) /
                   fmax(extent.high.x - extent.low.x, extent.high.y - extent.low.y);
    Vec middle = vec_mix(extent.low, extent.high, 0.5);
    stage->report->mm_per_unit = scale;
    stage->report->origin = vec_minus((Vec){size / 2, size / 2}, vec_scale(middle, scale));
    double height = fmin(size, scale * (extent.high.y - extent.low.y) + 2 * margin_mm);
    stage->report->used = (Rect){0, (size - height) / 2, size, height};
}

Vec stage_point(const Stage *stage, Point point) {
    return vec_step(stage->report->origin, point_in_units(point), stage->report->mm_per_unit);
}

static bool chord_serves(const Vec *points, int from, int to) {
    for (int i = from + 1; i < to; i++) {
        if (vec_segment_distance(points[i], points[from], points[to]) > UNSEEN_MM) {
            return false;
        }
    }
    return true;
}

GArray *stage_line(const Stage *stage, const Polyline *line) {
    g_autofree Vec *points = g_new(Vec, (gsize)line->count + 1);
    for (int i = 0; i < line->count; i++) {
        points[i] = stage_point(stage, line->points[i]);
    }
    GArray *kept = g_array_new(FALSE, FALSE, sizeof(Vec));
    for (int from = 0; from < line->count;) {
        g_array_append_val(kept, points[from]);
        int skip = 1;
        while (from + 2 * skip < line->count && chord_serves(points, from, from + 2 * skip)) {
            skip *= 2;
        }
        from += skip;
    }
    return kept;
}

void stage_fit_curves(Stage *stage) {
    for (guint edge = 0; edge < stage->lines->len; edge++) {
        g_ptr_array_add(stage->curves,
                        curves_fit(g_ptr_array_index(stage->lines, edge), CURVE_TOLERANCE_MM));
    }
    for (int index = 0; index < stage->game->move_count; index++) {
        const Move *move = &stage->game->moves[index];
        Path *path = path_new();
        for (int i = 0; i < move->edge_count; i++) {
            curves_trace(path, g_ptr_array_index(stage->curves, move->first_edge + i), true, false);
        }
        g_ptr_array_add(stage->paths, path);
    }
}

void stage_take_line(Stage *stage, const GArray *line, double width_mm) {
    for (guint i = 1; i < line->len; i++) {
        room_take(stage->room, (Capsule){g_array_index(line, Vec, i - 1),
                                         g_array_index(line, Vec, i), width_mm / 2});
    }
}

static void trace_boundary(Path *path, const Stage *stage, DartId first, GArray *ring) {
    DartId dart = first;
    do {
        bool forward = dart_is_forward(dart);
        const GArray *line = g_ptr_array_index(stage->lines, dart_edge(dart));
        curves_trace(path, g_ptr_array_index(stage->curves, dart_edge(dart)), forward,
                     dart != first);
        for (guint i = 0; ring && i + 1 < line->len; i++) {
            g_array_append_val(ring, g_array_index(line, Vec, forward ? i : line->len - 1 - i));
        }
        dart = planar_next(stage->game->map, dart);
    } while (dart != first);
    path_close(path);
}

static GArray *add_ring(GPtrArray *rings) {
    GArray *ring = g_array_new(FALSE, FALSE, sizeof(Vec));
    g_ptr_array_add(rings, ring);
    return ring;
}

Path *stage_region(const Stage *stage, FaceId face, GPtrArray *rings) {
    const PlanarMap *map = stage->game->map;
    g_autofree Corner *boundaries = g_new(Corner, (gsize)map->piece_count);
    int count = planar_boundaries(map, face, boundaries);
    Path *path = path_new();
    for (int i = 0; i < count; i++) {
        if (boundaries[i].dart != NO_DART) {
            trace_boundary(path, stage, boundaries[i].dart, rings ? add_ring(rings) : NULL);
        }
    }
    if (face == stage->outside) {
        double size = stage->style->size_mm;
        const Vec corners[] = {{0, 0}, {0, size}, {size, size}, {size, 0}};
        for (int i = 0; i < 4; i++) {
            (i == 0 ? path_move : path_line)(path, corners[i]);
        }
        path_close(path);
        if (rings) {
            g_array_append_vals(add_ring(rings), corners, 4);
        }
    }
    return path;
}

double stage_heading(const Stage *stage, DartId dart, double distance) {
    const GArray *line = g_ptr_array_index(stage->lines, dart_edge(dart));
    Vec spot = stage->beads[planar_origin(stage->game->map, dart)].centre;
    Vec at = spot;
    for (guint i = 1; i < line->len && vec_distance(at, spot) < distance; i++) {
        at = g_array_index(line, Vec, dart_is_forward(dart) ? i : line->len - 1 - i);
    }
    return atan2(at.y - spot.y, at.x - spot.x);
}
