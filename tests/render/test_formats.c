/* One scene that uses everything must look the same in every format. */
#include "press/text/text.h"
#include "support/printed.h"

#include <math.h>

enum { DPI = 127 }; /* five pixels to a millimetre */

static const Colour WHITE = {1, 1, 1, 1};
static const Colour CRIMSON = {0.7, 0.13, 0.17, 1};
static const Colour BLUE = {0.11, 0.31, 0.63, 1};

static void fill_blend(Scene *scene, Rect area, Paint paint, Colour from, Colour to) {
    g_autoptr(Path) path = path_new();
    path_rect(path, area, 0);
    paint_add_stop(&paint, 0.2, from);
    paint_add_stop(&paint, 0.8, to);
    scene_fill(scene, path, paint);
}

static Scene *sampler(void) {
    Scene *scene = scene_new(60, 80);
    fill_blend(scene, (Rect){0, 0, 60, 10}, paint_radial((Vec){0, 5}, (Vec){0, 5}, 60), CRIMSON,
               BLUE);
    fill_blend(scene, (Rect){0, 10, 30, 30}, paint_radial((Vec){15, 25}, (Vec){15, 25}, 15), BLUE,
               colour_with_alpha(BLUE, 0));
    g_autoptr(Path) disc = path_new();
    path_circle(disc, (Vec){45, 25}, 10);
    scene_begin_clip(scene, disc);
    scene_stroke(scene, disc, paint_solid(colour_with_alpha(CRIMSON, 0.5)), (Pen){.width = 8});
    scene_end(scene);
    scene_line(scene, (Vec){0, 45}, (Vec){60, 45}, BLUE,
               (Pen){.width = 4, .dash = 6, .gap = 4, .flat_ends = true});
    g_autoptr(Scene) letter = scene_new(10, 10);
    TextStyle style = text_style(FONT_HEADING, 60);
    style.colour = CRIMSON;
    style.bold = true;
    text_draw_centred(letter, "I", style, (Vec){0, 0});
    scene_begin_transform(scene, (Vec){30, 55}, 1, G_PI_2);
    scene_place(scene, letter, (Vec){10, 0}, 2);
    scene_end(scene);
    return scene;
}

static void assert_sampler(const Pixels *pixels, double margin_mm, double tolerance) {
    /* Only a press sheet has a margin, and its text is in black ink. */
    Colour letter = margin_mm > 0 ? colour_grey(0.13) : CRIMSON;
    const struct {
        Vec at;
        Colour colour;
    } probes[] = {{{5, 5}, CRIMSON}, {{30, 5}, colour_mix(CRIMSON, BLUE, 0.5)},
                  {{55, 5}, BLUE},   {{15, 25}, BLUE},
                  {{2, 12}, WHITE},  {{22.5, 25}, colour_mix(BLUE, WHITE, 0.5)},
                  {{45, 25}, WHITE}, {{53, 25}, colour_mix(CRIMSON, WHITE, 0.5)},
                  {{57, 25}, WHITE}, {{13, 45}, BLUE},
                  {{17, 45}, WHITE}, {{40, 65}, letter},
                  {{30, 75}, WHITE}};
    for (size_t i = 0; i < G_N_ELEMENTS(probes); i++) {
        Vec at = {probes[i].at.x + margin_mm, probes[i].at.y + margin_mm};
        double difference = colour_difference(pixels_colour_at(pixels, at), probes[i].colour);
        if (difference > tolerance) {
            fail_msg("the colour at %g, %g is out by %g", at.x, at.y, difference);
        }
    }
}

TEST(png_svg_and_pdf_agree) {
    const char *const names[] = {"a.png", "a.svg", "a.pdf"};
    g_autoptr(Scratch) scratch = scratch_new();
    g_autoptr(Scene) scene = sampler();
    RenderOptions options = render_defaults(FORMAT_PNG);
    options.dpi = DPI;
    for (size_t i = 0; i < G_N_ELEMENTS(names); i++) {
        printed_write_scene(scratch, names[i], scene, &options);
        g_autoptr(Pixels) pixels = pixels_read(scratch, names[i], 1, DPI);
        assert_in_range(pixels->width, 300, 301);
        assert_in_range(pixels->height, 400, 401);
        assert_sampler(pixels, 0, 0.03);
    }
    assert_sound_pdf(scratch, "a.pdf");
}

TEST(a_press_pdf_looks_nearly_the_same) {
    g_autoptr(Scratch) scratch = scratch_new();
    g_autoptr(Scene) scene = sampler();
    printed_write_scene(scratch, "a.pdf", scene,
                        &(RenderOptions){.dpi = DPI, .copies = 1, .press = true});
    assert_sound_pdf(scratch, "a.pdf");
    g_autoptr(Pixels) pixels = pixels_read(scratch, "a.pdf", 1, DPI);
    assert_sampler(pixels, 10, 0.1);
}

TEST(later_copies_look_like_the_first) {
    g_autoptr(Scratch) scratch = scratch_new();
    g_autoptr(Scene) scene = sampler();
    for (int press = 0; press < 2; press++) {
        RenderOptions options = {.dpi = DPI, .copies = 3, .press = press};
        printed_write_scene(scratch, "a.pdf", scene, &options);
        assert_sound_pdf(scratch, "a.pdf");
        g_autoptr(Pixels) pixels = pixels_read(scratch, "a.pdf", 3, DPI);
        assert_sampler(pixels, press ? 10 : 0, press ? 0.1 : 0.03);
    }
}

