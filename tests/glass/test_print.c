/* The glass in what else we print: the rulebook's cover and Lacuna's tokens. */
#include "press/scene/transform.h"
#include "support/printed.h"

TEST(only_a_print_shops_cover_is_dark_and_it_bleeds) {
    g_autoptr(Scratch) scratch = scratch_new();
    scratch_write(scratch, "book.md", "# A short book\n");
    assert_runs(scratch, "b='leadlight rulebook brussels --template book.md --paper a5' && "
                         "$b -o desk.pdf && $b --press -o shop.pdf");
    g_autoptr(Pixels) desk = pixels_read(scratch, "desk.pdf", 1, 30);
    g_autoptr(Pixels) shop = pixels_read(scratch, "shop.pdf", 1, 30);
    assert_true(pixels_margin_mm(desk) > 8);
    /* The trim is 10 mm in from the sheet's edge. */
    const Vec in_bleed[] = {{8.5, 100}, {159.5, 100}, {80, 8.5}, {80, 221.5}};
    for (size_t i = 0; i < G_N_ELEMENTS(in_bleed); i++) {
        assert_true(pixels_colour_at(shop, in_bleed[i]).green < 0.2);
    }
}

/* The box round the amber roundels, which are set evenly about each face and each back. */
static Rect amber_box(const Pixels *pixels) {
    Rect box = RECT_NOTHING;
    for (int i = 0; i < pixels->width * pixels->height; i++) {
        const int x = i % pixels->width, y = i / pixels->width;
        if (colour_difference(pixels_colour(pixels, x, y), colour_hex(0xf8cc50)) < 0.02) {
            box =
                rect_union(box, (Rect){x / pixels->pixels_per_mm, y / pixels->pixels_per_mm, 0, 0});
        }
    }
    return box;
}

TEST(backs_lie_behind_their_faces_and_tell_no_value) {
    g_autoptr(Scratch) scratch = scratch_new();
    for (int is_wide = 0; is_wide < 2; is_wide++) {
        assert_runs(scratch,
                    "t='leadlight tokens --duplex %s' && $t --tokens 4x2 -o a.pdf && "
                    "$t --tokens '2x1 3x1' -o b.pdf && pdftoppm -r 30 -f 2 -l 2 a.pdf > a.ppm && "
                    "pdftoppm -r 30 -f 2 -l 2 b.pdf | cmp - a.ppm",
                    is_wide ? "--landscape" : "");
        g_autoptr(Pixels) front = pixels_read(scratch, "a.pdf", 1, 100);
        g_autoptr(Pixels) back = pixels_read(scratch, "a.pdf", 2, 100);
        const Vec sheet = pdf_page_size_mm(scratch, "a.pdf", 1);
        const Vec faces = rect_centre(amber_box(front)), backs = rect_centre(amber_box(back));
        assert_float_equal(is_wide ? backs.x : sheet.x - backs.x, faces.x, 0.5);
        assert_float_equal(is_wide ? sheet.y - backs.y : backs.y, faces.y, 0.5);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(only_a_print_shops_cover_is_dark_and_it_bleeds),
        cmocka_unit_test(backs_lie_behind_their_faces_and_tell_no_value),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
