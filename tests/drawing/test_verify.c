#include "support/faces.h"
#include "support/test.h"

#include "support/records.h"

/* A loop on spot 1 round spot 2, and a line from spot 3 to spot 1's new neighbour. */
static Record *example(void) {
    return replayed(
        "{'game': 'sprouts', 'spots': [[20, 50], [40, 50], [90, 50], [90, 90]], 'moves': ["
        "{'stroke': [[20, 50], [20, 20], [60, 20], [60, 80], [20, 80], [20, 50]]},"
        "{'stroke': [[60, 50], [90, 50]]}]}");
}

static ProblemCode fault_of(const Record *record) {
    g_auto(Problem) problem = {0};
    drawing_verify(record->strokes, record->game->map, &problem);
    return problem.code;
}

TEST(a_true_drawing_passes_and_knows_its_faces) {
    g_autoptr(Record) record = example();
    const PlanarMap *map = record->game->map;
    assert_int_equal(fault_of(record), PROBLEM_NONE);
    assert_int_equal(drawing_outside(record->strokes, map), map->vertices[3].face);
    assert_int_equal(drawing_face_at(record->strokes, map, point_from_units(30, 20.001)),
                     map->vertices[1].face);
    assert_int_equal(drawing_face_at(record->strokes, map, point_from_units(10, 20)),
                     map->vertices[3].face);
}

TEST(a_spot_in_the_wrong_region_or_on_a_line_fails) {
    g_autoptr(Record) record = example();
    record->strokes->vertices[3] = point_from_units(30, 30);
    assert_int_equal(fault_of(record), PROBLEM_CROSSING);
    record->strokes->vertices[3] = point_from_units(70, 50);
    assert_int_equal(fault_of(record), PROBLEM_CROSSING);
}

TEST(a_mirror_image_fails) {
    g_autoptr(Record) record = example();
    for (EdgeId edge = 0; edge < 2; edge++) {
        for (int i = 0; i < record->strokes->edges[edge].count; i++) {
            Point *point = &record->strokes->edges[edge].points[i];
            point->y = BOARD_SIDE - point->y;
        }
    }
    assert_int_equal(fault_of(record), PROBLEM_CROSSING);
}

TEST(crossing_lines_and_loose_ends_fail) {
    g_autoptr(Record) record = example();
    record->strokes->edges[0].points[2] = point_from_units(95, 85);
    assert_int_equal(fault_of(record), PROBLEM_CROSSING);
    record->strokes->edges[0].points[0].x++;
    assert_int_equal(fault_of(record), PROBLEM_OFF_SPOT);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_true_drawing_passes_and_knows_its_faces),
        cmocka_unit_test(a_spot_in_the_wrong_region_or_on_a_line_fails),
        cmocka_unit_test(a_mirror_image_fails),
        cmocka_unit_test(crossing_lines_and_loose_ends_fail),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