TEST(a_transparent_picture_keeps_its_colours) {
    const char *const names[] = {"a.png", "a.svg"};
    g_autoptr(Scratch) scratch = scratch_new();
    g_autoptr(Scene) scene = sampler();
    for (size_t i = 0; i < G_N_ELEMENTS(names); i++) {
        printed_write_scene(scratch, names[i], scene,
                            &(RenderOptions){.dpi = DPI, .transparent = true});
        g_autoptr(Pixels) pixels = pixels_read(scratch, names[i], 1, DPI);
        assert_float_equal(pixels_colour_at(pixels, (Vec){30, 75}).alpha, 0, 0);
        Colour ring = pixels_colour_at(pixels, (Vec){53, 25});
        assert_true(colour_difference(ring, colour_with_alpha(CRIMSON, 0.5)) < 0.02);
    }
}

TEST(a_png_is_the_same_for_any_number_of_jobs) {
    g_autoptr(Scratch) scratch = scratch_new();
    g_autoptr(Scene) scene = sampler();
    printed_write_scene(scratch, "1.png", scene, &(RenderOptions){.dpi = 400, .jobs = 1});
    printed_write_scene(scratch, "5.png", scene, &(RenderOptions){.dpi = 400, .jobs = 5});
    assert_runs(scratch, "cmp 1.png 5.png");
    g_autoptr(Pixels) pixels = pixels_read(scratch, "5.png", 1, 0);
    assert_float_equal(pixels->pixels_per_mm * 25.4, 400, 0.02);
}

TEST(a_background_fills_a_png_whose_sides_were_rounded_up) {
    g_autoptr(Scratch) scratch = scratch_new();
    g_autoptr(Scene) scene = scene_new(20.12, 40.12);
    scene_fill_rect(scene, (Rect){0, 0, 20.12, 40.12}, 0, BLUE);
    printed_write_scene(scratch, "a.png", scene, &(RenderOptions){.dpi = DPI});
    g_autoptr(Pixels) pixels = pixels_read(scratch, "a.png", 1, 0);
    assert_true(colour_difference(pixels_colour(pixels, 100, 200), BLUE) < 0.01);
}

/* Curves, pens and letters all reach beyond their points, and must not be lost between bands. */
TEST(a_png_has_no_seams_between_its_bands) {
    g_autoptr(Scratch) scratch = scratch_new();
    g_autoptr(Scene) scene = scene_new(80, 80);
    g_autoptr(Path) waves = path_new();
    for (int i = 0; i < 16; i++) {
        double y = 10 + 4 * i;
        path_move(waves, (Vec){5, y});
        path_curve(waves, (Vec){15, y + 12}, (Vec){25, y + 12}, (Vec){35, y});
        path_move(waves, (Vec){40, y + 0.7});
        path_line(waves, (Vec){50, y + 0.7});
        text_draw(scene, "fjÅg", text_style(FONT_BOOK, 16), (Vec){55, y}, ALIGN_LEFT);
    }
    scene_stroke(scene, waves, paint_solid(BLUE), (Pen){.width = 2.5});
    printed_write_scene(scratch, "a.png", scene, &(RenderOptions){.dpi = DPI});
    printed_write_scene(scratch, "a.svg", scene, NULL);
    g_autoptr(Pixels) banded = pixels_read(scratch, "a.png", 1, DPI);
    g_autoptr(Pixels) whole = pixels_read(scratch, "a.svg", 1, DPI);
    for (int y = 0; y < banded->height; y++) {
        for (int x = 0; x < banded->width; x++) {
            assert_true(colour_difference(pixels_colour(banded, x, y), pixels_colour(whole, x, y)) <
                        0.3);
        }
    }
}

static void assert_refused(double side_mm, int page_count, RenderOptions options,
                           const char *reason) {
    g_autoptr(Scene) scene = scene_new(side_mm, 10);
    g_autoptr(Pages) pages = pages_new(NULL);
    for (int i = 0; i < page_count; i++) {
        pages_add(pages, scene);
    }
    g_autoptr(Output) output = output_open("/dev/full", NULL);
    g_auto(Problem) problem = {0};
    assert_false(render_pages(pages, &options, output, NULL, &problem));
    assert_int_equal(problem.code, PROBLEM_USAGE);
    assert_contains(problem.message, reason);
    assert_true(output_commit(output, NULL)); /* a single byte would not have fitted */
}

TEST(limits_are_refused_before_anything_is_written) {
    assert_refused(3000, 1, render_defaults(FORMAT_PNG), "32000 pixels");
    assert_refused(INFINITY, 1, render_defaults(FORMAT_SVG), "5000 mm");
    assert_refused(NAN, 1, render_defaults(FORMAT_PDF), "more than zero");
    assert_refused(10, 2, render_defaults(FORMAT_SVG), "one page");
    assert_refused(10, 0, render_defaults(FORMAT_PDF), "no pages");
    assert_refused(10, 1, (RenderOptions){FORMAT_PDF, 300, .copies = 1001}, "⟦copies⟧");
    assert_refused(10, 11, (RenderOptions){FORMAT_PDF, 300, .copies = 1000}, "10000 pages");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(png_svg_and_pdf_agree),
        cmocka_unit_test(a_press_pdf_looks_nearly_the_same),
        cmocka_unit_test(later_copies_look_like_the_first),
        cmocka_unit_test(a_transparent_picture_keeps_its_colours),
        cmocka_unit_test(a_png_is_the_same_for_any_number_of_jobs),
        cmocka_unit_test(a_background_fills_a_png_whose_sides_were_rounded_up),
        cmocka_unit_test(a_png_has_no_seams_between_its_bands),
        cmocka_unit_test(limits_are_refused_before_anything_is_written),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
