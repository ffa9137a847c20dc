#include "engine/route/draft.h"

#include "engine/drawing/stroke.h"

/* A new vertex counts room up to this, and gives up so much of it to be a unit more central. */
static const double AMPLE_ROOM = 8;
static const double SPOT_CENTRING = 0.12;
static const double NODE_CENTRING = 0.4;
enum { SPOT_TRIES = 21 };

static Drawing *settled(Commission *commission, Drawing *drawing, Settling settling) {
    g_autoptr(Plan) plan = plan_new(commission->game, NO_FACE);
    settling.new_vertex = commission->older->vertex_count;
    settling.new_edge = commission->older->edge_count;
    /* A rough line would shove the others further than it need. */
    if (commission_adds_move(commission)) {
        commission->narrowest = settle_drawing(drawing, plan, &settling);
    }
    if (commission->old_range > 0) {
        settling.old_range = commission->old_range;
        commission->narrowest = settle_drawing(drawing, plan, &settling);
    }
    return drawing;
}

Drawing *draft_eased(Commission *commission, Settling settling) {
    return settled(commission, drawing_copy(commission->older), settling);
}

static void add_halves(Drawing *drawing, const Polyline *line, LinePlace spot) {
    Polyline halves[2];
    stroke_halves(&(Stroke){.line = *line, .spot = spot}, halves);
    drawing_add_vertex(drawing, spot.point);
    drawing_add_edge(drawing, &halves[0]);
    drawing_add_edge(drawing, &halves[1]);
}

/* The middle one of a rough line's points, which unlike a place between them needs no rounding. */
static LinePlace middle_point(const Polyline *line) {
    const int index = CLAMP(polyline_place_along(line, 0.5).segment, 1, line->count - 2);
    return (LinePlace){index, line->points[index]};
}

/* To anything but the line itself, whose far parts count too. */
static double room_at(const Drawing *drawing, const Polyline *line, int index) {
    const Vec at = point_in_units(line->points[index]);
    const double inset = fmin(fmin(at.x, at.y), BOARD_UNITS - fmax(at.x, at.y));
    double squared = fmin(AMPLE_ROOM * AMPLE_ROOM, inset * inset);
    for (VertexId vertex = 0; vertex < drawing->vertex_count; vertex++) {
        const Vec offset = vec_scale(vec_minus(at, point_in_units(drawing->vertices[vertex])), 0.6);
        squared = fmin(squared, vec_dot(offset, offset));
    }
    for (const Polyline *edge = drawing->edges; edge < drawing->edges + drawing->edge_count;
         edge++) {
        for (int i = 0; i + 1 < edge->count; i++) {
            squared = MIN(squared, vec_segment_squared(at, point_in_units(edge->points[i]),
                                                       point_in_units(edge->points[i + 1])));
        }
    }
    for (int step = -1; step <= 1; step += 2) {
        double way = 0;
        for (int i = index + step; i >= 0 && i < line->count; i += step) {
            way += point_distance_units(line->points[i], line->points[i - step]);
            const double distance = point_distance_units(line->points[i], line->points[index]);
            squared = 2 * distance < way ? fmin(squared, distance * distance) : squared;
        }
    }
    return sqrt(squared);
}

static void move_spot_into_the_open(Drawing *drawing) {
    const Polyline *halves = &drawing->edges[drawing->edge_count - 2];
    g_auto(Polyline) line = polyline_copy(&halves[0]);
    for (int i = 1; i < halves[1].count; i++) {
        polyline_add(&line, halves[1].points[i]);
    }
    drawing_truncate(drawing, drawing->vertex_count - 1, drawing->edge_count - 2);
    const double length = fmin(polyline_length_units(&line), BOARD_UNITS / 2.0);
    int best = 1;
    double best_merit = -INFINITY;
    for (int attempt = 2; attempt < SPOT_TRIES - 2; attempt++) {
        const double share = (attempt + 0.5) / SPOT_TRIES;
        const int index = CLAMP(polyline_place_along(&line, share).segment, 1, line.count - 2);
        const double merit =
            room_at(drawing, &line, index) - SPOT_CENTRING * length * fabs(share - 0.5);
        if (merit > best_merit) {
            best = index;
            best_merit = merit;
        }
    }
    add_halves(drawing, &line, (LinePlace){best, line.points[best]});
}

