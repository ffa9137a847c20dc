#include "engine/layout/open_board.h"

#include "engine/layout/depths.h"
#include "engine/layout/finish.h"

enum { MOST_UNTOUCHED = 8 };

static const double UNTOUCHED_RADIUS = 42;
/* Turning each ring by the golden angle scatters the spots like a sunflower's seeds. */
static const double GOLDEN_TURN = 0.381966;
static const double CORE_GAPS = 1.2; /* the innermost radius */
static const double MARGIN_GAPS = 0.5;
static const double LEAST_MARGIN_UNITS = 1;

/* Where a dart starts on its circle, and how far round it goes, in clockwise turns. */
typedef struct {
    double radius, start, sweep;
} RingArc;

/* Every spot is on a plain loop, but for one at most, which is left in the very middle. */
static bool only_loops(const PlanarMap *map, const FaceDepth *depths) {
    int lone = 0;
    for (VertexId spot = 0; spot < map->vertex_count; spot++) {
        FaceId face = planar_corner_face(map, planar_first_corner(map, spot));
        if (planar_degree(map, spot) == 0 && depths[face].depth == map->face_count - 1) {
            lone++;
        } else if (planar_degree(map, spot) != 2) {
            return false;
        }
    }
    return lone <= 1 && depths_are_chain(map, depths);
}

/* The face is on the left of its boundary, which therefore runs anticlockwise. */
static void place_ring(const PlanarMap *map, FaceDepth face, RingArc *arcs) {
    double rings = map->face_count - 1;
    double gap = (DISC_RADIUS - LEAST_MARGIN_UNITS) / (rings - 1 + CORE_GAPS + MARGIN_GAPS);
    int sides = depths_boundary_length(map, face.entry);
    DartId dart = face.entry;
    for (int side = 0; side < sides; side++, dart = planar_next(map, dart)) {
        RingArc arc = {(rings - face.depth + CORE_GAPS) * gap,
                       GOLDEN_TURN * (face.depth - 1) - (double)side / sides, -1.0 / sides};
        arcs[dart] = arc;
        arcs[dart_twin(dart)] = (RingArc){arc.radius, arc.start + arc.sweep, -arc.sweep};
    }
}

static Vec arc_at(RingArc arc, double share) {
    return vec_scale(vec_bearing(2 * G_PI * (arc.start + arc.sweep * share)), arc.radius);
}

static Drawing *draw_arcs(const Plan *plan, const RingArc *arcs) {
    g_autoptr(Sketch) sketch = sketch_new(plan);
    for (EdgeId edge = 0; edge < plan->map->edge_count; edge++) {
        RingArc arc = arcs[edge_dart(edge)];
        int links = (int)(G_PI * fabs(arc.sweep) * sqrt(arc.radius / 2 / FINISH_FLATNESS)) + 2;
        sketch->beads[planar_origin(plan->map, edge_dart(edge))].at = arc_at(arc, 0);
        sketch->beads[planar_target(plan->map, edge_dart(edge))].at = arc_at(arc, 1);
        for (int link = 1; link < links; link++) {
            sketch_add(sketch, (SketchBead){.at = arc_at(arc, (double)link / links)});
        }
        sketch_end_edge(sketch, edge);
    }
    return finish_plainly(sketch);
}

/* In order, clockwise from the top; two sit side by side. */
static Drawing *draw_untouched(const Game *game) {
    int count = game->map->vertex_count;
    g_autoptr(Plan) plan = plan_new(game, 0);
    g_autoptr(Sketch) sketch = sketch_new(plan);
    RingArc ring = {UNTOUCHED_RADIUS * (count - 1) / count, count == 2 ? -0.25 : 0, 1};
    for (VertexId spot = 0; spot < count; spot++) {
        sketch->beads[spot].at = arc_at(ring, (double)spot / count);
    }
    return finish_plainly(sketch);
}

Drawing *rings_draw(const Game *game) {
    const PlanarMap *map = game->map;
    if (map->edge_count == 0 && map->vertex_count <= MOST_UNTOUCHED) {
        return draw_untouched(game);
    }
    for (FaceId outside = 0; map->edge_count <= map->vertex_count && outside < map->face_count;
         outside++) {
        g_autofree FaceDepth *depths = depths_from(map, outside);
        if (!only_loops(map, depths)) {
            continue;
        }
        g_autofree RingArc *arcs = g_new0(RingArc, 2 * (gsize)map->edge_count + 1);
        for (FaceId face = 0; face < map->face_count; face++) {
            if (face != outside) {
                place_ring(map, depths[face], arcs);
            }
        }
        g_autoptr(Plan) plan = plan_new(game, outside);
        return draw_arcs(plan, arcs);
    }
    return NULL;
}
