#include "press/render/numbers.h"
#include "press/render/svg_syntax.h"
#include "press/text/text.h"
#include "support/printed.h"

#include <string.h>

static char *svg_of(Scene *scene) {
    g_autoptr(Scratch) scratch = scratch_new();
    printed_write_scene(scratch, "a.svg", scene, NULL);
    assert_runs(scratch, "rsvg-convert -w 20 a.svg -o a.png");
    return scratch_read(scratch, "a.svg");
}

static int occurrences(const char *text, const char *part) {
    int count = 0;
    for (const char *at = strstr(text, part); at; at = strstr(at + 1, part)) {
        count++;
    }
    return count;
}

TEST(numbers_are_short) {
    g_autoptr(GString) text = g_string_new(NULL);
    number_append_list(text, (const double[]){0, -0.001, 0.05, -0.5, 100, 12.5, 9.999, 1e30}, 8, 2);
    assert_string_equal(text->str, "0 0 .05 -.5 100 12.5 10 1000000000");
}

TEST(path_data_is_relative_and_does_not_drift) {
    g_autoptr(Path) path = path_new();
    path_move(path, (Vec){10, 10});
    path_line(path, (Vec){10.34, 10.5});
    path_line(path, (Vec){10.68, 9.5});
    path_line(path, (Vec){12.68, 10});
    path_close(path);
    path_move(path, (Vec){11, 10});
    path_line(path, (Vec){11, 12});
    g_autoptr(GString) text = g_string_new(NULL);
    svg_path_attribute(text, path, 1, 1);
    assert_string_equal(text->str, " d=\"m10 10l.3.5.4-1 2 .5zm1 0l0 2\"");
}

TEST(groups_are_named_and_ids_never_repeat) {
    g_autoptr(Scene) figure = scene_new(10, 10);
    scene_add_style(figure, "g>.pane:hover{opacity:.5}");
    scene_begin_group(figure, (GroupLabel){"region-1", "pane", "Ben's Lacuna", NULL});
    scene_fill_circle(figure, (Vec){5, 5}, 4, colour_grey(0));
    scene_end(figure);
    g_autoptr(Scene) scene = scene_new(20.5, 10);
    scene_place(scene, figure, (Vec){0, 0}, 1);
    scene_place(scene, figure, (Vec){10, 0}, 1);
    g_autofree char *svg = svg_of(scene);
    assert_contains(svg, "width=\"20.5mm\" height=\"10mm\" viewBox=\"0 0 20.5 10\"");
    assert_contains(svg, "<style>g&gt;.pane:hover{opacity:.5}</style>");
    assert_int_equal(occurrences(svg, " id=\"region-1\""), 1);
    assert_int_equal(occurrences(svg, "class=\"pane\"><title>Ben&apos;s Lacuna</title>"), 2);
    assert_int_equal(occurrences(svg, "<path"), 1);
}

TEST(each_glyph_is_stored_once_and_the_words_are_kept) {
    g_autoptr(Scene) scene = scene_new(60, 20);
    text_draw(scene, "anna nan", text_style(FONT_BOOK, 12), (Vec){2, 8}, ALIGN_LEFT);
    text_draw(scene, "an", text_style(FONT_BOOK, 20), (Vec){2, 18}, ALIGN_LEFT);
    g_autofree char *svg = svg_of(scene);
    assert_int_equal(occurrences(svg, "<path"), 2);
    assert_int_equal(occurrences(svg, "<use"), 9);
    assert_contains(svg, "aria-label=\"anna nan\"");
}

TEST(users_text_stays_text) {
    const char *awkward = "\"><script>&x;]]>\x01\xff\xef\xbf\xbf";
    g_autoptr(Scene) scene = scene_new(60, 20);
    scene_begin_group(scene, (GroupLabel){awkward, awkward, awkward, NULL});
    text_draw(scene, awkward, text_style(FONT_BOOK, 12), (Vec){2, 8}, ALIGN_LEFT);
    scene_link(scene, (Rect){0, 0, 5, 5}, "javascript:alert(1)");
    scene_end(scene);
    g_autofree char *svg = svg_of(scene);
    assert_null(strstr(svg, "<script"));
    assert_null(strstr(svg, "javascript"));
    assert_contains(svg, "<title>&quot;&gt;&lt;script&gt;&amp;x;");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(numbers_are_short),
        cmocka_unit_test(path_data_is_relative_and_does_not_drift),
        cmocka_unit_test(groups_are_named_and_ids_never_repeat),
        cmocka_unit_test(each_glyph_is_stored_once_and_the_words_are_kept),
        cmocka_unit_test(users_text_stays_text),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
