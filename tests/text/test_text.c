#include "press/scene/transform.h"
#include "press/text/text.h"
#include "support/printed.h"

#include <math.h>

static GArray *warnings_for(const char *text) {
    g_autoptr(Scene) scene = scene_new(50, 20);
    text_draw(scene, text, text_style(FONT_BOOK, 12), (Vec){2, 8}, ALIGN_LEFT);
    text_draw(scene, text, text_style(FONT_BOOK, 12), (Vec){2, 16}, ALIGN_LEFT);
    g_autoptr(Pages) pages = pages_new(NULL);
    pages_add(pages, scene);
    g_autoptr(Output) output = output_open("/dev/null", NULL);
    RenderOptions options = render_defaults(FORMAT_SVG);
    GArray *warnings = problem_list_new();
    assert_true(render_pages(pages, &options, output, warnings, NULL));
    return warnings;
}

TEST(a_missing_glyph_is_named_once) {
    g_autoptr(GArray) none = warnings_for("Zoë\t≤ 3n − 1\x1b");
    assert_int_equal(none->len, 0);
    g_autoptr(GArray) warnings = warnings_for("a\U0010FF00b");
    assert_int_equal(warnings->len, 1);
    assert_int_equal(g_array_index(warnings, Problem, 0).code, PROBLEM_MISSING_GLYPH);
    assert_contains(g_array_index(warnings, Problem, 0).message, "U+10FF00");
}

/* A script that this machine has no font for must give a warning instead. */
TEST(other_scripts_can_be_read_back_from_a_pdf) {
    static const struct {
        const char *text, *characters;
    } NAMES[] = {{"王小明", "738b 5c0f 660e"}, {"محمد", "645 62d 62f"}, {"क्षत्रिय", "915 94d 937"}};
    g_autoptr(Scratch) scratch = scratch_new();
    for (size_t i = 0; i < G_N_ELEMENTS(NAMES); i++) {
        assert_runs(scratch, "fc-list ':charset=%s:outline=true' file", NAMES[i].characters);
        g_autoptr(GArray) warnings = warnings_for(NAMES[i].text);
        assert_int_equal(warnings->len == 0, *scratch->out != '\0');
        if (warnings->len == 0) {
            g_autoptr(Scene) scene = scene_new(50, 20);
            text_draw(scene, NAMES[i].text, text_style(FONT_BOOK, 14), (Vec){5, 12}, ALIGN_LEFT);
            printed_write_scene(scratch, "name.pdf", scene, NULL);
            g_autofree char *text = pdf_text(scratch, "name.pdf", 1);
            assert_contains(text, NAMES[i].text);
        }
    }
}

TEST(a_missing_font_is_named_and_the_page_is_still_made) {
    g_autoptr(Scratch) scratch = scratch_new();
    scratch_write(
        scratch, "fonts.conf",
        "<fontconfig><dir prefix='cwd'>fonts</dir><cachedir>cache</cachedir></fontconfig>");
    assert_runs(scratch, "mkdir fonts && cp \"$(fc-match -f '%%{file}' 'DejaVu Sans')\" fonts/ && "
                         "FONTCONFIG_FILE=$PWD/fonts.conf leadlight board lacuna -o a.pdf");
    assert_contains(scratch->err, "Linux Biolinum O is not installed");
    assert_sound_pdf(scratch, "a.pdf");
}

static Rect printed_ink(Scene *scene) {
    g_autoptr(Scratch) scratch = scratch_new();
    printed_write_scene(scratch, "text.png", scene, &(RenderOptions){.dpi = 254, .jobs = 1});
    g_autoptr(Pixels) pixels = pixels_read(scratch, "text.png", 1, 0);
    return pixels_ink_mm(pixels);
}

TEST(centred_text_has_its_ink_on_the_point) {
    g_autoptr(Scene) scene = scene_new(30, 20);
    text_draw_centred(scene, "17g", text_style(FONT_HEADING, 20), (Vec){14, 9});
    Rect ink = printed_ink(scene);
    assert_float_equal(ink.x + ink.width / 2, 14, 0.15);
    assert_float_equal(ink.y + ink.height / 2, 9, 0.15);
}

