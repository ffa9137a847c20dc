/* Seeded random games: the theorems hold, and both forms of record give the same game back. */
#include "engine/layout/layout.h"
#include "engine/live/live.h"
#include "engine/play/play.h"
#include "engine/record/writer.h"
#include "games/brussels/cross.h"
#include "games/brussels/drawn.h"
#include "games/brussels/notation.h"
#include "support/records.h"
#include "support/test.h"

static RuleSet with_crosses(int crosses) {
    RuleSet rules = rules_named("brussels");
    rules.spots = crosses;
    return rules;
}

static Record *random_record(int crosses, int seed, int moves) {
    const RuleSet rules = with_crosses(crosses);
    Random random = random_new((uint64_t)seed, (uint64_t)crosses);
    g_autoptr(Game) start = game_new(&rules);
    return record_of_game(play_at_random(start, moves, &random), NULL, NULL);
}

/* The digest knows nothing of arms, so the moves are compared too. */
static void assert_same_game(const Record *record, const char *text) {
    assert_non_null(text);
    g_autoptr(Record) again = record_from_text("again", text, NULL);
    assert_legal(again);
    assert_true(planar_digest(again->game->map) == planar_digest(record->game->map));
    g_auto(GStrv) moves = record_move_texts(record);
    g_auto(GStrv) read = record_move_texts(again);
    assert_true(g_strv_equal((const char *const *)moves, (const char *const *)read));
    assert_int_equal(again->winner, record->winner);
}

static void assert_one_arm_to_a_region(const Game *game) {
    g_autoptr(GArray) arms = brussels_free_arms(game);
    g_autofree int *counts = g_new0(int, game->map->face_count);
    for (guint i = 0; i < arms->len; i++) {
        counts[brussels_arm_region(game, g_array_index(arms, CrossArm, i))]++;
    }
    for (FaceId region = 0; region < game->map->face_count; region++) {
        assert_int_equal(counts[region], 1);
    }
}

static void play_out(int crosses, int seed) {
    const RuleSet rules = with_crosses(crosses);
    Random random = random_new((uint64_t)seed, (uint64_t)crosses);
    g_autoptr(LiveGame) live = live_new(&rules);
    while (live_to_move(live) != NOBODY) {
        g_autofree void *move = play_choose(live_game(live), (Hand){{0}}, SKILL_RANDOM, &random);
        assert_true(live_play(live, move, NULL));
        const PlanarMap *map = live_game(live)->map;
        g_autoptr(GArray) arms = brussels_free_arms(live_game(live));
        assert_int_equal(arms->len, 4 * crosses);
        assert_int_equal(game_lives(live_game(live)), 4 * crosses);
        assert_int_equal(map->vertex_count - map->edge_count + map->face_count,
                         1 + map->piece_count);
    }
    const Game *game = live_game(live);
    assert_int_equal(game->move_count, 5 * crosses - 2);
    assert_int_equal(game_region_count(game), 4 * crosses);
    assert_one_arm_to_a_region(game);
    assert_int_equal(live_record(live)->winner, crosses % 2 ? PLAYER_FIRST : PLAYER_SECOND);
    assert_int_equal(brussels_length(&rules), game->move_count);
    assert_int_equal(brussels_winner(&rules), live_record(live)->winner);
    g_autofree char *text = record_to_notation(live_record(live));
    assert_same_game(live_record(live), text);
}

TEST(every_game_keeps_its_arms_lasts_as_long_and_reads_back_in_notation) {
    for (int seed = 0; seed < 400; seed++) {
        play_out(1 + seed % 10, seed);
    }
    play_out(MAX_START_CROSSES, 1);
}

/* Each line sets out along its arm, and the arms are at right angles. */
static void assert_square(const Game *game, const Drawing *drawing, VertexId cross) {
    DartId darts[ARM_COUNT];
    brussels_arm_darts(game, cross, darts);
    for (CrossArm arm = {cross, ARM_A}; arm.letter < ARM_COUNT; arm.letter++) {
        const Vec along = cross_arm_direction(drawing, game->rules.spots, arm);
        const CrossArm next = {cross, (arm.letter + 1) % ARM_COUNT};
        const double corner =
            vec_turn(along, cross_arm_direction(drawing, game->rules.spots, next));
        assert_true(fabs(corner - G_PI_2) < 0.02);
        if (darts[arm.letter] != NO_DART) {
            const Point line = drawing_dart_direction(drawing, darts[arm.letter]);
            assert_true(fabs(vec_turn(along, (Vec){line.x, line.y})) < 0.02);
        }
    }
}

