#include "press/text/text.h"
#include "support/printed.h"

#include <stdio.h>

static void add_tagged(Scene *scene, const char *tag, const char *text, double y) {
    scene_begin_group(scene, (GroupLabel){.tag = tag});
    text_draw(scene, text, text_style(FONT_BOOK, 12), (Vec){10, y}, ALIGN_LEFT);
    scene_end(scene);
}

/* Two pages of different sizes. The first links to the second, to the web, and to nowhere. */
static void *new_chapter(void *name) {
    Pages *pages = pages_new("Zoë (and) Ben\\");
    g_autoptr(Scene) first = scene_new(100, 60);
    add_tagged(first, "H1", name, 20);
    scene_link(first, (Rect){10, 15, 30, 6}, "ending");
    scene_link(first, (Rect){10, 25, 30, 6}, "https://example.org/it's");
    scene_link(first, (Rect){10, 35, 30, 6}, "nowhere");
    g_autoptr(Scene) second = scene_new(80, 120);
    scene_target(second, "ending", (Vec){10, 10});
    add_tagged(second, "P", "A difficult finish ≤ 3n", 20);
    pages_add(pages, first);
    pages_add(pages, second);
    pages_add_bookmark(pages, 1, name, "ending");
    pages_add_bookmark(pages, 3, "Détail", "ending");
    pages_add_bookmark(pages, 1, "Lost", "nowhere");
    return pages;
}

static void assert_outline_pages(Scratch *scratch, const char *name, const char *expected) {
    assert_runs(scratch,
                "qpdf --json --json-key=outlines %s | grep -o 'destpageposfrom1\": [0-9]*' | "
                "cut -d' ' -f2 | xargs",
                name);
    assert_string_equal(g_strchomp(scratch->out), expected);
}

TEST(a_pdf_has_text_tags_links_and_bookmarks) {
    g_autoptr(Scratch) scratch = scratch_new();
    g_autoptr(Pages) pages = new_chapter("Sprouts");
    printed_write(scratch, "a.pdf", pages, NULL);
    assert_sound_pdf(scratch, "a.pdf");
    assert_float_equal(pdf_page_size_mm(scratch, "a.pdf", 1).x, 100, 0.01);
    assert_float_equal(pdf_page_size_mm(scratch, "a.pdf", 2).y, 120, 0.01);
    g_autofree char *text = pdf_text(scratch, "a.pdf", 2);
    assert_string_equal(text, "A difficult finish ≤ 3n");
    assert_runs(scratch, "pdfinfo -enc UTF-8 a.pdf && pdfinfo -struct-text a.pdf");
    assert_contains(scratch->out, "Zoë (and) Ben\\");
    assert_contains(scratch->out, "Document\n  Part\n    H1 (block)\n      \"Sprouts\"");
    assert_runs(scratch, "qpdf --qdf a.pdf - | grep -a -e '/Subtype /Link' -e '/URI ('");
    assert_string_equal(scratch->out, "  /Subtype /Link\n    /URI (https://example.org/it%27s)\n"
                                      "  /Subtype /Link\n");
    assert_outline_pages(scratch, "a.pdf", "2 2");
}

TEST(a_very_long_pdf_keeps_its_text_but_stops_tagging_cells) {
    g_autoptr(Scratch) scratch = scratch_new();
    g_autoptr(Pages) pages = pages_new("Long");
    g_autoptr(Scene) page = scene_new(100, 60);
    scene_begin_group(page, (GroupLabel){.tag = "Table"});
    scene_begin_group(page, (GroupLabel){.tag = "TR"});
    add_tagged(page, "TD", "cell", 20);
    scene_end(page);
    scene_end(page);
    for (int i = 0; i < 310; i++) {
        pages_add(pages, page);
    }
    printed_write(scratch, "a.pdf", pages, NULL);
    assert_runs(scratch, "pdfinfo -struct-text a.pdf > tags; grep -c TD tags; grep -c cell tags");
    assert_string_equal(scratch->out, "300\n310\n");
}

TEST(copies_are_collated_and_bookmarked_once) {
    g_autoptr(Scratch) scratch = scratch_new();
    g_autoptr(Pages) pages = new_chapter("Sprouts");
    printed_write(scratch, "a.pdf", pages, &(RenderOptions){.dpi = 300, .copies = 3});
    assert_sound_pdf(scratch, "a.pdf");
    assert_int_equal(pdf_page_count(scratch, "a.pdf"), 6);
    g_autofree char *text = pdf_text(scratch, "a.pdf", 5);
    assert_string_equal(text, "Sprouts");
    assert_outline_pages(scratch, "a.pdf", "2 2");
}

