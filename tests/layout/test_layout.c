#include "games.h"

#include "engine/layout/disc.h"
#include "engine/layout/layout.h"
#include "engine/layout/roominess.h"
#include "engine/record/reader.h"
#include "games/lacuna/anchors.h"

static const Roominess PLENTY = {20, 20, 100, 20, 0, 0};

static int anchors_of(const Game *game) {
    return game->rules.kind == GAME_LACUNA ? game->rules.anchors : 0;
}

static void assert_on_grid_in_disc(Point point) {
    assert_int_equal(point.x % COORDS_PER_GRID_STEP, 0);
    assert_int_equal(point.y % COORDS_PER_GRID_STEP, 0);
    assert_true(vec_length(centred_from_point(point)) < DISC_RADIUS);
}

/* Lays a game out, and checks all that holds for any game. */
static Drawing *drawn(const Game *game) {
    Drawing *drawing = layout_game(game, NULL);
    assert_non_null(drawing);
    assert_true(drawing_verify(drawing, game->map, NULL));
    int anchors = anchors_of(game);
    for (VertexId vertex = 0; vertex < drawing->vertex_count; vertex++) {
        if (vertex < anchors) {
            assert_true(point_equal(drawing->vertices[vertex], anchor_point(vertex, anchors)));
        } else {
            assert_on_grid_in_disc(drawing->vertices[vertex]);
        }
    }
    for (EdgeId edge = anchors; edge < drawing->edge_count; edge++) {
        for (int index = 1; index < drawing->edges[edge].count - 1; index++) {
            assert_on_grid_in_disc(drawing->edges[edge].points[index]);
        }
    }
    return drawing;
}

/* Frees the game. */
static Roominess room_of(Game *game, const Roominess *enough) {
    g_autoptr(Drawing) drawing = drawn(game);
    Roominess room = roominess_measure(drawing, game->map, anchors_of(game),
                                       drawing_outside(drawing, game->map), enough);
    game_free(game);
    return room;
}

static void assert_roomy(RuleSet rules, int games, Roominess goal) {
    int met = 0;
    for (int seed = 0; seed < games; seed++) {
        Roominess room = room_of(random_game(rules, seed), &goal);
        assert_true(roominess_score(&room, &goal) >= 0.8);
        met += roominess_score(&room, &goal) >= 1;
    }
    assert_true(met >= 0.95 * games);
}

TEST(finished_games_have_the_room_that_the_manual_promises) {
    RuleSet quick;
    assert_true(rules_built_in("quick", &quick, NULL));
    assert_roomy(sprouts_rules(4), 20, (Roominess){6, 3, 9, 4, 70, 25});
    assert_roomy(sprouts_rules(6), 20, (Roominess){4.5, 3, 7.5, 3.2, 70, 30});
    assert_roomy(sprouts_rules(10), 8, (Roominess){3.2, 2.7, 5, 2.3, 65, 35});
    assert_roomy(sprouts_rules(20), 3, (Roominess){2.2, 2.2, 3.5, 1.4, 60, 50});
    assert_roomy(quick, 20, (Roominess){4.5, 0.8, 7, 2.3, 15, 25});
    assert_roomy(rules_default(GAME_LACUNA), 20, (Roominess){2.2, 0.6, 4.5, 1.4, 12, 40});
}

TEST(every_position_from_the_empty_board_on_is_drawn) {
    const RuleSet rules[] = {sprouts_rules(1), sprouts_rules(2), sprouts_rules(5),
                             lacuna_rules(3, 4), lacuna_rules(12, 0)};
    for (int index = 0; index < (int)G_N_ELEMENTS(rules); index++) {
        g_autoptr(Game) game = random_game(rules[index], index);
        for (int moves = 0; moves <= game->move_count; moves++) {
            Roominess room = room_of(game_after(game, moves), &PLENTY);
            assert_true(room.gap > 4.5 && room.apart > 7);
        }
    }
}

TEST(untouched_spots_are_evenly_spread) {
    for (int spots = 2; spots <= MAX_START_SPOTS; spots = spots * 5 / 2) {
        RuleSet rules = sprouts_rules(spots);
        assert_true(room_of(sprouts_new(&rules), &PLENTY).apart > 0.75 * sqrt(DISC_AREA / spots));
    }
}

TEST(the_same_game_always_gives_the_same_drawing) {
    const RuleSet rules[] = {sprouts_rules(5), lacuna_rules(12, 0)};
    for (size_t index = 0; index < G_N_ELEMENTS(rules); index++) {
        g_autoptr(Game) game = random_game(rules[index], 1);
        g_autoptr(Game) copy = game_copy(game);
        g_autoptr(Drawing) first = drawn(game);
        g_autoptr(Drawing) second = drawn(copy);
        for (EdgeId edge = 0; edge < first->edge_count; edge++) {
            assert_int_equal(first->edges[edge].count, second->edges[edge].count);
            assert_memory_equal(first->edges[edge].points, second->edges[edge].points,
                                sizeof(Point) * (size_t)first->edges[edge].count);
        }
    }
}

static Vec first_step(const Drawing *drawing, const PlanarMap *map, EdgeId edge, VertexId from) {
    DartId dart = edge_dart(edge) + (planar_origin(map, edge_dart(edge)) != from);
    return vec_minus(centred_from_point(drawing_dart_point(drawing, dart, 1)),
                     centred_from_point(drawing->vertices[from]));
}

