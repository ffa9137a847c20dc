/* Drawing a Sprouts move for a player who names it. */
#include "engine/route/router.h"

#include "games/sprouts/notation.h"
#include "games/sprouts/readings.h"

/* In units. */
static const double RANGE = 16;
static const double LEAST_HALF = 9;
static const double LEAST_LOOP_HALF = 28;

static Drawing *draw(Commission *commission) {
    const Game *game = commission->game;
    g_autofree double *clearances = g_new(double, game->map->vertex_count);
    for (VertexId spot = 0; spot < game->map->vertex_count; spot++) {
        clearances[spot] = coord_units(game->rules.clearance);
    }
    Settling settling = {.range = RANGE,
                         .clearances = clearances,
                         .apart = coord_units(MAX(game->rules.reach, game->rules.clearance))};
    if (!commission_adds_move(commission)) {
        return draft_eased(commission, settling);
    }
    const SproutsMove move = sprouts_last_move(game);
    vertex_set_add(&settling.ends, move.from.vertex);
    vertex_set_add(&settling.ends, move.to.vertex);
    settling.least_length = fmax(move.from.vertex == move.to.vertex ? LEAST_LOOP_HALF : LEAST_HALF,
                                 coord_units(game->rules.min_length));
    return draft_stroke(commission, &(Errand){move.from, move.to, &move.left}, settling);
}

/* The earlier moves are drawn, so none of them is in doubt: only their ends matter here. */
static bool find_readings(const Game *game, const WrittenMove *written, Readings *readings,
                          Problem *problem) {
    g_autofree WrittenMove *moves = g_new(WrittenMove, game->move_count + 1);
    for (int index = 0; index < game->move_count; index++) {
        const Move *made = &game->moves[index];
        moves[index] =
            (WrittenMove){.from = {.spot = planar_origin(game->map, edge_dart(made->first_edge))},
                          .to = {.spot = planar_target(game->map, edge_dart(made->first_edge + 1))},
                          .made = made->vertex,
                          .has_list = true};
    }
    moves[game->move_count] = *written;
    if (misfit_count_countable(game->rules.spots, moves, game->move_count + 1, problem) <=
        game->move_count) {
        return false;
    }
    readings_find(game, written, readings);
    return readings->count > 0 || misfit_explain(game, moves, problem);
}

static bool check_one_meaning(const Game *game, const WrittenMove *written,
                              const Readings *readings, Problem *problem) {
    if (sprouts_text_means(game, written, &readings->each[0].move)) {
        return true;
    }
    problem_set(problem, PROBLEM_AMBIGUOUS, "that line can be drawn in ways that play differently");
    for (int i = 0; i < readings->count && readings->each[i].rank == readings->each[0].rank; i++) {
        g_autofree char *text = sprouts_exact_move_text(game, &readings->each[i].move);
        problem_append(problem, "%s %s", i == 0 ? "; write" : " or", text);
    }
    return false;
}

static void *read_typed(const Game *game, const Entry *typed, Hand hand G_GNUC_UNUSED,
                        Refusal *refusal, Problem *problem) {
    const WrittenMove *written = typed->move;
    Readings readings;
    if (find_readings(game, written, &readings, problem) &&
        check_one_meaning(game, written, &readings, problem)) {
        return g_memdup2(&readings.each[0].move, sizeof(SproutsMove));
    }
    for (VertexId spot = 0; refusal && spot < game->map->vertex_count; spot++) {
        if (spot == written->from.spot || spot == written->to.spot) {
            vertex_set_add(&refusal->vertices, spot);
        }
    }
    return NULL;
}

static char *line_text(const Game *game, const OpenLine *line, const VertexSet *left) {
    return sprouts_exact_move_text(game, &(SproutsMove){line->from, line->to, *left});
}

static const LineWording WORDING = {"spot", "spots", line_text};

/* Where both sides of a spot are in one region, its lines tell them apart. */
static void describe_end(const PlanarMap *map, Corner end, GString *words) {
    g_string_append_printf(words, "spot %d", end.vertex + 1);
    if (planar_degree(map, end.vertex) == 2 &&
        planar_face(map, end.dart) == planar_face(map, dart_twin(end.dart))) {
        g_string_append_printf(words, " (on the left of its line to %d)",
                               planar_target(map, end.dart) + 1);
    }
}

static bool has_two_regions(const PlanarMap *map, Corner end) {
    return planar_corner_face(map, end) !=
           planar_corner_face(map, planar_clockwise_corner(map, end));
}

static OpenLine open_line(const PlanarMap *map, const SproutsMove *move) {
    g_autoptr(GString) words =
        g_string_new(move->from.vertex == move->to.vertex ? "A loop on " : "From ");
    describe_end(map, move->from, words);
    if (move->from.vertex != move->to.vertex) {
        describe_end(map, move->to, g_string_append(words, " to "));
    }
    if (has_two_regions(map, move->from) && has_two_regions(map, move->to)) {
        VertexSet others = planar_face_vertices(map, planar_corner_face(map, move->from));
        VertexSet ends = {0};
        vertex_set_add(&ends, move->from.vertex);
        vertex_set_add(&ends, move->to.vertex);
        vertex_set_subtract(&others, &ends);
        g_autofree char *names = vertex_set_count(&others) > 0
                                     ? choices_name_vertices(&WORDING, &others)
                                     : g_strdup("no other spot");
        g_string_append_printf(words, ", in the region that touches %s", names);
    }
    OpenLine line = {.from = move->from, .to = move->to};
    g_strlcpy(line.words, words->str, sizeof line.words);
    return line;
}

static void list(const Game *game, const VertexSet *ends, int most, GArray *choices) {
    const int count = vertex_set_count(ends);
    g_autoptr(GArray) all = sprouts_open_lines(game);
    g_autoptr(GArray) lines = g_array_new(FALSE, FALSE, sizeof(OpenLine));
    for (guint i = 0; i < all->len; i++) {
        const SproutsMove *move = &g_array_index(all, SproutsMove, i);
        if (vertex_set_has(ends, move->from.vertex) && vertex_set_has(ends, move->to.vertex) &&
            count == (move->from.vertex == move->to.vertex ? 1 : 2)) {
            const OpenLine line = open_line(game->map, move);
            g_array_append_val(lines, line);
        }
    }
    choices_add_lines(game, lines, &WORDING, most, choices);
}

const Router SPROUTS_ROUTER = {.draw = draw, .read = read_typed, .list = list, .most_count = 20};
