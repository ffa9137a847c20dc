/* Drawing a Brussels Sprouts move for a player who names it. Each free arm is drawn in as a stub,
 * so that the line runs from tip to tip and leaves the other arms in their own regions. */
#include "engine/route/router.h"

#include "games/brussels/cross.h"
#include "games/brussels/notation.h"
#include "games/brussels/stubs.h"

/* In units. */
static const double RANGE = 14;
static const double LEAST_HALF = 8;
static const double LEAST_LOOP_HALF = 22;

static const double MOST_DEGREES_OFF = 42;

/* The referee may yet lengthen an arm that has room, so lines that move make way for a whole one.
 */
static Drawing *draw_stubs(const Commission *commission, const Game *stubbed,
                           const CrossDarts *crosses, double *clearances) {
    const Drawing *older = commission->older;
    const double whole = coord_units(stubbed->rules.clearance);
    Drawing *drawing = drawing_copy(older);
    for (CrossArm arm = {0}; arm.cross < older->vertex_count; arm.cross++) {
        const Point centre = older->vertices[arm.cross];
        const double length = cross_arm_length(older, centre, whole);
        for (arm.letter = ARM_A; arm.letter < ARM_COUNT; arm.letter++) {
            if (dart_edge(crosses[arm.cross].darts[arm.letter]) >= older->edge_count) {
                const Vec along = cross_arm_direction(older, stubbed->rules.spots, arm);
                Polyline stub = {0};
                polyline_add(&stub, centre);
                polyline_add(&stub, cross_point(centre, vec_scale(along, length)));
                drawing_add_vertex(drawing, polyline_last(&stub));
                drawing_add_edge(drawing, &stub);
                clearances[arm.cross] = length;
            }
        }
        clearances[arm.cross] = commission->old_range > 0 ? whole : clearances[arm.cross];
    }
    return drawing;
}

static Corner tip_of(const PlanarMap *map, const CrossDarts *crosses, CrossArm arm) {
    return planar_dart_corner(map, dart_twin(crosses[arm.cross].darts[arm.letter]));
}

/* Makes the game's last move on the stubbed one, and draws it there. */
static Drawing *draw_line(const Game *game, Game *stubbed, const CrossDarts *crosses,
                          Commission *commission, Settling settling) {
    const BrusselsMove move = brussels_last_move(game);
    const Move *real = &game->moves[game->move_count - 1];
    VertexSet left = planar_face_vertices(game->map, real->first_face);
    /* Among the stubs, the new cross's number is a tip's. */
    VertexSet bar = {0};
    vertex_set_add(&bar, real->vertex);
    vertex_set_subtract(&left, &bar);
    PlanarMap *map = stubbed->map;
    const Errand errand = {tip_of(map, crosses, move.from), tip_of(map, crosses, move.to), &left};
    Move made = {.vertex = planar_add_vertex(map, planar_corner_face(map, errand.from)),
                 .edge_count = 2};
    made.first_edge =
        planar_add_edge(map, errand.from, planar_first_corner(map, made.vertex), NULL);
    planar_add_edge(map, planar_first_corner(map, made.vertex), errand.to, &left);
    game_note_move(stubbed, made);
    vertex_set_add(&settling.ends, move.from.cross);
    vertex_set_add(&settling.ends, move.to.cross);
    settling.least_length = fmax(move.from.cross == move.to.cross ? LEAST_LOOP_HALF : LEAST_HALF,
                                 coord_units(game->rules.min_length));
    return draft_stroke(commission, &errand, settling);
}

/* Rubs out the stubs, and runs a new line on from its two tips to their crosses. */
static void remove_stubs(Drawing *drawing, const Game *game, const Drawing *older) {
    if (older->vertex_count == game->map->vertex_count) {
        drawing_truncate(drawing, older->vertex_count, older->edge_count);
        return;
    }
    const Point bar = drawing->vertices[drawing->vertex_count - 1];
    Polyline halves[2];
    for (int half = 0; half < 2; half++) {
        halves[half] = polyline_copy(&drawing->edges[drawing->edge_count - 2 + half]);
    }
    const DartId first = edge_dart(older->edge_count);
    polyline_reverse(&halves[0]);
    polyline_add(&halves[0], drawing->vertices[planar_origin(game->map, first)]);
    polyline_reverse(&halves[0]);
    polyline_add(&halves[1], drawing->vertices[planar_target(game->map, first + 2)]);
    drawing_truncate(drawing, older->vertex_count, older->edge_count);
    drawing_add_vertex(drawing, bar);
    drawing_add_edge(drawing, &halves[0]);
    drawing_add_edge(drawing, &halves[1]);
}

/* How far, in degrees, a line is from its arm where the referee will look: at the edge of the cross
 * as it stood when the line was drawn. */
