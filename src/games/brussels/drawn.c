#include "games/brussels/drawn.h"

#include "games/brussels/cross.h"

/* A line follows its arm this far, if it then leaves within an eighth of a turn. Any further and it
 * would have to turn back towards the cross. */
static const double SHARE_ALONG_ARM = 0.65;

/* Shorter arms than this are lost in the record's grid, and are not straightened. */
static const double LEAST_ARM_UNITS = 0.02;

/* One stroke on its way through the referee. */
typedef struct {
    Game *game;
    const Drawing *drawing;
    Refusal *refusal;
    Problem *problem;
    CrossArm ends[2];
} LineAttempt;

static double arm_length(const LineAttempt *attempt, Point centre) {
    return cross_arm_length(attempt->drawing, centre, coord_units(attempt->game->rules.clearance));
}

static bool blame_cross(const LineAttempt *attempt, VertexId cross) {
    vertex_set_add(&attempt->refusal->vertices, cross);
    attempt->refusal->has_point = true;
    attempt->refusal->point = attempt->drawing->vertices[cross];
    return false;
}

/* The cross whose disc is nearest, if that is within reach. */
static VertexId cross_near(const LineAttempt *attempt, Point end) {
    const RuleSet *rules = &attempt->game->rules;
    double least = coord_units(rules->reach + COORDS_PER_GRID_STEP);
    VertexId nearest = NO_VERTEX;
    for (VertexId cross = 0; cross < attempt->drawing->vertex_count; cross++) {
        const Point centre = attempt->drawing->vertices[cross];
        const double distance = point_distance_units(centre, end);
        const double gap = distance - coord_units(rules->clearance) < least
                               ? distance - arm_length(attempt, centre)
                               : least;
        if (gap < least) {
            least = gap;
            nearest = cross;
        }
    }
    return nearest;
}

static void add_from(Polyline *line, const Polyline *more, int first) {
    for (int i = first; i < more->count; i++) {
        polyline_add(line, more->points[i]);
    }
}

/* Makes a line run straight from its first point to where it first gets `radius` from it. */
static void straighten_start(Polyline *line, double radius) {
    if (radius < LEAST_ARM_UNITS || line->count < 2) {
        return;
    }
    g_auto(Polyline) drawn = *line;
    int beyond = 0;
    const Vec exit = cross_exit(&drawn, radius, &beyond);
    *line = (Polyline){0};
    polyline_add(line, drawn.points[0]);
    polyline_add(line, cross_point(drawn.points[0], exit));
    add_from(line, &drawn, beyond);
}

/* Leads the start of a line out of its cross, and finds the arm that it takes. */
static void start_at_cross(const LineAttempt *attempt, Polyline *line, CrossArm *arm) {
    const int crosses = attempt->game->rules.spots;
    const Point centre = attempt->drawing->vertices[arm->cross];
    const double length = arm_length(attempt, centre);
    g_auto(Polyline) joined = {0};
    polyline_add(&joined, centre);
    add_from(&joined, line, 0);
    straighten_start(&joined, length);
    polyline_clear(line);
    polyline_add(line, centre);
    const Point exit = joined.points[MIN(1, joined.count - 1)];
    arm->letter = cross_arm_towards(attempt->drawing, crosses, arm->cross, exit);
    const Vec along = cross_arm_direction(attempt->drawing, crosses, *arm);
    if (length >= LEAST_ARM_UNITS &&
        vec_dot(cross_offset(centre, exit), along) > SHARE_ALONG_ARM * length) {
        polyline_add(line, cross_point(centre, vec_scale(along, SHARE_ALONG_ARM * length)));
    }
    add_from(line, &joined, 1);
}

