#include "support/test.h"

#include "games/lacuna/look/rim.h"
#include "press/scene/transform.h"
#include "print/figure/board.h"

static void check_spread(int count, double width, double height) {
    Vec places[MAX_START_SPOTS];
    double share = sqrt(width * height / count); /* the side of each spot's fair square */
    board_spread_spots(count, width, height, places);
    for (int i = 0; i < count; i++) {
        Vec at = places[i];
        assert_true(fmin(fmin(at.x, width - at.x), fmin(at.y, height - at.y)) > 0.3 * share);
        for (int j = 0; j < i; j++) {
            assert_true(vec_distance(at, places[j]) > 0.45 * share);
        }
    }
}

TEST(any_number_of_spots_is_well_spread) {
    for (int count = 1; count <= MAX_START_SPOTS; count++) {
        check_spread(count, 190, 210);
        check_spread(count, 215, 180);
        check_spread(count, 90, 60);
    }
}

TEST(every_anchor_is_lettered_on_a5) {
    for (int anchors = MIN_ANCHORS; anchors <= MAX_ANCHORS; anchors++) {
        assert_int_equal(rim_plan(anchors, 125, true, false).letter_step, 1);
    }
}

static void check_letters(int anchors, double size) {
    Rim rim = rim_plan(anchors, size, true, false);
    g_autoptr(Scene) scene = scene_new(size, size);
    g_autoptr(GArray) boxes = g_array_new(FALSE, FALSE, sizeof(Rect));
    rim_draw(scene, &rim, (Vec){size / 2, size / 2}, size / 2 - rim.margin_mm, boxes);
    assert_int_equal(boxes->len, rim.radial ? 0 : anchors);
    for (guint i = 0; i < boxes->len; i++) {
        Rect box = g_array_index(boxes, Rect, i);
        assert_true(fmin(box.x, box.y) >= 0);
        assert_true(fmax(box.x + box.width, box.y + box.height) <= size);
        assert_false(rect_meets(box, g_array_index(boxes, Rect, (i + 1) % boxes->len)));
    }
}

TEST(letters_stay_apart_and_on_the_figure) {
    for (int anchors = MIN_ANCHORS; anchors <= 100; anchors++) {
        check_letters(anchors, 30);
        check_letters(anchors, 190);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(any_number_of_spots_is_well_spread),
        cmocka_unit_test(every_anchor_is_lettered_on_a5),
        cmocka_unit_test(letters_stay_apart_and_on_the_figure),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
