#include "press/render/inks.h"
#include "press/text/text.h"
#include "support/printed.h"

static const RenderOptions PRESS = {.dpi = 300, .copies = 1, .press = true};

static Scene *new_poster(void) {
    Scene *scene = scene_new(100, 50);
    g_autoptr(Path) wall = path_new();
    path_rect(wall, (Rect){0, 0, 100, 50}, 0);
    Paint paint = paint_radial((Vec){0, 25}, (Vec){0, 25}, 100);
    paint_add_stop(&paint, 0, colour_hex(0xb3202c));
    paint_add_stop(&paint, 1, colour_hex(0x1c4fa0));
    scene_fill(scene, wall, paint);
    return scene;
}

TEST(boxes_are_set_and_the_page_must_not_be_scaled) {
    g_autoptr(Scratch) scratch = scratch_new();
    g_autoptr(Scene) scene = new_poster();
    printed_write_scene(scratch, "a.pdf", scene, &PRESS);
    assert_sound_pdf(scratch, "a.pdf");
    assert_runs(scratch, "pdfinfo -box a.pdf | tr -s ' '");
    assert_contains(scratch->out, "TrimBox: 28.35 28.35 311.81 170.08");
    assert_contains(scratch->out, "BleedBox: 19.84 19.84 320.31 178.58");
    assert_contains(scratch->out, "MediaBox: 0.00 0.00 340.16 198.43");
    assert_runs(scratch, "grep -a '/PrintScaling /None' a.pdf && grep -a '/ShadingType 3' a.pdf");
}

static bool is_inked(const Pixels *pixels, double x, double y) {
    return colour_difference(pixels_colour_at(pixels, (Vec){x, y}), colour_grey(1)) > 0.05;
}

TEST(a_background_bleeds_three_millimetres_even_when_placed_and_clipped) {
    g_autoptr(Scratch) scratch = scratch_new();
    g_autoptr(Scene) poster = new_poster();
    g_autoptr(Scene) scene = scene_new(50, 25);
    scene_place_clipped(scene, poster, (Vec){0, 0}, 0.5, (Rect){0, 0, 50, 25});
    printed_write_scene(scratch, "a.pdf", scene, &PRESS);
    g_autoptr(Pixels) pixels = pixels_read(scratch, "a.pdf", 1, 254);
    assert_true(is_inked(pixels, 7.3, 7.3) && is_inked(pixels, 62.7, 37.7));
    assert_false(is_inked(pixels, 6.7, 20) || is_inked(pixels, 30, 38.3));
    /* Crop marks are in line with the trim, and stop short of the bleed. */
    assert_true(is_inked(pixels, 3, 9.99) || is_inked(pixels, 3, 10.01));
    assert_true(is_inked(pixels, 59.99, 42) || is_inked(pixels, 60.01, 42));
    assert_false(is_inked(pixels, 6.5, 9.99) || is_inked(pixels, 6.5, 10.01));
}

/* Leaves the distinct colours that the file sets in scratch->out. */
static void list_colours(Scratch *scratch, Scene *scene) {
    printed_write_scene(scratch, "a.pdf", scene, &PRESS);
    assert_runs(scratch,
                "qpdf --qdf a.pdf plain.pdf && grep -aE ' (k|K|g|G|rg|RG)$' plain.pdf | sort -u");
}

TEST(text_and_lines_are_black_ink_alone) {
    g_autoptr(Scratch) scratch = scratch_new();
    g_autoptr(Scene) scene = scene_new(50, 25);
    text_draw(scene, "Lacuna", text_style(FONT_BOOK, 12), (Vec){5, 10}, ALIGN_LEFT);
    scene_stroke_circle(scene, (Vec){30, 12}, 8, (Colour){0.18, 0.2, 0.22, 1}, (Pen){.width = 0.3});
    scene_fill_circle(scene, (Vec){30, 12}, 2, colour_grey(0.75));
    list_colours(scratch, scene);
    assert_string_equal(scratch->out, "0 0 0 .25 k\n0 0 0 .8 K\n0 0 0 1 K\n0 0 0 1 k\n");
    assert_runs(scratch, "grep -a '/OPM 1' plain.pdf");
}

TEST(there_is_no_colour_space_but_cmyk) {
    g_autoptr(Scratch) scratch = scratch_new();
    g_autoptr(Scene) scene = new_poster();
    scene_fill_circle(scene, (Vec){30, 12}, 5, colour_with_alpha(colour_hex(0xb9770e), 0.5));
    list_colours(scratch, scene);
    assert_true(g_regex_match_simple("^(([.0-9]+ ){4}[kK]\n){2}$", scratch->out, 0, 0));
    assert_runs(scratch, "grep -aoE '/(Device|Cal|ICC|Lab)[A-Za-z]*' plain.pdf | sort -u");
    assert_string_equal(scratch->out, "/DeviceCMYK\n");
}

