#include "support/test.h"

#include "base/random.h"
#include "print/figure/curves.h"

#define TOLERANCE 0.025

enum { STEPS = 200 };

static double distance_to_line(Vec point, const GArray *line) {
    double least = INFINITY;
    for (guint i = 1; i < line->len; i++) {
        least = fmin(least, vec_segment_distance(point, g_array_index(line, Vec, i - 1),
                                                 g_array_index(line, Vec, i)));
    }
    return least;
}

/* Neither strays from the other, wherever it is looked at. Returns how many curves it took. */
static guint assert_followed(const GArray *line) {
    g_autoptr(GArray) curves = curves_fit(line, TOLERANCE);
    g_autoptr(GArray) inked = g_array_new(FALSE, FALSE, sizeof(Vec));
    for (guint i = 0; i < curves->len; i++) {
        for (int step = 0; step <= STEPS; step++) {
            Vec at = curve_point(&g_array_index(curves, Curve, i), (double)step / STEPS);
            assert_true(distance_to_line(at, line) < 1.5 * TOLERANCE);
            g_array_append_val(inked, at);
        }
    }
    for (guint i = 0; i < line->len; i++) {
        assert_true(distance_to_line(g_array_index(line, Vec, i), inked) < 1.1 * TOLERANCE);
    }
    return curves->len;
}

TEST(a_circle_takes_a_few_curves) {
    g_autoptr(GArray) line = g_array_new(FALSE, FALSE, sizeof(Vec));
    for (int i = 0; i <= 120; i++) {
        Vec at = vec_around((Vec){30, 30}, 20, 2 * G_PI * i / 120);
        g_array_append_val(line, at);
    }
    assert_true(assert_followed(line) <= 6);
}

TEST(corners_long_strides_and_repeated_points_are_followed) {
    Random random = random_new(1, 0);
    for (int trial = 0; trial < 40; trial++) {
        g_autoptr(GArray) line = g_array_new(FALSE, FALSE, sizeof(Vec));
        Vec at = {0, 0};
        double heading = 0;
        for (int i = 0; i < 2 + trial; i++) {
            g_array_append_val(line, at);
            heading += random_below(&random, 8) == 0 ? 2.5 : 0.02 * random_below(&random, 6);
            at = vec_around(at, 0.02 * pow(random_below(&random, 7), 3), heading);
        }
        assert_followed(line);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_circle_takes_a_few_curves),
        cmocka_unit_test(corners_long_strides_and_repeated_points_are_followed),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