TEST(a_background_may_cover_a_page_of_whole_points) {
    g_autoptr(Scratch) scratch = scratch_new();
    g_autoptr(Scene) scene = scene_new(50.8, 25.4);
    scene_fill_rect(scene, (Rect){0, 0, 50.8, 25.4}, 0, colour_grey(0.5));
    add_tagged(scene, "P", "Hidden", 10);
    scene_fill_rect(scene, (Rect){-1, -1, 60, 30}, 0, colour_grey(0.8));
    printed_write_scene(scratch, "a.pdf", scene, &(RenderOptions){.dpi = 300, .copies = 2});
    assert_sound_pdf(scratch, "a.pdf");
    g_autoptr(Pixels) pixels = pixels_read(scratch, "a.pdf", 2, 72);
    assert_true(colour_difference(pixels_colour(pixels, 143, 71), colour_grey(0.8)) < 0.01);
}

TEST(joined_documents_keep_their_own_targets) {
    g_autoptr(Scratch) scratch = scratch_new();
    g_autoptr(Pages) pages = new_chapter("Sprouts");
    g_autoptr(Pages) more = new_chapter("Lacuna");
    g_autofree char *path = scratch_path(scratch, "streamed.pdf");
    g_autoptr(Output) output = output_open(path, NULL);
    RenderOptions options = render_defaults(FORMAT_PDF);
    g_autoptr(PdfWriter) writer = pdf_writer_new(pages->title, &options, output);
    assert_true(pdf_writer_add(writer, pages, NULL, NULL) &&
                pdf_writer_add(writer, more, NULL, NULL));
    assert_true(pdf_writer_finish(writer, NULL) && output_commit(output, NULL));
    pages_append(pages, more);
    printed_write(scratch, "appended.pdf", pages, NULL);
    assert_outline_pages(scratch, "appended.pdf", "2 2 4 4");
    assert_outline_pages(scratch, "streamed.pdf", "2 2 4 4");
    assert_sound_pdf(scratch, "streamed.pdf");
}

TEST(bytes_do_not_depend_on_the_threads_that_made_the_pages) {
    g_autoptr(Scratch) scratch = scratch_new();
    g_autoptr(Pages) here = pages_new("Games");
    g_autoptr(Pages) there = pages_new("Games");
    char *const names[] = {"Sprouts", "王小明 محمد", "Lacuna"};
    GThread *threads[G_N_ELEMENTS(names)];
    for (size_t i = 0; i < G_N_ELEMENTS(names); i++) {
        threads[i] = g_thread_new("chapter", new_chapter, names[i]);
    }
    for (size_t i = 0; i < G_N_ELEMENTS(names); i++) {
        g_autoptr(Pages) local = new_chapter(names[i]);
        g_autoptr(Pages) remote = g_thread_join(threads[i]);
        pages_append(here, local);
        pages_append(there, remote);
    }
    for (int press = 0; press < 2; press++) {
        RenderOptions options = {.dpi = 300, .copies = 1, .press = press};
        printed_write(scratch, "here.pdf", here, &options);
        printed_write(scratch, "there.pdf", there, &options);
        assert_runs(scratch, "cmp here.pdf there.pdf");
    }
}

/* More faces than Cairo keeps open, some of them thickened or leant for want of a real one. */
static void *write_many_fonts(void *unused G_GNUC_UNUSED) {
    g_autoptr(Scene) scene = scene_new(60, 60);
    for (int i = 0; i < 12; i++) {
        TextStyle style = text_style((FontRole)(i % 3), 5 + i);
        style.bold = i & 1;
        style.italic = i & 2;
        text_draw(scene, "Zoë 王小明 محمد", style, (Vec){2, 5 + 4 * i}, ALIGN_LEFT);
    }
    g_autoptr(Pages) pages = pages_new(NULL);
    pages_add(pages, scene);
    g_autofree char *path = NULL;
    g_autoptr(Output) output = output_on_descriptor(g_file_open_tmp(NULL, &path, NULL), "a PDF");
    RenderOptions options = render_defaults(FORMAT_PDF);
    g_autofree char *bytes = NULL;
    gsize size = 0;
    if (render_pages(pages, &options, output, NULL, NULL) && output_commit(output, NULL)) {
        g_file_get_contents(path, &bytes, &size, NULL);
    }
    (void)remove(path);
    return g_string_new_len(bytes, (gssize)size);
}

