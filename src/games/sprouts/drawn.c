#include "games/sprouts/drawn.h"

#include "engine/drawing/wobble.h"

Tracing *sprouts_tracing_new(const RuleSet *rules, const Point *spots) {
    Drawing *drawing = drawing_new(0, 0);
    for (VertexId spot = 0; spot < rules->spots; spot++) {
        drawing_add_vertex(drawing, spots[spot]);
    }
    return tracing_new(drawing, (GDestroyNotify)stroke_free);
}

/* One stroke on its way through the referee. */
typedef struct {
    Game *game;
    Tracing *tracing;
    Refusal *refusal;
    Problem *problem;
    VertexId from, to;
} StrokeAttempt;

static bool blame_spot(const StrokeAttempt *attempt, VertexId spot) {
    vertex_set_add(&attempt->refusal->vertices, spot);
    attempt->refusal->has_point = true;
    attempt->refusal->point = attempt->tracing->drawing->vertices[spot];
    return false;
}

static bool check_ends(const StrokeAttempt *attempt, const Polyline *line) {
    if (attempt->from == NO_VERTEX || attempt->to == NO_VERTEX) {
        const bool at_start = attempt->from == NO_VERTEX;
        problem_set(attempt->problem, PROBLEM_OFF_SPOT, "the line %s away from every spot",
                    at_start ? "starts" : "ends");
        return refusal_point_at(attempt->refusal, at_start ? line->points[0] : polyline_last(line),
                                attempt->problem);
    }
    return sprouts_check_ends(attempt->game, attempt->from, attempt->to, attempt->problem) ||
           blame_spot(attempt, sprouts_spot_lives(attempt->game, attempt->from) == 0 ? attempt->from
                                                                                     : attempt->to);
}

static bool check_extent(const StrokeAttempt *attempt, const Polyline *line) {
    if (!stroke_check_on_board(line, 0, attempt->refusal, attempt->problem)) {
        return false;
    }
    const Coord least = attempt->game->rules.min_length;
    const Coord length = (Coord)llround(polyline_length_units(line) * COORDS_PER_UNIT);
    if (line->count < 2 || length < least) {
        problem_set(attempt->problem, PROBLEM_TOO_SHORT,
                    "the line from spot %d to spot %d is only %s long, and must be at least %s",
                    attempt->from + 1, attempt->to + 1, coord_text(length).text,
                    coord_text(MAX(least, COORDS_PER_GRID_STEP)).text);
        return blame_spot(attempt, attempt->to);
    }
    return true;
}

static bool check_room(const StrokeAttempt *attempt, const Stroke *stroke) {
    const Drawing *drawing = attempt->tracing->drawing;
    const RuleSet *rules = &attempt->game->rules;
    for (VertexId spot = 0; spot < drawing->vertex_count; spot++) {
        const Point centre = drawing->vertices[spot];
        const bool is_end = spot == attempt->from || spot == attempt->to;
        if (is_end && disc_holds((Disc){centre, game_wobble_radius(rules)}, stroke->spot.point)) {
            vertex_set_add(&attempt->refusal->vertices, spot);
            problem_set(attempt->problem, PROBLEM_TOO_CLOSE, "the new spot is within %s of spot %d",
                        coord_text(rules->reach).text, spot + 1);
            return refusal_point_at(attempt->refusal, stroke->spot.point, attempt->problem);
        }
        if (!is_end && line_index_find_near(stroke->index, centre, rules->clearance) >= 0) {
            vertex_set_add(&attempt->refusal->vertices, spot);
            problem_set(attempt->problem, PROBLEM_TOO_CLOSE, "the line passes within %s of spot %d",
                        coord_text(rules->clearance).text, spot + 1);
            return refusal_point_at(attempt->refusal,
                                    polyline_place_nearest(&stroke->line, centre).point,
                                    attempt->problem);
        }
    }
    return true;
}

static double dart_bearing(const StrokeAttempt *attempt, DartId dart) {
    return wobble_bearing(&attempt->tracing->drawing->edges[dart_edge(dart)],
                          !dart_is_forward(dart), game_wobble_radius(&attempt->game->rules));
}

/* A small loop's excused crossing may lie within its new spot's disc as well, and there it shows
 * the two halves the wrong way round. Swaps to that spot's other corner, if the move has such an
 * end. */
static bool mend_cramped_end(const StrokeAttempt *attempt, Corner *end) {
    const PlanarMap *map = attempt->game->map;
    const Point *spots = attempt->tracing->drawing->vertices;
    if (planar_degree(map, end->vertex) != 2) {
        return false;
    }
    const Corner other = planar_clockwise_corner(map, *end);
    const VertexId neighbour = planar_target(map, end->dart);
    const Disc both = {spots[neighbour], 2 * game_wobble_radius(&attempt->game->rules)};
    if (neighbour != planar_target(map, other.dart) || !disc_holds(both, spots[end->vertex])) {
        return false;
    }
    *end = other;
    return true;
}

