/* What a book keeps on one page, wherever on the page it comes and whatever the paper. */
#include "press/typeset/galley.h"
#include "press/typeset/table.h"
#include "support/test.h"

static const Paper PAPERS[] = {
    {210, 297, false}, {215.9, 279.4, false}, {148, 210, false}, {297, 210, false}};

enum { STEPS = 12 };

static void add_lines(Flow *flow, int count) {
    Prose *words = prose_of("line");
    for (int i = 1; i < count; i++) {
        prose_add(words, "\nline", PROSE_PLAIN);
    }
    flow_paragraph(flow, words, PARAGRAPH_BODY);
}

static void add_picture(Flow *flow, double share_of_page) {
    g_autoptr(Scene) picture = scene_new(20, share_of_page * flow_page_height_mm(flow));
    flow_picture(flow, picture, (PictureOptions){.exact_size = true});
}

static int page_of_slab(const Flow *flow, const GArray *breaks, guint slab) {
    guint column = 0;
    while (column + 1 < breaks->len && g_array_index(breaks, guint, column + 1) <= slab) {
        column++;
    }
    return (int)column / flow_column_count(flow);
}

/* Sets a thing ever further down the first page. Each page that it reaches must have at least
 * `fewest` of its slabs, or all of them if that is 0. */
static void assert_kept(void (*add)(Flow *flow), guint fewest) {
    for (size_t i = 0; i < STEPS * G_N_ELEMENTS(PAPERS); i++) {
        const PageSetup setup = page_setup(PAPERS[i / STEPS], DESIGN_BOOK, "Test");
        g_autoptr(Flow) flow = flow_new(&setup);
        const double page_mm = flow_column_count(flow) * flow_page_height_mm(flow);
        while (flow_height_mm(flow) < page_mm * (double)(i % STEPS + 1) / (STEPS + 1)) {
            add_lines(flow, 2);
        }
        const guint first = flow->slabs->len;
        add(flow);
        const guint end = flow->slabs->len;
        add_lines(flow, 30);
        g_autoptr(GArray) breaks = galley_breaks(flow);
        guint run = 0;
        for (guint slab = first; slab < end; slab++) {
            run++;
            if (slab + 1 == end ||
                page_of_slab(flow, breaks, slab) != page_of_slab(flow, breaks, slab + 1)) {
                assert_true(run >= (fewest > 0 ? fewest : end - first));
                run = 0;
            }
        }
    }
}

static void add_introduced_picture(Flow *flow) {
    add_lines(flow, 6);
    add_picture(flow, 0.3);
}

TEST(a_picture_stays_with_the_paragraph_before_it) {
    assert_kept(add_introduced_picture, 0);
}

/* With two columns, it is too tall for either. */
static void add_rule(Flow *flow) {
    flow_begin_together(flow);
    for (int i = 0; i < 2 * flow_column_count(flow); i++) {
        add_lines(flow, 2);
        add_picture(flow, 0.18);
    }
    flow_end(flow);
}

TEST(what_is_together_stays_on_one_page_of_any_shape) {
    assert_kept(add_rule, 0);
}

static void add_long_table(Flow *flow) {
    Table *table = table_new(1, (TableOptions){.no_heading = true, .row_height_mm = 20});
    for (int row = 0; row < 15; row++) {
        table_add(table, prose_new());
    }
    flow_table(flow, table);
}

TEST(a_table_leaves_no_page_just_a_few_rows) {
    assert_kept(add_long_table, 5);
}

TEST(a_crowded_table_closes_up_within_the_measure) {
    enum { COLUMNS = 11 };
    const PageSetup setup = page_setup(PAPERS[0], DESIGN_BOOK, "Test");
    g_autoptr(Flow) flow = flow_new(&setup);
    Table *table = table_new(COLUMNS, (TableOptions){0});
    for (int i = 0; i < COLUMNS; i++) {
        table_add_text(table, "computed");
    }
    flow_table(flow, table);
    const Slab *row = galley_slab(flow, 0);
    assert_float_equal(row->left_mm, 0, 0.01);
    assert_float_equal(scene_width_mm(row->scene), flow_width_mm(flow), 0.01);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_picture_stays_with_the_paragraph_before_it),
        cmocka_unit_test(what_is_together_stays_on_one_page_of_any_shape),
        cmocka_unit_test(a_table_leaves_no_page_just_a_few_rows),
        cmocka_unit_test(a_crowded_table_closes_up_within_the_measure),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