TEST(a_move_runs_smoothly_through_its_spot_or_node) {
    for (int seed = 0; seed < 8; seed++) {
        g_autoptr(Game) game = random_game(seed % 2 ? sprouts_rules(5) : lacuna_rules(12, 2), seed);
        g_autoptr(Drawing) drawing = drawn(game);
        for (const Move *move = game->moves; move < game->moves + game->move_count; move++) {
            Vec back = first_step(drawing, game->map, move->first_edge, move->vertex);
            Vec on = first_step(drawing, game->map, move->first_edge + 1, move->vertex);
            assert_true(move->edge_count > 2 || fabs(vec_turn(back, on)) > G_PI * 170 / 180);
        }
    }
}

TEST(sprouts_fills_its_window) {
    enum { SECTORS = 8 };
    for (int seed = 0; seed < 8; seed++) {
        g_autoptr(Game) game = random_game(sprouts_rules(3 + seed % 4), seed);
        g_autoptr(Drawing) drawing = drawn(game);
        for (int sector = 0; sector < SECTORS; sector++) {
            Vec direction = vec_bearing(2 * G_PI * sector / SECTORS);
            double reach = 0;
            for (EdgeId edge = 0; edge < drawing->edge_count; edge++) {
                const Polyline *line = &drawing->edges[edge];
                for (int index = 0; index < line->count; index++) {
                    reach =
                        fmax(reach, vec_dot(direction, centred_from_point(line->points[index])));
                }
            }
            assert_true(reach > 0.7 * DISC_RADIUS);
        }
    }
}

TEST(nested_loops_share_the_radius_evenly) {
    g_autoptr(Game) game = nested_loops(MAX_START_SPOTS);
    g_autoptr(Drawing) drawing = drawn(game);
    for (VertexId spot = 1; spot < MAX_START_SPOTS; spot++) {
        double apart = vec_length(centred_from_point(drawing->vertices[spot])) -
                       vec_length(centred_from_point(drawing->vertices[spot - 1]));
        assert_float_equal(fabs(apart), DISC_RADIUS / MAX_START_SPOTS, 0.01);
    }
}

TEST(a_tall_stack_of_lenses_swells_across_the_disc) {
    g_autoptr(Game) game = lens_stack(MAX_ANCHORS, 1, MAX_TOKENS);
    g_autoptr(Drawing) drawing = drawn(game);
    assert_true(centred_from_point(drawing->vertices[MAX_ANCHORS]).y < -0.4 * DISC_RADIUS);
}

TEST(stacks_are_blended_among_other_moves) {
    Game *game = fan(8);
    add_lenses(game, 2, 3, 30);
    add_lenses(game, 0, 5, 7);
    assert_true(room_of(game, &PLENTY).gap > 0.3);
}

TEST(large_games_are_relaxed_and_not_left_as_first_sketches) {
    const Roominess enough = {2, 2, 3, 1, 0, 0};
    assert_true(room_of(random_game(sprouts_rules(50), 0), &enough).gap > 1.3);
    assert_true(room_of(linked_loops(30), &enough).gap > 0.5);
    assert_true(room_of(random_game(lacuna_rules(120, 0), 0), &enough).gap > 0.25);
    assert_true(room_of(chain(100), &enough).gap > 1.5);
    assert_true(room_of(star(60), &enough).bend_degrees < 10);
}

TEST(a_drawn_record_keeps_its_own_lines) {
    g_autoptr(Record) record =
        record_from_text("game.json",
                         "{\"game\": \"sprouts\", \"spots\": [[3, 5], [23, 5]],"
                         " \"moves\": [{\"stroke\": [[3, 5], [13, 9], [23, 5]]}]}",
                         NULL);
    g_autoptr(GArray) warnings = problem_list_new();
    g_autoptr(Drawing) drawing = layout_record(record, warnings, NULL);
    assert_true(point_equal(drawing->vertices[2], point_from_units(13, 9)));
    assert_int_equal(warnings->len, 0);
}

TEST(a_written_record_is_laid_out_without_a_warning) {
    g_autoptr(Record) record = record_from_text("game.txt", "2+ 1(3)2 1(4)2", NULL);
    g_autoptr(GArray) warnings = problem_list_new();
    g_autoptr(Drawing) drawing = layout_record(record, warnings, NULL);
    assert_true(drawing_verify(drawing, record->game->map, NULL));
    assert_int_equal(warnings->len, 0);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(finished_games_have_the_room_that_the_manual_promises),
        cmocka_unit_test(every_position_from_the_empty_board_on_is_drawn),
        cmocka_unit_test(untouched_spots_are_evenly_spread),
        cmocka_unit_test(the_same_game_always_gives_the_same_drawing),
        cmocka_unit_test(a_move_runs_smoothly_through_its_spot_or_node),
        cmocka_unit_test(sprouts_fills_its_window),
        cmocka_unit_test(nested_loops_share_the_radius_evenly),
        cmocka_unit_test(a_tall_stack_of_lenses_swells_across_the_disc),
        cmocka_unit_test(stacks_are_blended_among_other_moves),
        cmocka_unit_test(large_games_are_relaxed_and_not_left_as_first_sketches),
        cmocka_unit_test(a_drawn_record_keeps_its_own_lines),
        cmocka_unit_test(a_written_record_is_laid_out_without_a_warning),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