TEST(a_layout_has_square_crosses_and_reads_back_as_a_drawn_record) {
    for (int seed = 0; seed < 25; seed++) {
        const int crosses = seed == 0 ? 12 : 1 + seed % 4;
        g_autoptr(Record) record = random_record(crosses, seed, seed % 3 ? seed / 3 : G_MAXINT);
        g_autoptr(Drawing) drawing = layout_game(record->game, NULL);
        assert_true(drawing_verify(drawing, record->game->map, NULL));
        for (VertexId cross = 0; cross < drawing->vertex_count; cross++) {
            assert_square(record->game, drawing, cross);
        }
        g_autofree char *json = record_to_json(record, drawing);
        assert_same_game(record, json);
        g_autoptr(Record) drawn = record_from_text("drawn", json, NULL);
        assert_true(drawing_verify(drawn->strokes, drawn->game->map, NULL));
        g_autofree char *twice = record_to_json(drawn, drawn->strokes);
        assert_same_game(record, twice);
    }
}

/* A shaky stroke between two points near the tips of free arms, bowed to one side. */
static void scribble(const LiveGame *live, Random *random, GArray *points) {
    const Drawing *drawing = live_drawing(live);
    g_autoptr(GArray) arms = brussels_free_arms(live_game(live));
    Vec ends[2];
    Vec handles[2];
    for (int i = 0; i < 2; i++) {
        const CrossArm arm = g_array_index(arms, CrossArm, random_below(random, (int)arms->len));
        const Point centre = drawing->vertices[arm.cross];
        const Vec along = cross_arm_direction(drawing, live_game(live)->rules.spots, arm);
        ends[i] = vec_step(cross_offset((Point){0, 0}, centre), along,
                           cross_arm_length(drawing, centre, 4) * random_between(random, 0, 1.3));
        handles[i] = vec_step(ends[i], along, random_between(random, 2, 40));
        handles[i] = vec_step(handles[i], vec_quarter_turn(along), random_between(random, -25, 25));
    }
    for (int step = 0; step <= 30; step++) {
        const Vec at = vec_bezier(ends[0], handles[0], handles[1], ends[1], step / 30.0);
        const double x = at.x + random_between(random, -0.15, 0.15);
        const Point point = point_from_units(x, at.y + random_between(random, -0.15, 0.15));
        g_array_append_val(points, point);
    }
}

TEST(whatever_strokes_are_accepted_the_drawing_is_true_to_the_map) {
    const RuleSet rules = with_crosses(3);
    const Point starts[] = {point_from_units(30, 35), point_from_units(70, 40),
                            point_from_units(48, 68)};
    int accepted = 0;
    for (int seed = 0; seed < 30; seed++) {
        Random random = random_new((uint64_t)seed, 0);
        g_autoptr(LiveGame) live = live_new_drawn(&rules, starts, NULL);
        for (int i = 0; i < 300; i++) {
            g_autoptr(GArray) points = g_array_new(FALSE, FALSE, sizeof(Point));
            scribble(live, &random, points);
            g_auto(Problem) problem = {0};
            if (live_draw(live, &(DrawnStroke){.points = points}, NULL, &problem)) {
                accepted++;
                assert_true(drawing_verify(live_drawing(live), live_game(live)->map, NULL));
            }
            /* Geometry and the map agree: a line that crosses nothing stays in one region. */
            assert_int_not_equal(problem.code, PROBLEM_NO_SHARED_REGION);
        }
        g_autofree char *json = record_to_json(live_record(live), live_drawing(live));
        assert_same_game(live_record(live), json);
    }
    assert_true(accepted > 200);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_game_keeps_its_arms_lasts_as_long_and_reads_back_in_notation),
        cmocka_unit_test(a_layout_has_square_crosses_and_reads_back_as_a_drawn_record),
        cmocka_unit_test(whatever_strokes_are_accepted_the_drawing_is_true_to_the_map),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
