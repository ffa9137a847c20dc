/* Dotted lines for a pupil to judge: legal ones, and ones with a single plain fault. */
#include "games/sprouts/drawn.h"
#include "games/sprouts/look/lesson/easel.h"
#include "games/sprouts/look/lesson/lesson.h"
#include "print/figure/vec.h"

enum { LINE_TRIES = 300, ROUTE_TRIES = 5, ARC_STEPS = 48 };

/* In units. */
#define LEAST_LINE 24.0
#define LEAST_LOOP 34.0
#define MOST_LINE 95.0
#define CROSSING_FROM_SPOTS 7.5
#define CLEAR_OF_INK 5.0
/* How far an arc may stand off the straight line, as a share of that line. */
#define MOST_BULGE 0.4
/* Near a crossing or an end, lines must part by this share of the distance from it. */
#define PARTING 0.6
/* A loop's area, as a share of that of a circle as long. */
#define LEAST_ROUNDNESS 0.8

static Corner any_corner(const PlanarMap *map, Random *random) {
    Corner corner = planar_first_corner(map, random_below(random, map->vertex_count));
    for (int turns = random_below(random, 2 * SPOT_LIVES); turns > 0; turns--) {
        corner = planar_clockwise_corner(map, corner);
    }
    return corner;
}

/* A line that crosses nothing, with whatever fault is wanted at its second end only: a pupil's true
 * answer could otherwise be marked wrong. */
static Game *after_clear_line(const Game *game, Fault fault, Random *random) {
    const SproutsMove move = {any_corner(game->map, random), any_corner(game->map, random), {{0}}};
    const bool have_lives = sprouts_check_ends(game, move.from.vertex, move.to.vertex, NULL);
    if (planar_corner_face(game->map, move.from) != planar_corner_face(game->map, move.to) ||
        have_lives != (fault == FAULT_NONE) || sprouts_spot_lives(game, move.from.vertex) == 0 ||
        (move.from.vertex == move.to.vertex && !corner_equal(move.from, move.to))) {
        return NULL;
    }
    Game *after = game_copy(game);
    sprouts_place(after, &move);
    return after;
}

/* A line that minds nothing in its way: an arc between two spots that have the lives for it. */
static Polyline blind_arc(const Game *game, const Drawing *drawing, Random *random) {
    const VertexId from = random_below(random, drawing->vertex_count);
    const VertexId to = random_below(random, drawing->vertex_count);
    Polyline arc = {0};
    if (from == to || !sprouts_check_ends(game, from, to, NULL)) {
        return arc;
    }
    const Vec start = point_in_units(drawing->vertices[from]);
    const Vec end = point_in_units(drawing->vertices[to]);
    const Vec side = vec_left((Vec){end.x - start.x, end.y - start.y});
    const double bulge = random_between(random, -MOST_BULGE, MOST_BULGE);
    for (int i = 0; i <= ARC_STEPS; i++) {
        const double share = (double)i / ARC_STEPS;
        const double out = 4 * bulge * share * (1 - share);
        const Vec at = vec_add(vec_mix(start, end, share), (Vec){out * side.x, out * side.y});
        polyline_add(&arc, point_from_units(at.x, at.y));
    }
    return arc;
}

static double distance_to_ink(const Drawing *drawing, Point point) {
    const Vec at = point_in_units(point);
    double least = INFINITY;
    for (EdgeId edge = 0; edge < drawing->edge_count; edge++) {
        const Point nearest = polyline_place_nearest(&drawing->edges[edge], point).point;
        least = fmin(least, vec_distance(point_in_units(nearest), at));
    }
    for (VertexId spot = 0; spot < drawing->vertex_count; spot++) {
        least = fmin(least, vec_distance(point_in_units(drawing->vertices[spot]), at));
    }
    return least;
}

/* It meets just one line, squarely and away from any spot, and keeps clear of all else. */
static bool crosses_plainly(const Drawing *drawing, const Polyline *line, Point crossing) {
    const Vec at = point_in_units(crossing);
    for (VertexId spot = 0; spot < drawing->vertex_count; spot++) {
        if (vec_distance(point_in_units(drawing->vertices[spot]), at) < CROSSING_FROM_SPOTS) {
            return false;
        }
    }
    for (int i = 1; i + 1 < line->count; i++) {
        const Vec here = point_in_units(line->points[i]);
        const double from_ends = fmin(vec_distance(here, point_in_units(line->points[0])),
                                      vec_distance(here, point_in_units(polyline_last(line))));
        const double least = PARTING * fmin(vec_distance(here, at), from_ends);
        if (distance_to_ink(drawing, line->points[i]) < fmin(CLEAR_OF_INK, least)) {
            return false;
        }
    }
    return true;
}