static Corner corner_towards(const StrokeAttempt *attempt, VertexId spot, double bearing) {
    Corner corners[2];
    if (sprouts_open_corners(attempt->game, spot, corners) == 1) {
        return corners[0];
    }
    const double older = dart_bearing(attempt, corners[1].dart);
    const double newer = dart_bearing(attempt, corners[0].dart);
    return corners[wobble_comes_before(older, bearing, newer) ? 0 : 1];
}

/* Finds the move's corners. A loop may be turned round, to have its spot's older line on its right.
 */
static SproutsMove find_corners(const StrokeAttempt *attempt, Polyline halves[2]) {
    const Coord radius = game_wobble_radius(&attempt->game->rules);
    const double out = wobble_bearing(&halves[0], false, radius);
    const double home = wobble_bearing(&halves[1], true, radius);
    SproutsMove move = {.from = corner_towards(attempt, attempt->from, out),
                        .to = corner_towards(attempt, attempt->to, home)};
    if (!sprouts_may_join(attempt->game, move.from, move.to) &&
        !mend_cramped_end(attempt, &move.from)) {
        mend_cramped_end(attempt, &move.to);
    }
    if (attempt->from == attempt->to && move.from.dart != NO_DART &&
        wobble_comes_before(dart_bearing(attempt, move.from.dart), out, home)) {
        const Polyline first = halves[0];
        halves[0] = halves[1];
        halves[1] = first;
        polyline_reverse(&halves[0]);
        polyline_reverse(&halves[1]);
    }
    return move;
}

/* Starting spots are exact, and no line comes near one, so each stands for its whole piece. */
static VertexId starting_spot_of(const Game *game, VertexId spot) {
    for (int index = game_vertex_move(game, spot); index >= 0;
         index = game_vertex_move(game, spot)) {
        spot = planar_origin(game->map, edge_dart(game->moves[index].first_edge));
    }
    return spot;
}

/* The move has been made with nothing on its left; this makes it again with the right enclosure. */
static void enclose(const StrokeAttempt *attempt, SproutsMove *move) {
    Game *game = attempt->game;
    const Drawing *drawing = attempt->tracing->drawing;
    const Corner new_spot = planar_dart_corner(game->map, edge_dart(game->map->edge_count - 1));
    g_auto(Polyline) left_bank = drawing_boundary(drawing, game->map, new_spot);
    const int left_winding = ring_winding_left_of_start(&left_bank);
    game_undo(game);
    Corner boundaries[MAX_START_SPOTS];
    const int count = sprouts_free_boundaries(game, move, boundaries);
    for (int i = 0; i < count; i++) {
        const Point witness = drawing->vertices[starting_spot_of(game, boundaries[i].vertex)];
        if (ring_winding(&left_bank, witness) == left_winding) {
            vertex_set_add(&move->left, boundaries[i].vertex);
        }
    }
    sprouts_play(game, move, NULL);
}

static bool make_move(const StrokeAttempt *attempt, const Stroke *stroke) {
    Polyline halves[2];
    stroke_halves(stroke, halves);
    SproutsMove move = find_corners(attempt, halves);
    const bool closes = sprouts_move_closes(attempt->game, &move);
    if (!sprouts_play(attempt->game, &move, attempt->problem)) {
        polyline_clear(&halves[0]);
        polyline_clear(&halves[1]);
        return blame_spot(attempt, attempt->to);
    }
    drawing_add_vertex(attempt->tracing->drawing, stroke->spot.point);
    drawing_add_edge(attempt->tracing->drawing, &halves[0]);
    drawing_add_edge(attempt->tracing->drawing, &halves[1]);
    if (closes) {
        enclose(attempt, &move);
    }
    return true;
}

bool sprouts_draw(Game *game, Tracing *tracing, const DrawnStroke *drawn, Refusal *refusal,
                  Problem *problem) {
    VertexId spots[STRETCH_COUNT] = {[STRETCH_MIDDLE] = game->map->vertex_count};
    g_auto(Polyline) line = stroke_snap(drawn, tracing->drawing, game->rules.reach, spots);
    const StrokeAttempt attempt = {
        game, tracing, refusal, problem, spots[STRETCH_START], spots[STRETCH_END]};
    if (!check_ends(&attempt, &line) || !check_extent(&attempt, &line)) {
        refusal_add_line(refusal, &line);
        return false;
    }
    g_autoptr(Stroke) stroke = stroke_new(&line, drawn, spots, game_wobble_radius(&game->rules));
    if (!stroke_check_crossings(stroke, tracing->moves, refusal, problem) ||
        !check_room(&attempt, stroke) || !make_move(&attempt, stroke)) {
        refusal_add_line(refusal, &stroke->line);
        return false;
    }
    g_ptr_array_add(tracing->moves, g_steal_pointer(&stroke));
    return true;
}