TEST(no_colour_takes_more_ink_than_paper_can_dry) {
    for (unsigned i = 0; i < 6 * 6 * 6; i++) {
        Inks inks = inks_matching(colour_hex(0x33 * (i / 36 << 16 | i / 6 % 6 << 8 | i % 6)));
        double total = 0;
        for (int ink = 0; ink < INK_COUNT; ink++) {
            assert_true(inks.amounts[ink] >= 0 && inks.amounts[ink] <= 1);
            total += inks.amounts[ink];
        }
        assert_true(total <= 3.0001);
    }
    Inks white = inks_matching(colour_grey(1));
    assert_memory_equal(&white, &(Inks){0}, sizeof white);
}

TEST(coloured_text_is_solid_black_or_bare_paper) {
    g_autoptr(Scratch) scratch = scratch_new();
    g_autoptr(Scene) scene = scene_new(60, 25);
    TextStyle amber = text_style(FONT_HEADING, 60);
    amber.colour = colour_hex(0xb9770e);
    scene_fill_rect(scene, (Rect){30, 0, 30, 25}, 3, colour_grey(0.2));
    text_draw_centred(scene, "I", amber, (Vec){15, 12});
    text_draw_centred(scene, "I", amber, (Vec){45, 12});
    list_colours(scratch, scene);
    assert_string_equal(scratch->out, "0 0 0 .8 k\n0 0 0 0 k\n0 0 0 1 K\n0 0 0 1 k\n");
    g_autoptr(Pixels) pixels = pixels_read(scratch, "a.pdf", 1, 150);
    assert_true(pixels_colour_at(pixels, (Vec){25, 22}).red < 0.2);
    assert_true(pixels_colour_at(pixels, (Vec){55, 22}).red > 0.98);
}

/* Cyan ink takes all the red from white paper, so the red that is left shows how clear it is. */
static void assert_fades(Paint paint) {
    static const double ALPHAS[] = {0.2, 0.9, 0, 0.5, 0.3};
    g_autoptr(Scratch) scratch = scratch_new();
    g_autoptr(Scene) scene = scene_new(120, 20);
    g_autoptr(Path) area = path_new();
    path_rect(area, (Rect){1, 1, 118, 18}, 0);
    for (int i = 0; i < 5; i++) {
        paint_add_stop(&paint, i / 4.0, colour_with_alpha(colour_hex(0x00aeef), ALPHAS[i]));
    }
    scene_fill(scene, area, paint);
    list_colours(scratch, scene);
    assert_runs(scratch, "grep -aoE '/(Device|Cal|ICC|Lab)[A-Za-z]*' plain.pdf | sort -u");
    assert_string_equal(scratch->out, "/DeviceCMYK\n");
    g_autoptr(Pixels) pixels = pixels_read(scratch, "a.pdf", 1, 100);
    for (int i = 0; i < 5; i++) {
        double midway = i < 4 ? (ALPHAS[i] + ALPHAS[i + 1]) / 2 : ALPHAS[i];
        assert_float_equal(pixels_colour_at(pixels, (Vec){30 + 20 * i, 20}).red, 1 - midway, 0.05);
    }
}

TEST(a_fade_keeps_its_alpha_with_no_grey_mask) {
    assert_fades(paint_radial((Vec){10, 10}, (Vec){10, 10}, 80));
    assert_fades(paint_radial((Vec){10, 10}, (Vec){30, 10}, 60));
}

TEST(a_board_takes_one_plate_and_glass_no_other_colour_space) {
    g_autoptr(Scratch) scratch = scratch_new();
    assert_runs(scratch, "leadlight board lacuna --press -o a.pdf && qpdf --qdf a.pdf plain.pdf && "
                         "grep -aE ' [kK]$' plain.pdf | cut -d ' ' -f 1-3 | sort -u");
    assert_string_equal(scratch->out, "0 0 0\n");
    assert_runs(scratch,
                "echo '1+ 1(2)1' | leadlight art - --press -o b.pdf && qpdf --qdf b.pdf - | "
                "grep -aoE '/(Device|Cal|ICC|Lab)[A-Za-z]*| (g|G|rg|RG)$' | sort -u");
    assert_string_equal(scratch->out, "/DeviceCMYK\n");
}

TEST(a_deep_blue_stays_deep) {
    Inks inks = inks_matching(colour_hex(0x1546c8));
    assert_true(inks.amounts[INK_CYAN] > 0.95 && inks.amounts[INK_MAGENTA] > 0.75);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(boxes_are_set_and_the_page_must_not_be_scaled),
        cmocka_unit_test(a_background_bleeds_three_millimetres_even_when_placed_and_clipped),
        cmocka_unit_test(text_and_lines_are_black_ink_alone),
        cmocka_unit_test(there_is_no_colour_space_but_cmyk),
        cmocka_unit_test(no_colour_takes_more_ink_than_paper_can_dry),
        cmocka_unit_test(coloured_text_is_solid_black_or_bare_paper),
        cmocka_unit_test(a_fade_keeps_its_alpha_with_no_grey_mask),
        cmocka_unit_test(a_board_takes_one_plate_and_glass_no_other_colour_space),
        cmocka_unit_test(a_deep_blue_stays_deep),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
