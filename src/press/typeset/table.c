#include "press/typeset/table.h"

#include "press/typeset/galley.h"

#define TABLE_SCALE 0.92
#define LEAST_TABLE_SCALE 0.3
#define PADDING_EM 0.55
#define LEAST_PADDING_EM 0.25
#define UNBROKEN_WIDTH_MM 10000.0
#define HEAVY_RULE_MM 0.3

/* A table no taller than this share of a page is moved rather than split. */
#define TALLEST_WHOLE_TABLE 0.35
#define TALLEST_WHOLE_BOOK_TABLE 0.7

enum { FAIR_ROWS_TO_A_PAGE = 5 };

typedef struct {
    Align align;
    double least_mm, natural_mm; /* with every line broken, and with none */
    double width_mm;
} TableColumn;

struct Table {
    TableOptions options;
    int column_count;
    TableColumn *columns;
    GPtrArray *cells; /* of Prose, row by row */
    double size_pt, padding_mm;
};

Table *table_new(int column_count, TableOptions options) {
    Table *table = g_new(Table, 1);
    *table = (Table){.options = options,
                     .column_count = MAX(column_count, 1),
                     .columns = g_new0(TableColumn, (gsize)MAX(column_count, 1)),
                     .cells = g_ptr_array_new_with_free_func((GDestroyNotify)prose_free)};
    return table;
}

void table_free(Table *table) {
    if (table) {
        g_ptr_array_unref(table->cells);
        g_free(table->columns);
        g_free(table);
    }
}

void table_align(Table *table, int column, Align align) {
    g_return_if_fail(column >= 0 && column < table->column_count);
    table->columns[column].align = align;
}

void table_add(Table *table, Prose *words) {
    g_ptr_array_add(table->cells, words);
}

void table_add_text(Table *table, const char *text) {
    table_add(table, prose_of(text));
}

void table_add_number(Table *table, int number) {
    table_add(table,
              number < 0 ? prose_printf("−%u", -(unsigned)number) : prose_printf("%d", number));
}

static int row_count(const Table *table) {
    return (int)table->cells->len / table->column_count;
}

static const Prose *cell_at(const Table *table, int row, int column) {
    return g_ptr_array_index(table->cells, row * table->column_count + column);
}

static bool is_heading(const Table *table, int row) {
    return row == 0 && !table->options.no_heading;
}

static TextStyle row_style(const Table *table, int row) {
    const bool heading = is_heading(table, row);
    TextStyle style = text_style(heading ? FONT_HEADING : FONT_BOOK, table->size_pt);
    if (heading) {
        style.size_pt = MAX(0.92 * style.size_pt, MIN(style.size_pt, LEAST_TYPE_PT));
    }
    style.bold = heading;
    return style;
}

static double widest_line_mm(const Flow *flow, const Prose *words, TextStyle style) {
    g_autoptr(TextBlock) block = galley_block(flow, words, style, UNBROKEN_WIDTH_MM, ALIGN_LEFT);
    double width_mm = 0;
    for (int line = 0; line < text_block_line_count(block); line++) {
        width_mm = MAX(width_mm, text_block_line_width_mm(block, line));
    }
    return width_mm;
}

static double widest_word_mm(const Flow *flow, const Prose *words, TextStyle style) {
    g_autoptr(Prose) stacked = prose_new();
    for (guint i = 0; i < words->runs->len; i++) {
        const ProseRun *run = &g_array_index(words->runs, ProseRun, i);
        g_autofree char *text = g_strdelimit(g_strdup(run->text), " ", '\n');
        prose_add(stacked, text, run->marks);
    }
    return widest_line_mm(flow, stacked, style);
}

/* Measures every column one way or the other, and returns their total. */
static double measure_columns(const Flow *flow, Table *table, bool broken) {
    double total_mm = 0;
    for (int c = 0; c < table->column_count; c++) {
        double width_mm = 0;
        for (int row = 0; row < row_count(table); row++) {
            const Prose *cell = cell_at(table, row, c);
            if (!prose_is_empty(cell)) {
                const double words_mm =
                    (broken ? widest_word_mm : widest_line_mm)(flow, cell, row_style(table, row));
                width_mm = MAX(width_mm, words_mm);
            }
        }
        TableColumn *column = &table->columns[c];
        /* A little over, so that rounding never breaks a line that was measured whole. */
        width_mm = width_mm * 1.01 + 0.1 + 2 * table->padding_mm;
        *(broken ? &column->least_mm : &column->natural_mm) = width_mm;
        total_mm += width_mm;
    }
    return total_mm;
}

