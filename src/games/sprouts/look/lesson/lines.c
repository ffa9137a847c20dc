/* Dotted lines for a pupil to judge: legal ones, and ones with a single plain fault. */
#include "games/sprouts/drawn.h"
#include "games/sprouts/look/lesson/easel.h"
#include "games/sprouts/look/lesson/lesson.h"
#include "print/figure/vec.h"

enum { LINE_TRIES = 150, ROUTE_TRIES = 5 };

/* In units. */
#define LEAST_LINE 24.0
#define LEAST_LOOP 34.0
#define MOST_LINE 95.0
#define CROSSING_FROM_SPOTS 7.5
#define CLEAR_OF_CROSSED 4.5
/* Near a crossing, the lines must part by this share of the distance from it. */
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

/* A line that was open before the last move, and is drawn as if that had not been made. Those that
 * the move has fenced off are sure to cross it. */
static Game *after_blind_line(const Game *game, bool only_fenced, Random *random) {
    g_autoptr(Game) before = game_after(game, game->move_count - 1);
    g_autoptr(GArray) lines = sprouts_open_lines(before);
    const SproutsMove *move =
        &g_array_index(lines, SproutsMove, random_below(random, (int)lines->len));
    const bool is_fenced =
        planar_corner_face(game->map, move->from) != planar_corner_face(game->map, move->to);
    return sprouts_check_ends(game, move->from.vertex, move->to.vertex, NULL) &&
                   (is_fenced || !only_fenced)
               ? live_game_after(before, move)
               : NULL;
}

static double distance_to(const Polyline *line, Point point) {
    return vec_distance(point_in_units(polyline_place_nearest(line, point).point),
                        point_in_units(point));
}

/* It meets the last line once, squarely and away from any spot. */
static bool crosses_plainly(const LiveGame *live, const Polyline *line, Point crossing) {
    const Game *game = live_game(live);
    const Drawing *drawing = live_drawing(live);
    const Vec at = point_in_units(crossing);
    g_auto(Polyline) crossed = easel_line(drawing, &game->moves[game->move_count - 1]);
    for (VertexId spot = 0; spot < drawing->vertex_count; spot++) {
        if (vec_distance(point_in_units(drawing->vertices[spot]), at) < CROSSING_FROM_SPOTS) {
            return false;
        }
    }
    for (int i = 0; i <= (int)MOST_LINE; i++) {
        const Point point = polyline_place_along(line, i / MOST_LINE).point;
        const Vec here = point_in_units(point);
        const double from_ends = fmin(vec_distance(here, point_in_units(line->points[0])),
                                      vec_distance(here, point_in_units(polyline_last(line))));
        const double least = PARTING * fmin(vec_distance(here, at), from_ends);
        if (distance_to(&crossed, point) < fmin(CLEAR_OF_CROSSED, least) - 0.01) {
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
           (wanted != FAULT_CROSSING || crosses_plainly(live, line, verdict->point));
}

static bool try_line(Task *task, LiveGame *easel, const Game *after, Fault fault) {
    g_autoptr(Drawing) drawn = easel_route(after, live_drawing(easel));
    if (!drawn) {
        return false;
    }
    g_auto(Polyline) line = easel_line(drawn, &after->moves[after->move_count - 1]);
    return is_shapely(&line) && is_judged(easel, &line, fault, &task->verdict);
}

static bool find_line(Task *task, const Brief *brief, Workshop *workshop) {
    const Game *game = task->game;
    const Fault fault = (Fault)MAX(brief->bounds[MEASURE_FAULT].least, FAULT_NONE);
    g_autoptr(LiveGame) easel = NULL;
    int routes = 0;
    for (int i = 0; i < LINE_TRIES && routes < ROUTE_TRIES && game->move_count > 0; i++) {
        g_autoptr(Game) after = fault == FAULT_CROSSING
                                    ? after_blind_line(game, i < LINE_TRIES / 2, &workshop->random)
                                    : after_clear_line(game, fault, &workshop->random);
        if (!after) {
            continue;
        }
        if (routes++ == 0 && (!task_lay_out(task) || !(easel = easel_new(game, task->drawing)))) {
            return false;
        }
        if (try_line(task, easel, after, fault)) {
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