Drawing *draft_stroke(Commission *commission, const Errand *errand, Settling settling) {
    g_autoptr(Game) before = game_after(commission->game, commission->game->move_count - 1);
    g_autofree double *clearances = g_new(double, before->map->vertex_count);
    for (VertexId vertex = 0; vertex < before->map->vertex_count; vertex++) {
        clearances[vertex] =
            vertex_set_has(&settling.ends, vertex) ? 0 : settling.clearances[vertex];
    }
    g_autoptr(RegionGround) ground = ground_new(
        before->map, commission->older, planar_corner_face(before->map, errand->from), clearances);
    g_auto(Polyline) line = ground ? trail_find(ground, errand) : (Polyline){0};
    if (line.count < 3) {
        return NULL;
    }
    Drawing *drawing = drawing_copy(commission->older);
    add_halves(drawing, &line, middle_point(&line));
    move_spot_into_the_open(settled(commission, drawing, settling));
    return drawing;
}

/* The corner that a strand of the last move runs into, on a map that lacks it. */
static Corner strand_end(const Game *game, EdgeId strand) {
    return planar_dart_corner(game->map, planar_clockwise(game->map, dart_twin(edge_dart(strand))));
}

/* In the open, and no further from its ends than that needs. */
static bool place_node(const RegionGround *ground, const Game *game, const Move *move,
                       Point *node) {
    g_autofree double *squares = g_new0(double, ground->stake_count);
    for (EdgeId strand = move->first_edge; strand < game->map->edge_count; strand++) {
        g_auto(WayFrontier) frontier = frontier_new(ground->stake_count);
        frontier_offer(&frontier, ground_corner_stake(ground, strand_end(game, strand)), 0,
                       NO_PLACE);
        ground_spread(ground, &frontier);
        for (int stake = 0; stake < ground->stake_count; stake++) {
            squares[stake] += frontier.costs[stake] * frontier.costs[stake] / move->edge_count;
        }
    }
    double best_merit = -INFINITY;
    for (int index = 0; index < ground->stake_count; index++) {
        const Stake *stake = &ground->stakes[index];
        const double merit = AMPLE_ROOM * log(CLAMP(stake->room, 1e-9, AMPLE_ROOM)) -
                             NODE_CENTRING * sqrt(squares[index]);
        if (stake->is_free && merit > best_merit) {
            *node = mesh_segment(ground->mesh, stake->side).from;
            best_merit = merit;
        }
    }
    return isfinite(best_merit);
}

/* Strands go round clockwise, so each leaves the node just anticlockwise of the first. */
static bool add_strand(PlanarMap *map, Drawing *drawing, Corner end, const double *clearances) {
    const Errand errand = {planar_first_corner(map, map->vertex_count - 1), end, NULL};
    g_autoptr(RegionGround) ground =
        ground_new(map, drawing, planar_corner_face(map, end), clearances);
    Polyline line = ground ? trail_find(ground, &errand) : (Polyline){0};
    if (line.count == 0) {
        return false;
    }
    planar_add_edge(map, errand.from, errand.to, NULL);
    drawing_add_edge(drawing, &line);
    return true;
}

Drawing *draft_star(Commission *commission, Settling settling) {
    const Game *game = commission->game;
    const Move *move = &game->moves[game->move_count - 1];
    g_autoptr(Game) before = game_after(game, game->move_count - 1);
    g_autoptr(RegionGround) ground =
        ground_new(before->map, commission->older, move->region, settling.clearances);
    Point node = {0};
    if (!ground || !place_node(ground, game, move, &node)) {
        return NULL;
    }
    g_autoptr(Drawing) drawing = drawing_copy(commission->older);
    planar_add_vertex(before->map, move->region);
    drawing_add_vertex(drawing, node);
    for (EdgeId strand = move->first_edge; strand < game->map->edge_count; strand++) {
        if (!add_strand(before->map, drawing, strand_end(game, strand), settling.clearances)) {
            return NULL;
        }
    }
    return settled(commission, g_steal_pointer(&drawing), settling);
}