/* Gives each column its least width, and shares out the rest in equal parts, so that short columns
 * get all they want and only the wordy ones wrap. */
static void share_width(Table *table, double spare_mm) {
    for (int c = 0; c < table->column_count; c++) {
        table->columns[c].width_mm = table->columns[c].least_mm;
    }
    for (int round = 0; round < 4 * table->column_count && spare_mm > 0.01; round++) {
        int wanting = 0;
        for (int c = 0; c < table->column_count; c++) {
            wanting += table->columns[c].width_mm < table->columns[c].natural_mm - 1e-6;
        }
        const double share_mm = spare_mm / MAX(wanting, 1);
        for (int c = 0; c < table->column_count; c++) {
            TableColumn *column = &table->columns[c];
            const double more_mm = CLAMP(column->natural_mm - column->width_mm, 0, share_mm);
            column->width_mm += more_mm;
            spare_mm -= more_mm;
        }
    }
}

/* Draws crowded columns closer, before their type has to give. Returns their new total. */
static double close_columns(Table *table, double least_mm, double room_mm) {
    const double spare_mm = table->padding_mm * (1 - LEAST_PADDING_EM / PADDING_EM);
    const double cut_mm = CLAMP((least_mm - room_mm) / (2 * table->column_count), 0, spare_mm);
    table->padding_mm -= cut_mm;
    for (int c = 0; c < table->column_count; c++) {
        table->columns[c].least_mm -= 2 * cut_mm;
    }
    return least_mm - 2 * cut_mm * table->column_count;
}

/* Returns the table's width. */
static double choose_widths(const Flow *flow, Table *table) {
    const double room_mm = flow_width_mm(flow);
    table->size_pt = flow->group->size_pt * TABLE_SCALE;
    table->padding_mm = PADDING_EM * table->size_pt * MM_PER_POINT;
    const double natural_mm = measure_columns(flow, table, false);
    if (natural_mm <= room_mm) {
        const bool fills =
            table->options.full_width || natural_mm > (flow_is_book(flow) ? 0.5 : 0.8) * room_mm;
        const double spare_mm = fills ? room_mm - natural_mm : 0;
        for (int c = 0; c < table->column_count; c++) {
            TableColumn *column = &table->columns[c];
            column->width_mm = column->natural_mm + spare_mm / table->column_count;
        }
        return natural_mm + spare_mm;
    }
    const double least_mm = close_columns(table, measure_columns(flow, table, true), room_mm);
    share_width(table, room_mm - least_mm);
    if (least_mm > room_mm) {
        const double scale = room_mm / least_mm;
        table->size_pt *= MAX(scale, LEAST_TABLE_SCALE);
        table->padding_mm *= scale;
        for (int c = 0; c < table->column_count; c++) {
            table->columns[c].width_mm *= scale;
        }
    }
    return room_mm;
}

static Scene *cell_scene(const Flow *flow, const Table *table, int row, int c) {
    const Prose *cell = cell_at(table, row, c);
    const TableColumn *column = &table->columns[c];
    const double width_mm = MAX(column->width_mm - 2 * table->padding_mm, 1);
    const TextStyle style = row_style(table, row);
    const double leading_mm = 0.93 * style_leading_mm(style);
    if (prose_is_empty(cell)) {
        return scene_new(width_mm, leading_mm);
    }
    g_autoptr(TextBlock) block = galley_block(flow, cell, style, width_mm, column->align);
    Scene *scene = scene_new(width_mm, text_block_line_count(block) * leading_mm);
    for (int line = 0; line < text_block_line_count(block); line++) {
        text_block_draw_line(scene, block, line,
                             (Vec){0, line * leading_mm + 0.96 * style_baseline_mm(style)});
    }
    return scene;
}

static void rule_row(const Flow *flow, const Table *table, Scene *scene, int row) {
    const double width_mm = scene_width_mm(scene);
    const double height_mm = scene_height_mm(scene);
    const Colour black = flow_ink(flow, INK_TEXT);
    const Colour grey = flow_ink(flow, INK_RULE);
    if (row == 0) {
        draw_rule(scene, (Vec){0, 0}, width_mm, HEAVY_RULE_MM, black);
    }
    if (row == row_count(table) - 1) {
        draw_rule(scene, (Vec){0, height_mm}, width_mm, HEAVY_RULE_MM, black);
    } else if (is_heading(table, row)) {
        draw_rule(scene, (Vec){0, height_mm}, width_mm, HAIRLINE_MM, black);
    } else if (table->options.grid) {
        draw_rule(scene, (Vec){0, height_mm}, width_mm, HAIRLINE_MM, grey);
    }
    double x_mm = 0;
    for (int c = 0; table->options.grid && c <= table->column_count; c++) {
        scene_line(scene, (Vec){x_mm, 0}, (Vec){x_mm, height_mm}, grey,
                   (Pen){.width = HAIRLINE_MM, .flat_ends = true});
        x_mm += c < table->column_count ? table->columns[c].width_mm : 0;
    }
}

