/* The kit keeps its type at 7 pt on Letter. The kit's own test sees to A4. */
#include "press/text/text.h"
#include "support/printed.h"

TEST(type_is_measured_after_any_scaling) {
    g_autoptr(Scratch) scratch = scratch_new();
    g_autoptr(Scene) label = scene_new(50, 50);
    g_autoptr(Scene) page = scene_new(100, 100);
    scene_begin_transform(label, (Vec){10, 10}, 1, 1);
    text_draw(label, "Shrunk", text_style(FONT_BOOK, 10), (Vec){0, 0}, ALIGN_LEFT);
    scene_end(label);
    text_draw(page, "Plain", text_style(FONT_BOOK, 8), (Vec){10, 80}, ALIGN_LEFT);
    scene_place(page, label, (Vec){0, 0}, 0.65);
    printed_write_scene(scratch, "small.pdf", page, NULL);
    int number = 0;
    assert_float_equal(pdf_least_type_pt(scratch, "small.pdf", &number), 6.5, 0.01);
    assert_int_equal(number, 1);
}

TEST(the_kit_is_legible_on_letter_paper) {
    g_autoptr(Scratch) scratch = scratch_new();
    assert_runs(scratch, "leadlight kit --dpi 10 --paper letter");
    assert_folder_is_legible(scratch, "out");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(type_is_measured_after_any_scaling),
        cmocka_unit_test(the_kit_is_legible_on_letter_paper),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