static bool is_shapely(const Polyline *line) {
    const double length = polyline_length_units(line);
    double twice_area = 0;
    for (int i = 1; i < line->count; i++) {
        const Vec from = point_in_units(line->points[i - 1]);
        const Vec to = point_in_units(line->points[i]);
        twice_area += from.x * to.y - from.y * to.x;
    }
    const bool is_loop = point_equal(line->points[0], polyline_last(line));
    return length >= (is_loop ? LEAST_LOOP : LEAST_LINE) && length <= MOST_LINE &&
           (!is_loop || 2 * G_PI * fabs(twice_area) >= LEAST_ROUNDNESS * length * length);
}

/* The answer is the referee's: a line is kept only if it is judged as the brief asks. */
static bool is_judged(LiveGame *live, const Polyline *line, Fault wanted, Refusal *verdict) {
    static const ProblemCode CODES[] = {[FAULT_NONE] = PROBLEM_NONE,
                                        [FAULT_CROSSING] = PROBLEM_CROSSING,
                                        [FAULT_NO_LIVES] = PROBLEM_NO_LIVES};
    g_autoptr(GArray) points = g_array_new(FALSE, FALSE, sizeof(Point));
    g_array_append_vals(points, line->points, (guint)line->count);
    g_auto(Problem) fault = {0};
    refusal_clear(verdict);
    if (live_draw(live, &(DrawnStroke){.points = points}, verdict, &fault)) {
        live_undo(live, 1, NULL);
    }
    if (!verdict->lines) {
        refusal_add_line(verdict, line);
    }
    verdict->has_point = wanted == FAULT_CROSSING;
    return fault.code == CODES[wanted] &&
           (wanted != FAULT_CROSSING || crosses_plainly(live_drawing(live), line, verdict->point));
}

/* Empty when these ends will not do, or there is no room. Counts the routes that it tries. */
static Polyline clear_line(const LiveGame *easel, Fault fault, Random *random, int *routes) {
    g_autoptr(Game) after = after_clear_line(live_game(easel), fault, random);
    g_autoptr(Drawing) drawn = after ? easel_route(after, live_drawing(easel)) : NULL;
    *routes += after != NULL;
    return drawn ? easel_line(drawn, &after->moves[after->move_count - 1]) : (Polyline){0};
}

static bool find_line(Task *task, const Brief *brief, Workshop *workshop) {
    const Fault fault = (Fault)MAX(brief->bounds[MEASURE_FAULT].least, FAULT_NONE);
    g_autoptr(LiveGame) easel = task->game->move_count > 0 && task_lay_out(task)
                                    ? easel_new(task->game, task->drawing)
                                    : NULL;
    int routes = 0;
    for (int i = 0; easel && i < LINE_TRIES && routes < ROUTE_TRIES; i++) {
        g_auto(Polyline) line = fault == FAULT_CROSSING
                                    ? blind_arc(task->game, live_drawing(easel), &workshop->random)
                                    : clear_line(easel, fault, &workshop->random, &routes);
        if (line.count > 0 && is_shapely(&line) && is_judged(easel, &line, fault, &task->verdict)) {
            drawing_free(task->drawing);
            task->drawing = drawing_copy(live_drawing(easel));
            task->measures[MEASURE_FAULT] = (int)fault;
            return true;
        }
    }
    return false;
}

static Demand demand(const Task *task) {
    return demand_of(task->game->move_count, 2, 2);
}

const TaskKind SPROUTS_LINES = {
    .game = GAME_SPROUTS,
    .propose = propose_sprouts,
    .solve = find_line,
    .usual = {[MEASURE_SPOTS] = {3, 3}, [MEASURE_MOVES] = {3, 3}},
    .wording = "Judge one line in a game of {moves move}",
    .demand = demand,
    .slide =
        "::: solution\nIs the dotted line allowed?\n::: reveal\n"
        "::: if fault = \"none\"\n**Yes.**\n:::\n"
        "::: if fault = \"crossing\"\n**No.** It crosses a line.\n:::\n"
        "::: if fault = \"no-lives\"\n**No.** Spot {{fault_spot}} has no room for it.\n:::\n:::"};