TEST(several_threads_can_write_pdfs_at_once) {
    GThread *threads[4];
    for (size_t i = 0; i < G_N_ELEMENTS(threads); i++) {
        threads[i] = g_thread_new("pdf", write_many_fonts, NULL);
    }
    g_autoptr(GString) expected = write_many_fonts(NULL);
    assert_true(expected->len > 0);
    for (size_t i = 0; i < G_N_ELEMENTS(threads); i++) {
        g_autoptr(GString) bytes = g_thread_join(threads[i]);
        assert_true(g_string_equal(bytes, expected));
    }
}

static void assert_dated(const char *epoch, const char *expected) {
    g_autoptr(Scratch) scratch = scratch_new();
    g_autoptr(Pages) pages = new_chapter("Sprouts");
    g_setenv("SOURCE_DATE_EPOCH", epoch, TRUE);
    for (int press = 0; press < 2; press++) {
        printed_write(scratch, "a.pdf", pages,
                      &(RenderOptions){.dpi = 300, .copies = 1, .press = press});
        assert_runs(scratch, "pdfinfo -enc UTF-8 -isodates a.pdf");
        assert_contains(scratch->out, expected);
        assert_contains(scratch->out, "Zoë (and) Ben\\");
    }
    g_unsetenv("SOURCE_DATE_EPOCH");
}

TEST(the_date_is_source_date_epoch_or_fixed) {
    assert_dated("1700000000", "2023-11-14T22:13:20");
    assert_dated("soon", "2000-01-01T00:00:00");
}

TEST(each_figure_has_its_own_alternative_text) {
    static const char *const TITLES[] = {"Zoë (won) \\ 3–1", NULL, "王"};
    g_autoptr(Scratch) scratch = scratch_new();
    g_autoptr(Pages) pages = pages_new(NULL);
    for (size_t i = 0; i < G_N_ELEMENTS(TITLES); i++) {
        g_autoptr(Scene) scene = scene_new(50, 50);
        scene_begin_group(scene, (GroupLabel){.tag = "Figure", .title = TITLES[i]});
        scene_fill_circle(scene, (Vec){25, 25}, 10, colour_grey(0));
        scene_end(scene);
        pages_add(pages, scene);
    }
    printed_write(scratch, "a.pdf", pages, &(RenderOptions){.dpi = 300, .copies = 2});
    assert_sound_pdf(scratch, "a.pdf");
    assert_runs(scratch, "qpdf --json a.pdf | grep '/Lang.*en-GB'");

    assert_runs(scratch, "qpdf --json a.pdf | grep /Alt | "
                         "sed 's/^ *//; s/\"u:/\"/; s/,$//'");
    assert_string_equal(scratch->out, "\"/Alt\": \"Zoë (won) \\\\ 3–1\"\n\"/Alt\": \"王\"\n");
}

TEST(a_stamp_is_stored_once_and_looks_like_any_scene) {
    g_autoptr(Scratch) scratch = scratch_new();
    for (int is_stamp = 0; is_stamp < 2; is_stamp++) {
        g_autoptr(Scene) square = (is_stamp ? scene_new_stamp : scene_new)(25.4, 25.4);
        scene_fill_rect(square, (Rect){5.08, 5.08, 10.16, 10.16}, 0, colour_grey(0));
        g_autoptr(Scene) page = scene_new(127, 127);
        scene_place(page, square, (Vec){0, 0}, 1);
        scene_place(page, square, (Vec){50.8, 25.4}, 2);
        g_autoptr(Pages) pages = pages_new(NULL);
        pages_add(pages, page);
        pages_add(pages, page);
        printed_write(scratch, is_stamp ? "b.pdf" : "a.pdf", pages, NULL);
    }
    assert_runs(scratch,
                "pdftoppm -mono -r 72 a.pdf > a && pdftoppm -mono -r 72 b.pdf > b && cmp a b");
    assert_runs(scratch, "grep -ac '/Subtype /Form' b.pdf");
    assert_string_equal(scratch->out, "1\n");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_stamp_is_stored_once_and_looks_like_any_scene),
        cmocka_unit_test(a_pdf_has_text_tags_links_and_bookmarks),
        cmocka_unit_test(a_very_long_pdf_keeps_its_text_but_stops_tagging_cells),
        cmocka_unit_test(copies_are_collated_and_bookmarked_once),
        cmocka_unit_test(a_background_may_cover_a_page_of_whole_points),
        cmocka_unit_test(joined_documents_keep_their_own_targets),
        cmocka_unit_test(bytes_do_not_depend_on_the_threads_that_made_the_pages),
        cmocka_unit_test(several_threads_can_write_pdfs_at_once),
        cmocka_unit_test(the_date_is_source_date_epoch_or_fixed),
        cmocka_unit_test(each_figure_has_its_own_alternative_text),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
