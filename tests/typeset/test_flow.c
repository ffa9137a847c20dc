#include "base/random.h"
#include "press/typeset/galley.h"
#include "press/typeset/table.h"
#include "support/printed.h"

#include <string.h>

static const Paper A4 = {210, 297, false};
static const Paper A5 = {148, 210, false};

static Flow *flow_on(Paper paper, Design design) {
    const PageSetup setup = page_setup(paper, design, "Test");
    return flow_new(&setup);
}

static Scene *black_square(double side_mm) {
    Scene *scene = scene_new(side_mm, side_mm);
    scene_fill_rect(scene, (Rect){0, 0, side_mm, side_mm}, 0, colour_grey(0));
    return scene;
}

static void add_lines(Flow *flow, int count) {
    Prose *words = prose_of("line");
    for (int i = 1; i < count; i++) {
        prose_add(words, "\nline", PROSE_PLAIN);
    }
    flow_paragraph(flow, words, PARAGRAPH_BODY);
}

static void add_at_random(Flow *flow, Random *random) {
    const int kind = random_below(random, 6);
    if (kind == 0) {
        flow_heading(flow, 2 + random_below(random, 2), prose_of("Heading"), NULL);
    }
    if (kind == 1) {
        g_autoptr(Scene) square = black_square(random_between(random, 20, 55));
        flow_picture(flow, square, (PictureOptions){.caption = prose_of("Caption")});
    } else {
        add_lines(flow, 1 + random_below(random, 8));
    }
}

static bool is_tagged(const Slab *slab, const char *tag) {
    return slab->group->tag && g_str_has_prefix(slab->group->tag, tag);
}

/* Judged from what the slabs are, not from the penalties that were meant to prevent it. */
static void assert_fair_break(const Flow *flow, guint index) {
    const Slab *top = galley_slab(flow, index);
    assert_false(is_tagged(top - 1, "H") || is_tagged(top - 2, "H"));
    assert_false(is_tagged(top, "Caption"));
    if (top[-1].group == top->group && is_tagged(top, "P")) {
        assert_ptr_equal(top[-2].group, top->group);
        assert_true(index + 1 < flow->slabs->len);
        assert_ptr_equal(top[1].group, top->group);
    }
}

TEST(random_books_break_fairly_and_fill_their_pages) {
    for (uint64_t seed = 0; seed < 12; seed++) {
        Random random = random_new(seed, 0);
        g_autoptr(Flow) flow = flow_on(seed % 2 ? A4 : A5, DESIGN_BOOK);
        for (int i = 0; i < 60; i++) {
            add_at_random(flow, &random);
        }
        g_autoptr(GArray) breaks = galley_breaks(flow);
        assert_true(breaks->len > 4);
        for (guint i = 1; i < breaks->len; i++) {
            const guint first = g_array_index(breaks, guint, i - 1);
            const guint next = g_array_index(breaks, guint, i);
            const double filled =
                slabs_height_mm(galley_slab(flow, first), next - first) / flow_page_height_mm(flow);
            assert_in_range(100 * filled, 70, 116);
            assert_fair_break(flow, next);
        }
    }
}

static guint page_count(Flow *flow) {
    g_autoptr(Pages) pages = flow_pages(flow);
    return pages->scenes->len;
}

TEST(a_picture_shrinks_to_save_a_page_unless_its_size_matters) {
    for (int exact = 0; exact < 2; exact++) {
        g_autoptr(Flow) flow = flow_on(A4, DESIGN_SHEET);
        g_autoptr(Scene) square = black_square(100);
        flow_space(flow, SPACE_BLANK, flow_page_height_mm(flow) - 97, false);
        flow_picture(flow, square, (PictureOptions){.exact_size = exact});
        assert_int_equal(page_count(flow), 1 + exact);
    }
}

TEST(breaks_leave_no_page_empty_but_the_back_of_a_sheet) {
    g_autoptr(Flow) flow = flow_on(A4, DESIGN_SHEET);
    flow_sheet_break(flow);
    add_lines(flow, 1);
    flow_sheet_break(flow);
    add_lines(flow, 1); /* page 3 */
    flow_page_break(flow);
    flow_page_break(flow);
    add_lines(flow, 1);
    flow_sheet_break(flow);
    add_lines(flow, 1); /* page 5 */
    flow_page_break(flow);
    assert_int_equal(page_count(flow), 5);
    g_autoptr(Flow) empty = flow_on(A4, DESIGN_BOOK);
    assert_int_equal(page_count(empty), 1);
}

static void print(Scratch *scratch, Flow *flow) {
    g_autoptr(Pages) pages = flow_pages(flow);
    printed_write(scratch, "a.pdf", pages, NULL);
    assert_sound_pdf(scratch, "a.pdf");
}

static void assert_page_has(Scratch *scratch, int page, const char *words) {
    g_autofree char *text = pdf_text(scratch, "a.pdf", page);
    assert_contains(text, words);
}

TEST(a_long_table_repeats_its_heading_and_a_wide_one_stays_on_the_paper) {
    enum { COLUMNS = 16, ROWS = 90 };
    g_autoptr(Scratch) scratch = scratch_new();
    g_autoptr(Flow) flow = flow_on(A5, DESIGN_SHEET);
    Table *table = table_new(COLUMNS, (TableOptions){0});
    for (int i = 0; i < COLUMNS * ROWS; i++) {
        if (i < COLUMNS) {
            table_add_text(table, "Score");
        } else if (i % COLUMNS == COLUMNS - 1) {
            table_add_number(table, -i);
        } else {
            table_add(table, prose_new());
        }
    }
    flow_table(flow, table);
    print(scratch, flow);
    assert_page_has(scratch, 2, "Score");
    assert_page_has(scratch, 0, "−1439");
    g_autoptr(Pixels) pixels = pixels_read(scratch, "a.pdf", 1, 50);
    assert_true(pixels_margin_mm(pixels) >= PAPER_SAFE_MARGIN_MM);
}

