/* The cheapest way from triangle to triangle, where a narrow step costs far more than a wide one.
 */
#include "engine/route/trail.h"

static const double AMPLE_ROOM = 3; /* where a step costs twice its length */
static const double LEAST_ROOM = 0.05;

typedef struct {
    const RegionGround *ground;
    const Errand *errand;
    Ties ties;
    WayFrontier frontier; /* over triangles; its ways are the sides that they are entered by */
} Trek;

/* The roomiest part of a side, as far as its two ends can tell. */
typedef struct {
    Vec at;
    double room;
} Stile;

static Stile stile_of(const RegionGround *ground, int side) {
    const Stake *from = &ground->stakes[ground->side_stakes[side]];
    const Stake *to = &ground->stakes[ground_far_stake(ground, side)];
    const double length = vec_distance(from->at, to->at);
    const double share = (to->room - from->room + length) / (2 * length);
    return (Stile){vec_mix(from->at, to->at, CLAMP(share, 0.3, 0.7)),
                   (from->room + to->room + length) / 2};
}

static bool is_open(const Trek *trek, int side) {
    return !mesh_is_wall(trek->ground->mesh, side) && !trek->ties.is_tied[side];
}

/* Marks the triangles at one end. A loop sets out clockwise of its left's tie, and comes home on
 * the other side of it. */
static bool *triangles_at(const Trek *trek, bool is_start) {
    const RegionGround *ground = trek->ground;
    const Mesh *mesh = ground->mesh;
    bool *marks = g_new0(bool, mesh->side_count / 3);
    int side = trek->ties.loop_side;
    if (side == MESH_NONE) {
        const Corner corner = is_start ? trek->errand->from : trek->errand->to;
        for (side = ground->stakes[ground_corner_stake(ground, corner)].side; side != MESH_NONE;
             side = ground_next_side(ground, side)) {
            marks[side / 3] = true;
        }
        return marks;
    }
    do {
        const int next = is_start ? mesh_clockwise(mesh, side) : mesh_anticlockwise(mesh, side);
        marks[(is_start ? next : side) / 3] = true;
        side = next;
    } while (is_open(trek, side));
    return marks;
}

static void step_from(Trek *trek, int triangle, Vec start) {
    const RegionGround *ground = trek->ground;
    const int entrance = trek->frontier.ways[triangle];
    const Vec here = entrance == NO_PLACE ? start : stile_of(ground, entrance).at;
    for (int side = 3 * triangle; side < 3 * triangle + 3; side++) {
        if (side != entrance && is_open(trek, side)) {
            const int twin = ground->mesh->sides[side].twin;
            const Stile stile = stile_of(ground, side);
            const double squeeze = AMPLE_ROOM / fmax(stile.room, LEAST_ROOM);
            frontier_offer(&trek->frontier, twin / 3,
                           trek->frontier.costs[triangle] +
                               vec_distance(here, stile.at) * (1 + squeeze * squeeze),
                           twin);
        }
    }
}

static Point vertex_point(const RegionGround *ground, VertexId vertex) {
    return ground->mesh->points[ground->vertex_points[vertex]].at;
}

static Polyline line_back_from(const Trek *trek, int triangle) {
    const RegionGround *ground = trek->ground;
    Polyline line = {0};
    polyline_add(&line, vertex_point(ground, trek->errand->to.vertex));
    for (int side = trek->frontier.ways[triangle]; side != NO_PLACE;
         side = trek->frontier.ways[ground->mesh->sides[side].twin / 3]) {
        const Vec at = vec_scale(stile_of(ground, side).at, COORDS_PER_UNIT);
        polyline_add(&line, (Point){llround(at.x), llround(at.y)});
    }
    /* Two ends of one triangle are joined through its middle, as the side may be a wall. */
    if (line.count == 1) {
        const Segment base = mesh_segment(ground->mesh, 3 * triangle);
        const Point apex = mesh_segment(ground->mesh, 3 * triangle + 2).from;
        polyline_add(&line, (Point){(base.from.x + base.to.x + apex.x) / 3,
                                    (base.from.y + base.to.y + apex.y) / 3});
    }
    polyline_add(&line, vertex_point(ground, trek->errand->from.vertex));
    polyline_reverse(&line);
    return line;
}

/* Replaces the best line so far if there is a cheaper one. */
static void search(Trek *trek, Polyline *best, double *best_cost) {
    g_autofree bool *starts = triangles_at(trek, true);
    g_autofree bool *goals = triangles_at(trek, false);
    const Vec start = point_in_units(vertex_point(trek->ground, trek->errand->from.vertex));
    for (int triangle = 0; triangle < trek->ground->mesh->side_count / 3; triangle++) {
        if (starts[triangle]) {
            frontier_offer(&trek->frontier, triangle, 0, NO_PLACE);
        }
    }
    for (int triangle = frontier_take(&trek->frontier);
         triangle != NO_PLACE && trek->frontier.costs[triangle] < *best_cost;
         triangle = frontier_take(&trek->frontier)) {
        if (goals[triangle]) {
            polyline_clear(best);
            *best = line_back_from(trek, triangle);
            *best_cost = trek->frontier.costs[triangle];
        } else {
            step_from(trek, triangle, start);
        }
    }
}

Polyline trail_find(const RegionGround *ground, const Errand *errand) {
    const bool has_two_ways =
        ground->has_frame && planar_same_boundary(ground->map, errand->from, errand->to);
    Polyline best = {0};
    double best_cost = INFINITY;
    for (int way = 0; way <= has_two_ways; way++) {
        Trek trek = {ground, errand, {0}, frontier_new(ground->mesh->side_count / 3)};
        if (ties_make(ground, errand, way == 1, &trek.ties)) {
            search(&trek, &best, &best_cost);
        }
        g_free(trek.ties.is_tied);
        frontier_clear(&trek.frontier);
    }
    return best;
}
