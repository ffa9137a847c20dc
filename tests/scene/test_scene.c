#include "press/scene/replay.h"
#include "support/margins.h"
#include "support/test.h"

#include <math.h>

static void assert_rect(Rect actual, Rect expected) {
    assert_float_equal(actual.x, expected.x, 1e-4);
    assert_float_equal(actual.y, expected.y, 1e-4);
    assert_float_equal(actual.width, expected.width, 1e-4);
    assert_float_equal(actual.height, expected.height, 1e-4);
}

TEST(arcs_keep_to_their_circle_and_run_either_way) {
    for (int way = -1; way <= 1; way += 2) {
        g_autoptr(Path) path = path_new();
        path_arc(path, (Vec){0, 0}, 100, 0, way * 4.0);
        int count = 0;
        const PathStep *steps = path_steps(path, &count);
        assert_int_equal(count, 4);
        assert_true(steps[1].to.y * way > 0);
        for (int i = 1; i < count; i++) {
            const Vec *handles = steps[i].handles;
            double x = steps[i - 1].to.x + 3 * (handles[0].x + handles[1].x) + steps[i].to.x;
            double y = steps[i - 1].to.y + 3 * (handles[0].y + handles[1].y) + steps[i].to.y;
            assert_float_equal(hypot(x, y) / 8, 100, 0.03);
        }
    }
}

TEST(only_square_cornered_boxes_are_rectangles) {
    g_autoptr(Path) square = path_new();
    g_autoptr(Path) rounded = path_new();
    g_autoptr(Path) kite = path_new();
    path_rect(square, (Rect){1, 2, 3, 4}, 0);
    path_rect(rounded, (Rect){1, 2, 3, 4}, 1);
    const Vec corners[] = {{0, 0}, {2, 0}, {3, 3}, {0, 2}};
    for (int i = 0; i < 4; i++) {
        path_line(kite, corners[i]);
    }
    path_close(kite);
    assert_true(path_is_rect(square));
    assert_false(path_is_rect(rounded));
    assert_false(path_is_rect(kite));
    assert_rect(path_bounds(rounded), (Rect){1, 2, 3, 4});
}

TEST(a_transform_scales_then_turns_then_moves) {
    Transform transform = transform_new((Vec){10, 20}, 2, G_PI_2);
    assert_rect(transform_rect(transform, (Rect){1, 0, 2, 1}), (Rect){8, 22, 2, 4});
    Transform still = transform_join(transform_inverse(transform), transform);
    assert_rect(transform_rect(still, (Rect){1, 0, 2, 1}), (Rect){1, 0, 2, 1});
}

TEST(ink_bounds_allow_for_pens_children_and_clips) {
    g_autoptr(Scene) child = scene_new(10, 10);
    assert_true(scene_ink_bounds(child).width < 0);
    scene_line(child, (Vec){1, 1}, (Vec){9, 1}, colour_grey(0), (Pen){.width = 2});
    assert_rect(scene_ink_bounds(child), (Rect){0, 0, 10, 2});
    g_autoptr(Scene) page = scene_new(100, 100);
    scene_place_clipped(page, child, (Vec){50, 50}, 3, (Rect){0, 0, 60, 100});
    assert_rect(scene_ink_bounds(page), (Rect){50, 50, 10, 6});
}

static void count_fill(void *count, const Op *op, Transform to_page G_GNUC_UNUSED) {
    *(int *)count += op->kind == OP_FILL;
}

static int fills_seen(const Scene *scene, const Rect *window) {
    int count = 0;
    scene_replay(scene, TRANSFORM_NONE, &(Visitor){count_fill, NULL, &count, window, NULL});
    return count;
}

TEST(a_replay_skips_what_lies_outside_its_window) {
    g_autoptr(Scene) dot = scene_new(2, 2);
    scene_fill_circle(dot, (Vec){1, 1}, 1, colour_grey(0));
    g_autoptr(Scene) page = scene_new(100, 100);
    for (int i = 0; i < 10; i++) {
        scene_place(page, dot, (Vec){0, 10 * i}, 2);
    }
    assert_int_equal(fills_seen(page, NULL), 10);
    assert_int_equal(fills_seen(page, &(Rect){0, 23, 100, 10}), 2);
}

TEST(numbers_that_are_not_finite_draw_nothing) {
    g_autoptr(Scene) scene = scene_new(10, 10);
    scene_fill_circle(scene, (Vec){NAN, 1}, 1, colour_grey(0));
    scene_begin_transform(scene, (Vec){0, 0}, 0, 0);
    scene_fill_circle(scene, (Vec){1, 1}, 1, colour_grey(0));
    scene_end(scene);
    assert_int_equal(fills_seen(scene, NULL), 0);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(arcs_keep_to_their_circle_and_run_either_way),
        cmocka_unit_test(only_square_cornered_boxes_are_rectangles),
        cmocka_unit_test(a_transform_scales_then_turns_then_moves),
        cmocka_unit_test(ink_bounds_allow_for_pens_children_and_clips),
        cmocka_unit_test(a_replay_skips_what_lies_outside_its_window),
        cmocka_unit_test(numbers_that_are_not_finite_draw_nothing),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