TEST(fitted_text_never_leaves_its_box) {
    const char *const names[] = {"jiffy", "Bartholomew Featherstonehaugh-Cholmondeley the Third",
                                 "WWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWW",
                                 "Ångström Ỹ محمد"};
    const Rect boxes[] = {{10, 10, 30, 3}, {10, 10, 20, 15}, {10, 10, 3, 15}};
    TextStyle style = text_style(FONT_BOOK, 18);
    style.italic = true;
    for (size_t i = 0; i < G_N_ELEMENTS(names); i++) {
        for (size_t k = 0; k < G_N_ELEMENTS(boxes); k++) {
            g_autoptr(Scene) scene = scene_new(50, 35);
            text_draw_fitted(scene, names[i], style, boxes[k], (Align)((i + k) % 3));
            Rect ink = printed_ink(scene);
            Rect room = rect_grown(boxes[k], 0.15);
            assert_true(ink.width > 1);
            assert_float_equal(rect_union(ink, room).width, room.width, 1e-4);
            assert_float_equal(rect_union(ink, room).height, room.height, 1e-4);
        }
    }
}

TEST(a_long_name_wraps_before_it_gets_tiny) {
    g_autoptr(Scene) scene = scene_new(50, 30);
    text_draw_fitted(scene, "Bartholomew Featherstonehaugh", text_style(FONT_BOOK, 14),
                     (Rect){5, 5, 38, 20}, ALIGN_CENTRE);
    assert_true(printed_ink(scene).height > 8);
}

TEST(a_soft_hyphen_shows_only_at_a_break) {
    g_autoptr(Scratch) scratch = scratch_new();
    TextSpan span = {"en\u00adclo\u00adsure extra\u00adordinary", text_style(FONT_BOOK, 12), NULL};
    double width = text_width_mm("enclosure extra-or", span.style);
    g_autoptr(TextBlock) block = text_block_new(&span, 1, width, ALIGN_LEFT);
    assert_int_equal(text_block_line_count(block), 2);
    g_autoptr(Scene) scene = scene_new(60, 20);
    text_block_draw_line(scene, block, 0, (Vec){5, 10});
    printed_write_scene(scratch, "a.pdf", scene, NULL);
    g_autofree char *text = pdf_text(scratch, "a.pdf", 1);
    assert_string_equal(text, "enclosure extra-");
}

TEST(a_label_is_as_wide_as_the_same_words_in_a_block) {
    TextSpan span = {"Office <b>&amp; AVA", text_style(FONT_HEADING, 9), NULL};
    g_autoptr(TextBlock) block = text_block_new(&span, 1, 200, ALIGN_LEFT);
    double width = text_width_mm(span.text, span.style);
    assert_float_equal(text_block_line_width_mm(block, 0), width, 1e-4);
    span.style.bold = true;
    assert_true(text_width_mm(span.text, span.style) > width);
    assert_float_equal(text_width_mm("", span.style), 0, 0);
}

TEST(a_date_after_arabic_is_not_reversed) {
    g_autoptr(Scratch) scratch = scratch_new();
    g_autoptr(Scene) scene = scene_new(90, 20);
    text_draw(scene, "Final · بطولة · 2026-03-04", text_style(FONT_BOOK, 12), (Vec){2, 8},
              ALIGN_LEFT);
    printed_write_scene(scratch, "a.pdf", scene, NULL);
    g_autofree char *words = pdf_text(scratch, "a.pdf", 1);
    assert_contains(words, "2026-03-04");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_missing_glyph_is_named_once),
        cmocka_unit_test(other_scripts_can_be_read_back_from_a_pdf),
        cmocka_unit_test(a_missing_font_is_named_and_the_page_is_still_made),
        cmocka_unit_test(centred_text_has_its_ink_on_the_point),
        cmocka_unit_test(fitted_text_never_leaves_its_box),
        cmocka_unit_test(a_long_name_wraps_before_it_gets_tiny),
        cmocka_unit_test(a_soft_hyphen_shows_only_at_a_break),
        cmocka_unit_test(a_label_is_as_wide_as_the_same_words_in_a_block),
        cmocka_unit_test(a_date_after_arabic_is_not_reversed),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
