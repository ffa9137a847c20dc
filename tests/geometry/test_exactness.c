#include "support/test.h"

#include "base/random.h"
#include "engine/geometry/line_index.h"
#include "engine/geometry/predicates.h"

#include <string.h>

static Point at(int x, int y) {
    return (Point){(Coord)x * COORDS_PER_GRID_STEP, (Coord)y * COORDS_PER_GRID_STEP};
}

TEST(touching_counts_and_a_hair_apart_does_not) {
    const Segment diagonal = {at(0, 0), at(100000, 99999)};
    assert_true(segments_meet(diagonal, (Segment){at(100000, 99999), at(100000, 0)}));
    assert_false(segments_meet(diagonal, (Segment){at(1, 1), at(0, 5)}));
    assert_true(segments_meet(diagonal, (Segment){at(1, 1), at(5, 0)}));
    const Segment level = {at(0, 0), at(10, 0)};
    assert_true(segments_overlap(level, (Segment){at(20, 0), at(9, 0)}));
    assert_true(segments_meet(level, (Segment){at(20, 0), at(10, 0)}));
    assert_false(segments_overlap(level, (Segment){at(20, 0), at(10, 0)}));
    assert_false(segments_meet(level, (Segment){at(20, 0), at(11, 0)}));
    assert_true(segments_meet(level, (Segment){at(-5, 0), at(15, 0)}));
}

TEST(distances_and_discs_are_exact_at_their_edge) {
    const Segment slope = {at(0, 0), at(80000, 60000)};
    assert_false(segment_nearer_than(slope, at(4000 - 1200, 3000 + 1600), at(2000, 0).x));
    assert_true(segment_nearer_than(slope, at(4000 - 1200, 3000 + 1599), at(2000, 0).x));
    const Segment across = {at(2000, 0), at(2000, 100000)};
    assert_true(segments_meet_only_in(slope, across, (Disc){at(0, 0), at(2500, 0).x}));
    assert_false(segments_meet_only_in(slope, across, (Disc){at(0, 0), at(2499, 0).x}));
}

TEST(chaikin_keeps_the_ends_and_is_not_rounded) {
    const Point corner[] = {at(0, 0), at(1, 0), at(1, 1)};
    g_auto(Polyline) line = polyline_chaikin(corner, 3);
    assert_int_equal(line.count, 24);
    assert_true(point_equal(line.points[0], corner[0]));
    assert_true(point_equal(line.points[1], (Point){1, 0}));
    assert_true(point_equal(polyline_last(&line), corner[2]));
}

/* A short walk on a coarse grid, so that overlaps and shared corners are common. */
static Polyline wander(Random *random) {
    Polyline line = {0};
    const int stride = 1 + random_below(random, 6);
    const int count = 2 + random_below(random, 60);
    int x = random_below(random, 30);
    int y = random_below(random, 30);
    do {
        polyline_add(&line, at(x, y));
        x += random_below(random, 2 * stride + 1) - stride;
        y += random_below(random, 2 * stride + 1) - stride;
    } while (line.count < count);
    return line;
}

static bool list_contact(const Contact *contact, void *list) {
    g_string_append_printf(list, "%d/%d ", contact->own_index, contact->other_index);
    return true;
}

static char *all_pairs(const Polyline *own, const Polyline *other) {
    GString *list = g_string_new(NULL);
    for (int i = 0; i + 1 < own->count; i++) {
        for (int j = 0; j < (own == other ? i : other->count - 1); j++) {
            const Segment a = polyline_segment(own, i);
            const Segment b = polyline_segment(other, j);
            if (own == other && j + 1 == i ? segments_overlap(a, b) : segments_meet(a, b)) {
                g_string_append_printf(list, "%d/%d ", i, j);
            }
        }
    }
    return g_string_free(list, FALSE);
}

TEST(the_index_finds_just_what_testing_all_pairs_does) {
    int lines_that_meet = 0;
    for (int seed = 0; seed < 2000; seed++) {
        Random random = random_new(seed, 0);
        g_auto(Polyline) own = wander(&random);
        g_auto(Polyline) other = wander(&random);
        g_autoptr(LineIndex) own_index = line_index_new(&own);
        g_autoptr(LineIndex) other_index = line_index_new(&other);
        const bool with_itself = seed % 2 == 0;
        g_autoptr(GString) found = g_string_new(NULL);
        line_index_find_contact(own_index, with_itself ? own_index : other_index, list_contact,
                                found, NULL);
        g_autofree char *wanted = all_pairs(&own, with_itself ? &own : &other);
        assert_string_equal(found->str, wanted);
        lines_that_meet += wanted[0] != '\0';
        int near = own.count - 2;
        int first_near = -1;
        for (; near >= 0; near--) {
            first_near = segment_nearer_than(polyline_segment(&own, near), other.points[0], 200)
                             ? near
                             : first_near;
        }
        assert_int_equal(line_index_find_near(own_index, other.points[0], 200), first_near);
    }
    assert_in_range(lines_that_meet, 500, 1900);
}

TEST(coordinates_print_without_spare_zeros) {
    const struct {
        double units;
        const char *text;
    } cases[] = {{0, "0"}, {100, "100"}, {12.5, "12.5"}, {0.001, "0.001"}, {-3.05, "-3.05"}};
    for (size_t i = 0; i < G_N_ELEMENTS(cases); i++) {
        const UnitsText printed = coord_text(coord_from_units(cases[i].units));
        assert_string_equal(printed.text, cases[i].text);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(touching_counts_and_a_hair_apart_does_not),
        cmocka_unit_test(distances_and_discs_are_exact_at_their_edge),
        cmocka_unit_test(chaikin_keeps_the_ends_and_is_not_rounded),
        cmocka_unit_test(the_index_finds_just_what_testing_all_pairs_does),
        cmocka_unit_test(coordinates_print_without_spare_zeros),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
