/* The measures, on drawings simple enough to measure with a ruler. */
#include "engine/layout/roominess.h"
#include "engine/record/reader.h"
#include "support/test.h"

static const Roominess UNLIMITED = {200, 200, 200, 200, 0, 0};

static Roominess measure_text(const char *text, const Roominess *enough) {
    g_autoptr(Record) record = record_from_text("game.json", text, NULL);
    assert_true(record_is_legal(record));
    g_autoptr(Drawing) drawing = record_own_drawing(record);
    const Game *game = record->game;
    int anchors = game->rules.kind == GAME_LACUNA ? game->rules.anchors : 0;
    return roominess_measure(drawing, game->map, anchors, drawing_outside(drawing, game->map),
                             enough);
}

/* A loop round a box of 50 by 20, and a straight line 5 below it. All is doubled when measured. */
static const char BOX[] =
    "{\"game\": \"sprouts\", \"spots\": [[10, 10], [20, 35], [50, 35]], \"moves\": ["
    "{\"stroke\": [[10, 10], [60, 10], [60, 30], [10, 30], [10, 10]]},"
    "{\"stroke\": [[20, 35], [50, 35]]}]}";

TEST(sprouts_is_measured_as_if_it_filled_the_board) {
    Roominess room = measure_text(BOX, &UNLIMITED);
    assert_float_equal(room.gap, 10, 0.001);
    assert_float_equal(room.fork, 3 * G_SQRT2, 0.001);
    assert_float_equal(room.apart, 2 * hypot(10, 5), 0.001);
    assert_float_equal(room.pocket, 20, 0.11);
    assert_float_equal(room.angle_degrees, 90, 0.001);
    assert_float_equal(room.bend_degrees, 90, 0.001);
}

TEST(the_rim_counts_in_lacuna) {
    Roominess room =
        measure_text("{\"game\": \"lacuna\", \"anchors\": 4, \"tokens\": {\"2\": 1}, \"moves\": ["
                     "{\"node\": [50, 50], \"strands\": [{\"to\": \"A\"}, {\"to\": \"C\"}]}]}",
                     &UNLIMITED);
    assert_float_equal(room.gap, 50, 0.02);
    assert_float_equal(room.apart, 50, 0.001);
    assert_float_equal(room.pocket, 25, 0.06);
    assert_float_equal(room.angle_degrees, 89.1, 0.6);
    assert_float_equal(room.bend_degrees, 0, 0.001);
}

TEST(distances_stop_at_enough) {
    Roominess room = measure_text(BOX, &(Roominess){4, 5, 6, 7, 0, 0});
    assert_float_equal(room.gap, 4, 0.001);
    assert_float_equal(room.fork, 3 * G_SQRT2, 0.001);
    assert_float_equal(room.apart, 6, 0.001);
    assert_float_equal(room.pocket, 7, 0.001);
}

TEST(the_score_is_the_worst_figure) {
    const Roominess goal = {4, 2, 8, 2, 60, 30};
    assert_float_equal(roominess_score(&goal, &goal), 1, 1e-9);
    assert_float_equal(roominess_score(&(Roominess){9, 9, 6, 9, 90, 10}, &goal), 0.75, 1e-9);
    assert_float_equal(roominess_score(&(Roominess){9, 9, 9, 9, 90, 36}, &goal), 0.8, 1e-6);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(sprouts_is_measured_as_if_it_filled_the_board),
        cmocka_unit_test(the_rim_counts_in_lacuna),
        cmocka_unit_test(distances_stop_at_enough),
        cmocka_unit_test(the_score_is_the_worst_figure),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