static bool find_ends(LineAttempt *attempt, const GArray *points, Polyline *line) {
    const Point ends[] = {g_array_index(points, Point, 0),
                          g_array_index(points, Point, points->len - 1)};
    for (int i = 0; i < 2; i++) {
        attempt->ends[i].cross = cross_near(attempt, ends[i]);
        if (attempt->ends[i].cross == NO_VERTEX) {
            problem_set(attempt->problem, PROBLEM_OFF_SPOT, "the line %s away from every arm",
                        i == 0 ? "starts" : "ends");
            return refusal_point_at(attempt->refusal, ends[i], attempt->problem);
        }
    }
    for (int i = 0; i < 2; i++) {
        start_at_cross(attempt, line, &attempt->ends[i]);
        polyline_reverse(line);
    }
    return true;
}

/* Arms in different regions are left for the crossing to show. */
static bool check_arms(const LineAttempt *attempt) {
    g_auto(Problem) fault = {0};
    brussels_check_ends(attempt->game, attempt->ends[0], attempt->ends[1], &fault);
    if (fault.code != PROBLEM_NO_LIVES) {
        return true;
    }
    problem_copy(attempt->problem, &fault);
    DartId darts[ARM_COUNT];
    brussels_arm_darts(attempt->game, attempt->ends[0].cross, darts);
    return blame_cross(attempt, attempt->ends[darts[attempt->ends[0].letter] == NO_DART].cross);
}

static bool check_length(const LineAttempt *attempt, const Polyline *line) {
    const Coord least = MAX(attempt->game->rules.min_length, COORDS_PER_GRID_STEP);
    const Coord length = (Coord)llround(polyline_length_units(line) * COORDS_PER_UNIT);
    if (length >= least) {
        return true;
    }
    problem_set(attempt->problem, PROBLEM_TOO_SHORT,
                "the line is only %s long, and must be at least %s", coord_text(length).text,
                coord_text(least).text);
    return blame_cross(attempt, attempt->ends[1].cross);
}

static Stroke *exact_stroke(const LineAttempt *attempt, Polyline *line, const DrawnStroke *middle) {
    const VertexId crosses[STRETCH_COUNT] = {[STRETCH_START] = attempt->ends[0].cross,
                                             [STRETCH_END] = attempt->ends[1].cross,
                                             [STRETCH_MIDDLE] = attempt->drawing->vertex_count};
    return stroke_new(line, middle, crosses, 0);
}

/* The same stroke, running straight for `radius` on each side of its new cross. */
static Stroke *straighten_middle(const LineAttempt *attempt, const Stroke *stroke, double radius) {
    Polyline halves[2];
    stroke_halves(stroke, halves);
    polyline_reverse(&halves[0]);
    straighten_start(&halves[0], radius);
    straighten_start(&halves[1], radius);
    polyline_reverse(&halves[0]);
    add_from(&halves[0], &halves[1], 1);
    polyline_clear(&halves[1]);
    return exact_stroke(attempt, &halves[0],
                        &(DrawnStroke){.has_spot = true, .spot = stroke->spot.point});
}

/* A hairpin beside the new cross may be in the way, and then less is straightened. The new cross
 * keeps out of the ends' arms only in that they shrink to make room for it. */
static Stroke *place_bar(const LineAttempt *attempt, const Stroke *stroke, const GPtrArray *older) {
    const double length = arm_length(attempt, stroke->spot.point);
    for (int part = 1; part <= 16; part *= 4) {
        g_autoptr(Stroke) straight = straighten_middle(attempt, stroke, length / part);
        g_auto(Refusal) unused = {0};
        if (stroke_check_crossings(straight, older, &unused, NULL)) {
            return g_steal_pointer(&straight);
        }
    }
    g_autoptr(Stroke) plain = straighten_middle(attempt, stroke, 0);
    return stroke_check_crossings(plain, older, attempt->refusal, attempt->problem)
               ? g_steal_pointer(&plain)
               : NULL;
}