/* Stripes lead the eye along the rows. */
static bool is_striped(const Flow *flow, const Table *table, int row) {
    const int body_row = is_heading(table, 0) ? row - 1 : row;
    return flow->setup.glazed && !flow->setup.paper.mono && !table->options.grid &&
           body_row % 2 == 1;
}

/* Headings sit on their rule, and words hang from the top of their row unless it is a deep one. */
static Scene *row_scene(const Flow *flow, const Table *table, int row, double width_mm) {
    g_autoptr(GPtrArray) cells = g_ptr_array_new_with_free_func((GDestroyNotify)scene_unref);
    double tallest_mm = 0;
    for (int c = 0; c < table->column_count; c++) {
        Scene *cell = cell_scene(flow, table, row, c);
        g_ptr_array_add(cells, cell);
        tallest_mm = MAX(tallest_mm, scene_height_mm(cell));
    }
    const bool heading = is_heading(table, row);
    const double body_em = flow->setup.glazed ? 0.14 : 0.2; /* stripes part rows, too */
    const double padding_mm = (heading ? 0.36 : body_em) * table->size_pt * MM_PER_POINT;
    const double height_mm =
        MAX(tallest_mm + 2 * padding_mm, heading ? 0 : table->options.row_height_mm);
    const double sink = heading ? 1 : (table->options.grid ? 0.5 : 0);
    Scene *scene = scene_new(width_mm, height_mm);
    if (is_striped(flow, table, row)) {
        scene_fill_rect(scene, (Rect){0, HAIRLINE_MM, width_mm, height_mm - HAIRLINE_MM}, 0,
                        flow_ink(flow, INK_TINT));
    }
    scene_begin_group(scene, (GroupLabel){.tag = "TR"});
    double x_mm = table->padding_mm;
    for (int c = 0; c < table->column_count; c++) {
        Scene *cell = g_ptr_array_index(cells, c);
        const double y_mm =
            (height_mm - tallest_mm) / 2 + sink * (tallest_mm - scene_height_mm(cell));
        scene_begin_group(scene, (GroupLabel){.tag = heading ? "TH" : "TD"});
        scene_place(scene, cell, (Vec){x_mm, y_mm}, 1);
        scene_end(scene);
        x_mm += table->columns[c].width_mm;
    }
    scene_end(scene);
    rule_row(flow, table, scene, row);
    return scene;
}

/* No page gets just a few rows of a table. */
static int row_penalty(const Table *table, int row) {
    const int first_body_row = table->options.no_heading ? 0 : 1;
    if (row <= first_body_row) {
        return PENALTY_NEVER;
    }
    const int fewest_rows = MIN(row - first_body_row, row_count(table) - row);
    if (fewest_rows < FAIR_ROWS_TO_A_PAGE) {
        return PENALTY_BAD * (FAIR_ROWS_TO_A_PAGE - fewest_rows);
    }
    return PENALTY_SLIGHT;
}

void flow_table(Flow *flow, Table *table) {
    while (table->cells->len % (guint)table->column_count != 0) {
        table_add(table, prose_new());
    }
    const double width_mm = choose_widths(flow, table);
    galley_keep_introduction(flow);
    galley_gap(flow, 0.8);
    galley_begin(flow, "Table");
    Scene *head = NULL;
    for (int row = 0; row < row_count(table); row++) {
        Scene *scene = row_scene(flow, table, row, width_mm);
        if (row > 0) {
            galley_penalty(flow, row_penalty(table, row));
        }
        galley_add(flow, (Slab){.scene = scene,
                                .left_mm = (flow_width_mm(flow) - width_mm) / 2,
                                .height_mm = scene_height_mm(scene),
                                .table_head = head ? scene_ref(head) : NULL});
        head = is_heading(table, row) ? scene : head;
    }
    galley_hold_together(flow, flow_is_book(flow) ? TALLEST_WHOLE_BOOK_TABLE : TALLEST_WHOLE_TABLE,
                         PENALTY_BAD);
    galley_hold_together(flow, 1, PENALTY_POOR); /* even a long one is better whole */
    galley_end(flow);
    galley_gap(flow, 0.8);
    table_free(table);
}
