/* Sprouts positions to count things on, and dotted lines to judge. */
#include "engine/play/play.h"
#include "games/sprouts/endings.h"
#include "games/sprouts/look/lesson/lesson.h"
#include "games/sprouts/look/lesson/route.h"

enum { LINE_TRIES = 150, ROUTE_TRIES = 6, LEAST_LINE_UNITS = 24, MOST_LINE_UNITS = 95 };

Game *propose_sprouts(const Brief *brief, Workshop *workshop) {
    Random *random = &workshop->random;
    RuleSet rules = workshop->rules[GAME_SPROUTS];
    rules.spots = bounds_pick(brief->bounds[MEASURE_SPOTS], random);
    rules.misere = brief->bounds[MEASURE_MISERE].least > 0;
    const int moves = brief->bounds[MEASURE_FINISHED].least > 0
                          ? G_MAXINT
                          : bounds_pick(brief->bounds[MEASURE_MOVES], random);
    g_autoptr(Game) start = game_new(&rules);
    return play_at_random(start, moves, random);
}

static bool point_out_ending(Task *task, const Brief *brief G_GNUC_UNUSED,
                             Workshop *workshop G_GNUC_UNUSED) {
    if (game_is_over(task->game)) {
        const SproutsCensus census = sprouts_census(task->game);
        task->points_out = true;
        task->ringed = census.survivors;
        task->boxed = census.pharisees;
    }
    return true;
}

const TaskKind SPROUTS_BOARDS = {.game = GAME_SPROUTS,
                                 .propose = propose_sprouts,
                                 .solve = point_out_ending,
                                 .usual = {[MEASURE_SPOTS] = {3, 3}, [MEASURE_MOVES] = {4, 4}},
                                 .stated = 1U << MEASURE_SPOTS | 1U << MEASURE_MOVES |
                                           1U << MEASURE_PIECES};

typedef struct {
    LiveGame *live;
    Fault wanted;
    Refusal *verdict;
} Hearing;

/* The answer is the referee's: a line is kept only if it is judged as the brief asks. */
static bool hear_line(const DrawnStroke *stroke, void *context) {
    static const ProblemCode CODES[] = {[FAULT_NONE] = PROBLEM_NONE,
                                        [FAULT_CROSSING] = PROBLEM_CROSSING,
                                        [FAULT_NO_LIVES] = PROBLEM_NO_LIVES};
    const Hearing *hearing = context;
    g_auto(Polyline) line = {0};
    for (guint i = 0; i < stroke->points->len; i++) {
        polyline_add(&line, g_array_index(stroke->points, Point, i));
    }
    refusal_clear(hearing->verdict);
    const double length = polyline_length_units(&line);
    if (length < LEAST_LINE_UNITS || length > MOST_LINE_UNITS) {
        return false;
    }
    g_auto(Problem) fault = {0};
    if (live_draw(hearing->live, stroke, hearing->verdict, &fault)) {
        live_undo(hearing->live, 1, NULL);
    }
    if (fault.code != CODES[hearing->wanted]) {
        return false;
    }
    if (!hearing->verdict->lines) {
        refusal_add_line(hearing->verdict, &line);
    }
    return true;
}

static Corner any_corner(const PlanarMap *map, Random *random) {
    Corner corner = planar_first_corner(map, random_below(random, map->vertex_count));
    for (int turns = random_below(random, 2 * SPOT_LIVES); turns > 0; turns--) {
        corner = planar_clockwise_corner(map, corner);
    }
    return corner;
}

static bool edge_touches(const PlanarMap *map, EdgeId edge, VertexId spot) {
    return planar_origin(map, edge_dart(edge)) == spot ||
           planar_target(map, edge_dart(edge)) == spot;
}

/* A line must have just the one fault, or a pupil's true answer could be marked wrong. One that
 * hooks round its own spot to cross a line there is hard to read. */
static bool ends_suit(const Game *game, Corner from, Corner to, EdgeId across, Fault fault) {
    const PlanarMap *map = game->map;
    const FaceId first = planar_corner_face(map, from);
    const FaceId second = planar_corner_face(map, to);
    const bool have_lives = sprouts_check_ends(game, from.vertex, to.vertex, NULL);
    if (fault == FAULT_CROSSING) {
        return have_lives && !edge_touches(map, across, from.vertex) &&
               !edge_touches(map, across, to.vertex) &&
               first == planar_face(map, edge_dart(across)) &&
               second == planar_face(map, dart_twin(edge_dart(across)));
    }
    if (fault == FAULT_NO_LIVES && sprouts_spot_lives(game, from.vertex) == 0) {
        return false;
    }
    return first == second && have_lives == (fault == FAULT_NONE);
}

static bool find_line(Task *task, const Brief *brief, Workshop *workshop) {
    Random *random = &workshop->random;
    const Game *game = task->game;
    const Fault fault = (Fault)MAX(brief->bounds[MEASURE_FAULT].least, FAULT_NONE);
    g_autoptr(Easel) easel = NULL;
    int routes = 0;
    for (int i = 0; i < LINE_TRIES && routes < ROUTE_TRIES && game->move_count > 0; i++) {
        const Corner from = any_corner(game->map, random);
        const Corner to = any_corner(game->map, random);
        const EdgeId across =
            fault == FAULT_CROSSING ? random_below(random, game->map->edge_count) : -1;
        if (!ends_suit(game, from, to, across, fault)) {
            continue;
        }
        if (routes++ == 0 && (!task_lay_out(task) || !(easel = easel_new(game, task->drawing)))) {
            return false;
        }
        if (easel_route(easel, from, to, across, hear_line,
                        &(Hearing){easel->live, fault, &task->verdict})) {
            drawing_free(task->drawing);
            task->drawing = drawing_copy(live_drawing(easel->live));
            task->measures[MEASURE_FAULT] = (int)fault;
            task->verdict.has_point = fault == FAULT_CROSSING;
            return true;
        }
    }
    return false;
}

const TaskKind SPROUTS_LINES = {.game = GAME_SPROUTS,
                                .propose = propose_sprouts,
                                .solve = find_line,
                                .usual = {[MEASURE_SPOTS] = {3, 3}, [MEASURE_MOVES] = {3, 3}},
                                .stated = 1U << MEASURE_SPOTS | 1U << MEASURE_MOVES};
