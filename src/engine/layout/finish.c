#include "engine/layout/finish.h"

/* How far a curve's handles may stray from the chord, as shares of its clearance, tried in turn.
 * The last is small enough that the curve touches nothing which the chord does not. */
static const double LEEWAYS[] = {INFINITY, 0.8, 0.35, 0.13};

/* The direction of travel along a dart, at any bead but its last. */
static Vec heading(const Sketch *sketch, DartId dart, int index) {
    Vec at = sketch_at(sketch, dart, index);
    Vec after = sketch_at(sketch, dart, index + 1);
    if (index > 0) {
        return vec_tangent_through(sketch_at(sketch, dart, index - 1), at, after);
    }
    DartId opposite = plan_opposite(sketch->plan, dart);
    if (opposite != NO_DART) {
        return vec_tangent_through(sketch_at(sketch, opposite, 1), at, after);
    }
    /* A curve that ends here runs out straight. */
    Vec next = vec_tangent_through(at, after, sketch_at(sketch, dart, 2));
    return vec_unit(vec_step(vec_scale(vec_unit(vec_minus(after, at)), 3), next, -1));
}

/* A cubic Bezier curve's handle, as a step from its end, kept within `leeway` of the chord. */
static Vec handle(Vec chord, Vec direction, double leeway) {
    Vec straight = vec_scale(chord, 1.0 / 3);
    Vec offset = vec_minus(vec_scale(direction, vec_length(straight)), straight);
    double size = vec_length(offset);
    return vec_step(straight, offset, size > leeway ? leeway / size : 1);
}

static void curve_link(Polyline *line, const Sketch *sketch, DartId dart, int index,
                       double leeway) {
    Vec from = sketch_at(sketch, dart, index);
    Vec to = sketch_at(sketch, dart, index + 1);
    int from_end = sketch_links(sketch, dart_edge(dart)) - index - 1;
    Vec near = vec_add(from, handle(vec_minus(to, from), heading(sketch, dart, index), leeway));
    Vec far = vec_add(
        to, handle(vec_minus(from, to), heading(sketch, dart_twin(dart), from_end), leeway));
    double bulge =
        MAX(vec_distance(near, vec_mix(from, far, 0.5)), vec_distance(far, vec_mix(near, to, 0.5)));
    int pieces = (int)ceil(sqrt(1.5 * bulge / FINISH_FLATNESS));
    for (int piece = 1; piece < pieces; piece++) {
        polyline_add(line,
                     centred_to_point(vec_bezier(from, near, far, to, (double)piece / pieces)));
    }
}

static bool stays_in_disc(const Drawing *drawing, int anchors) {
    const Point centre = {BOARD_RADIUS, BOARD_RADIUS};
    const Coord limit = (Coord)BOARD_RADIUS * BOARD_RADIUS;
    for (EdgeId edge = anchors; edge < drawing->edge_count; edge++) {
        const Polyline *line = &drawing->edges[edge];
        for (int index = 0; index < line->count - 1; index++) {
            if (point_distance_squared(line->points[index], centre) >= limit) {
                return false;
            }
        }
    }
    return true;
}

/* With no `clearances`, by bead, the lines run straight. */
static Drawing *finish(const Sketch *sketch, const double *clearances, double leeway) {
    const Plan *plan = sketch->plan;
    g_autoptr(Drawing) drawing = drawing_new(plan->map->vertex_count, plan->map->edge_count);
    if (plan->anchors) {
        plan->draw_rim(drawing, plan->anchors);
    }
    for (VertexId vertex = plan->anchors; vertex < plan->map->vertex_count; vertex++) {
        drawing->vertices[vertex] = centred_to_point(sketch->beads[vertex].at);
    }
    for (EdgeId edge = plan->anchors; edge < plan->map->edge_count; edge++) {
        DartId dart = edge_dart(edge);
        Polyline *line = &drawing->edges[edge];
        for (int index = 0; index < sketch_links(sketch, edge); index++) {
            int from = sketch_bead(sketch, dart, index);
            int to = sketch_bead(sketch, dart, index + 1);
            polyline_add(line, centred_to_point(sketch->beads[from].at));
            if (clearances) {
                double room = MIN(clearances[from], clearances[to]);
                curve_link(line, sketch, dart, index, leeway * room);
            }
        }
        polyline_add(line, drawing->vertices[planar_target(plan->map, dart)]);
    }
    bool is_true =
        stays_in_disc(drawing, plan->anchors) && drawing_verify(drawing, plan->map, NULL);
    return is_true ? g_steal_pointer(&drawing) : NULL;
}

Drawing *finish_smoothly(Web *web) {
    g_autofree double *clearances = survey_clearances(web);
    Drawing *drawing = NULL;
    for (size_t index = 0; !drawing && index < G_N_ELEMENTS(LEEWAYS); index++) {
        drawing = finish(web->sketch, clearances, LEEWAYS[index]);
    }
    return drawing ? drawing : finish_plainly(web->sketch);
}

Drawing *finish_plainly(const Sketch *sketch) {
    return finish(sketch, NULL, 0);
}