static double degrees_off_arm(const Drawing *drawing, const Game *game, CrossArm arm, DartId dart) {
    const Move *move = &game->moves[game_edge_move(game, dart_edge(dart))];
    Drawing then = *drawing;
    then.vertex_count = move->vertex;
    then.edge_count = move->first_edge;
    const double length =
        cross_arm_length(&then, drawing->vertices[arm.cross], coord_units(game->rules.clearance));
    g_auto(Polyline) line = polyline_copy(&drawing->edges[dart_edge(dart)]);
    if (!dart_is_forward(dart)) {
        polyline_reverse(&line);
    }
    int beyond = 0;
    return vec_turn(cross_arm_direction(drawing, game->rules.spots, arm),
                    cross_exit(&line, length, &beyond)) *
           180 / G_PI;
}

/* A starting cross whose lines have swung out of their quarters turns with them. */
static void turn_crosses(Drawing *drawing, const Game *game) {
    for (CrossArm arm = {0}; arm.cross < game->rules.spots; arm.cross++) {
        DartId darts[ARM_COUNT];
        brussels_arm_darts(game, arm.cross, darts);
        double least = INFINITY;
        double most = -INFINITY;
        for (arm.letter = ARM_A; arm.letter < ARM_COUNT; arm.letter++) {
            if (darts[arm.letter] != NO_DART) {
                const double off = degrees_off_arm(drawing, game, arm, darts[arm.letter]);
                least = fmin(least, off);
                most = fmax(most, off);
            }
        }
        if (least < -MOST_DEGREES_OFF || most > MOST_DEGREES_OFF) {
            const int turn = drawing_turn(drawing, arm.cross) + (int)lround((least + most) / 2);
            drawing_set_turn(drawing, arm.cross, (turn + 360) % 360);
        }
    }
}

static Drawing *draw(Commission *commission) {
    const Game *game = commission->game;
    const bool adds_move = commission_adds_move(commission);
    g_autoptr(Game) before = game_after(game, game->move_count - adds_move);
    g_autofree CrossDarts *crosses = g_new0(CrossDarts, before->map->vertex_count);
    g_autoptr(Game) stubbed = brussels_with_stubs(before, crosses);
    g_autofree double *clearances = g_new0(double, stubbed->map->vertex_count + 1);
    g_autoptr(Drawing) older = draw_stubs(commission, stubbed, crosses, clearances);
    if (!drawing_verify(older, stubbed->map, NULL)) {
        return NULL;
    }
    const Settling settling = {.range = RANGE, .clearances = clearances, .runs_on = true};
    Commission inner = {stubbed, older, commission->old_range, 0};
    Drawing *drawing = adds_move ? draw_line(game, stubbed, crosses, &inner, settling)
                                 : draft_eased(&inner, settling);
    commission->narrowest = inner.narrowest;
    if (drawing) {
        remove_stubs(drawing, game, commission->older);
    }
    if (drawing && commission->old_range > 0) {
        turn_crosses(drawing, game);
    }
    return drawing;
}

static void *read_typed(const Game *game, const Entry *typed, Hand hand G_GNUC_UNUSED,
                        Refusal *refusal, Problem *problem) {
    g_autoptr(LiveGame) trial = live_resume(game);
    if (!live_apply(trial, typed, refusal, problem)) {
        return NULL;
    }
    const BrusselsMove move = brussels_last_move(live_game(trial));
    return g_memdup2(&move, sizeof move);
}

static char *line_text(const Game *game, const OpenLine *line, const VertexSet *left) {
    const BrusselsMove move = {{line->from.vertex, (ArmLetter)line->marks[0]},
                               {line->to.vertex, (ArmLetter)line->marks[1]},
                               *left};
    return brussels_move_text(&move, game->map->vertex_count);
}

static void list(const Game *game, const VertexSet *ends, int most, GArray *choices) {
    static const LineWording WORDING = {"cross", "crosses", line_text};
    const int count = vertex_set_count(ends);
    g_autoptr(GArray) arms = brussels_free_arms(game);
    g_autoptr(GArray) lines = g_array_new(FALSE, FALSE, sizeof(OpenLine));
    for (guint i = 0; i < arms->len; i++) {
        const CrossArm from = g_array_index(arms, CrossArm, i);
        for (guint j = i + 1; vertex_set_has(ends, from.cross) && j < arms->len; j++) {
            const CrossArm to = g_array_index(arms, CrossArm, j);
            if (vertex_set_has(ends, to.cross) && count == (from.cross == to.cross ? 1 : 2) &&
                brussels_check_ends(game, from, to, NULL)) {
                OpenLine line = {.from = brussels_arm_corner(game, from),
                                 .to = brussels_arm_corner(game, to),
                                 .marks = {(int)from.letter, (int)to.letter}};
                g_snprintf(line.words, sizeof line.words, "From arm %s to arm %s",
                           brussels_arm_name(from).text, brussels_arm_name(to).text);
                g_array_append_val(lines, line);
            }
        }
    }
    choices_add_lines(game, lines, &WORDING, most, choices);
}

const Router BRUSSELS_ROUTER = {.draw = draw, .read = read_typed, .list = list, .most_count = 8};