static bool check_room(const LineAttempt *attempt, const Stroke *stroke) {
    const Game *game = attempt->game;
    for (VertexId cross = 0; cross < game->map->vertex_count; cross++) {
        const Point centre = attempt->drawing->vertices[cross];
        const bool is_end = cross == attempt->ends[0].cross || cross == attempt->ends[1].cross;
        if (is_end && point_equal(centre, stroke->spot.point)) {
            problem_set(attempt->problem, PROBLEM_TOO_CLOSE, "the bar is on top of cross %d",
                        cross + 1);
            return blame_cross(attempt, cross);
        }
        if (!is_end && planar_degree(game->map, cross) < ARM_COUNT &&
            line_index_find_near(stroke->index, centre, game->rules.clearance) >= 0 &&
            line_index_find_near(stroke->index, centre,
                                 coord_from_units(arm_length(attempt, centre)) -
                                     MIN(game->rules.clearance, COORDS_PER_GRID_STEP)) >= 0) {
            vertex_set_add(&attempt->refusal->vertices, cross);
            problem_set(attempt->problem, PROBLEM_TOO_CLOSE,
                        "the line runs through the arms of cross %d", cross + 1);
            return refusal_point_at(attempt->refusal,
                                    polyline_place_nearest(&stroke->line, centre).point,
                                    attempt->problem);
        }
    }
    return true;
}

/* The move has been made with nothing on its left; this makes it again with the right enclosure. */
static void enclose(Game *game, const Drawing *drawing, BrusselsMove *move) {
    const Corner new_cross = planar_dart_corner(game->map, edge_dart(game->map->edge_count - 1));
    g_auto(Polyline) left_bank = drawing_boundary(drawing, game->map, new_cross);
    game_undo(game);
    Corner pieces[MAX_START_CROSSES];
    const int count = brussels_free_pieces(game, move, pieces);
    for (int i = 0; i < count; i++) {
        if (ring_winding(&left_bank, drawing->vertices[pieces[i].vertex]) ==
            ring_winding_left_of_start(&left_bank)) {
            vertex_set_add(&move->left, pieces[i].vertex);
        }
    }
    brussels_play(game, move, NULL);
}

static bool make_move(const LineAttempt *attempt, Tracing *tracing, const Stroke *stroke) {
    BrusselsMove move = {.from = attempt->ends[0], .to = attempt->ends[1]};
    if (!brussels_play(attempt->game, &move, attempt->problem)) {
        return blame_cross(attempt, move.to.cross);
    }
    Polyline halves[2];
    stroke_halves(stroke, halves);
    drawing_add_vertex(tracing->drawing, stroke->spot.point);
    drawing_add_edge(tracing->drawing, &halves[0]);
    drawing_add_edge(tracing->drawing, &halves[1]);
    enclose(attempt->game, tracing->drawing, &move);
    return true;
}

bool brussels_draw(Game *game, Tracing *tracing, const DrawnStroke *drawn, Refusal *refusal,
                   Problem *problem) {
    LineAttempt attempt = {game, tracing->drawing, refusal, problem, {{0}}};
    g_auto(Polyline) line = {0};
    for (guint i = 0; i < drawn->points->len; i++) {
        polyline_add(&line, g_array_index(drawn->points, Point, i));
    }
    if (!find_ends(&attempt, drawn->points, &line) || !check_length(&attempt, &line) ||
        !check_arms(&attempt) ||
        !stroke_check_on_board(&line, COORDS_PER_GRID_STEP, refusal, problem)) {
        refusal_add_line(refusal, &line);
        return false;
    }
    g_autoptr(Stroke) whole = exact_stroke(&attempt, &line, drawn);
    g_autoptr(Stroke) stroke = place_bar(&attempt, whole, tracing->moves);
    if (!stroke || !check_room(&attempt, stroke) || !make_move(&attempt, tracing, stroke)) {
        refusal_add_line(refusal, &whole->line);
        return false;
    }
    g_ptr_array_add(tracing->moves, g_steal_pointer(&stroke));
    return true;
}