TEST(contents_heads_bookmarks_and_tags_follow_the_headings) {
    g_autoptr(Scratch) scratch = scratch_new();
    g_autoptr(Flow) flow = flow_on(A5, DESIGN_BOOK);
    flow_contents(flow, 2);
    flow_page_break(flow);
    flow_heading(flow, 1, prose_of("Alpha"), NULL);
    add_lines(flow, 50);
    flow_page_break(flow);
    flow_heading(flow, 2, prose_of("Où? It's Beta"), NULL);
    flow_heading(flow, 3, prose_of("Gamma"), NULL);
    add_lines(flow, 2);
    assert_true(flow_has_target(flow, "ou-its-beta"));
    print(scratch, flow);
    assert_runs(scratch, "pdftotext -layout -l 1 a.pdf - | tr -s ' \\n' ' '");
    assert_contains(scratch->out, "Alpha 2 Où? It's Beta 4");
    assert_null(strstr(scratch->out, "Gamma"));
    assert_page_has(scratch, 3, "Alpha");
    assert_runs(scratch, "pdfinfo -dests a.pdf | grep -E '^ +4 .*\"gamma\"'");
    assert_runs(scratch, "qpdf --json --json-key=outlines a.pdf | grep Gamma");
    assert_runs(scratch, "pdfinfo -struct a.pdf | grep H2");
}

static Prose *pointing_at(const char *target) {
    Prose *words = prose_of("See ");
    prose_add_link(words, "the ", PROSE_PLAIN, target);
    prose_add_link(words, "end", PROSE_ITALIC, target);
    prose_add(words, ".", PROSE_PLAIN);
    return words;
}

TEST(a_book_gives_the_page_of_each_link_to_a_heading) {
    g_autoptr(Scratch) scratch = scratch_new();
    g_autoptr(Flow) flow = flow_on(A5, DESIGN_BOOK);
    flow_paragraph(flow, pointing_at("omega"), PARAGRAPH_BODY);
    flow_page_break(flow);
    flow_paragraph(flow, pointing_at("https://example.org"), PARAGRAPH_BODY);
    flow_page_break(flow);
    flow_heading(flow, 2, prose_of("Omega"), NULL);
    flow_paragraph(flow, pointing_at("omega"), PARAGRAPH_SMALL);
    print(scratch, flow);
    assert_page_has(scratch, 1, "See the end (page 3).");
    assert_page_has(scratch, 2, "See the end.");
    assert_page_has(scratch, 3, "See the end (page 3).");
}

TEST(a_chapter_never_starts_near_the_foot_of_a_page) {
    for (int before = 24; before < 36; before++) {
        g_autoptr(Flow) flow = flow_on(A5, DESIGN_BOOK);
        add_lines(flow, before);
        const guint title = flow->slabs->len;
        flow_heading(flow, 1, prose_of("Chapter"), NULL);
        for (int i = 0; i < 12; i++) {
            add_lines(flow, 2);
        }
        g_autoptr(GArray) breaks = galley_breaks(flow);
        const guint next = g_array_index(breaks, guint, 1);
        assert_true(next <= title || next > title + 9);
    }
}

TEST(a_stretching_box_reaches_the_foot_of_its_page) {
    g_autoptr(Scratch) scratch = scratch_new();
    PageSetup setup = page_setup((Paper){297, 210, true}, DESIGN_SHEET, "");
    g_autoptr(Flow) flow = flow_new(&setup);
    flow_heading(flow, 1, prose_of("Draw"), NULL);
    flow_space(flow, SPACE_BOX, 10, true);
    const TextArea area = flow->area;
    print(scratch, flow);
    g_autoptr(Pixels) pixels = pixels_read(scratch, "a.pdf", 1, 50);
    Vec lowest = {297 / 2.0, 209}; /* up the middle, clear of the page's number */
    while (lowest.y > 1 && pixels_colour_at(pixels, lowest).red > 0.95) {
        lowest.y -= 0.25;
    }
    assert_float_equal(lowest.y, area.top_mm + area.height_mm, 1);
    assert_true(pixels_are_grey(pixels));
}

TEST(columns_are_even_and_overflow_onto_more_pages) {
    g_autoptr(Flow) flow = flow_on(A5, DESIGN_SHEET);
    Flow *cell = flow_cell(flow, flow_cell_width_mm(flow, 2));
    add_lines(cell, 20);
    flow_columns(flow, cell, 2);
    assert_float_equal(flow_height_mm(flow), 10 * flow_leading_mm(flow), 0.01);
    cell = flow_cell(flow, flow_cell_width_mm(flow, 2));
    add_lines(cell, 200);
    flow_columns(flow, cell, 2);
    assert_in_range(page_count(flow), 3, 4);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(random_books_break_fairly_and_fill_their_pages),
        cmocka_unit_test(a_picture_shrinks_to_save_a_page_unless_its_size_matters),
        cmocka_unit_test(breaks_leave_no_page_empty_but_the_back_of_a_sheet),
        cmocka_unit_test(a_long_table_repeats_its_heading_and_a_wide_one_stays_on_the_paper),
        cmocka_unit_test(contents_heads_bookmarks_and_tags_follow_the_headings),
        cmocka_unit_test(a_book_gives_the_page_of_each_link_to_a_heading),
        cmocka_unit_test(a_chapter_never_starts_near_the_foot_of_a_page),
        cmocka_unit_test(a_stretching_box_reaches_the_foot_of_its_page),
        cmocka_unit_test(columns_are_even_and_overflow_onto_more_pages),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
