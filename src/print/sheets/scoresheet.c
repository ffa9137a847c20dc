/* The filled scoresheet: the board and the result first, and then every move. */
#include "print/figure/chart.h"
#include "print/figure/ink.h"
#include "print/sheets/report.h"

#define LEAST_CHART_MM 32.0
#define LEAST_BOARD_MM 25.0
#define SMALL_TYPE 0.86

static void add_euler(const Report *report, Flow *cell) {
    const Counts *last = &report->counts[report->game->move_count];
    g_autofree char *sum =
        g_strdup_printf("V - E + F = %d - %d + %d = %d", last->vertices, last->edges, last->faces,
                        last->vertices - last->edges + last->faces);
    g_autofree char *pieces = last->pieces == 1
                                  ? g_strdup(", all in one piece.")
                                  : g_strdup_printf(", in %d separate pieces.", last->pieces);
    Prose *words = prose_new();
    prose_add_maths(words, sum, PROSE_PLAIN);
    prose_add(words, pieces, PROSE_PLAIN);
    flow_paragraph(cell, words, PARAGRAPH_SMALL);
}

static void add_notes(const Report *report, Flow *flow) {
    const GArray *notes = report->record->headers.notes;
    for (guint i = 0; notes && i < notes->len; i++) {
        const Note *note = &g_array_index(notes, Note, i);
        flow_paragraph(flow, prose_printf("%s: %s", note->key, note->value), PARAGRAPH_SMALL);
    }
}

static bool has_chart(const Report *report) {
    return record_has_history(report->record) && report->game->move_count > 0;
}

static void add_verdict(const Report *report, Flow *cell) {
    g_autofree char *result = record_result_text(report->record);
    double fit = flow_width_mm(cell) / (2.7 * (double)g_utf8_strlen(result, -1));
    flow_begin_scaled(cell, CLAMP(fit, 0.75, 1));
    flow_heading(cell, 2, prose_marked(result, report_ink(report->record->winner)), "result");
    flow_end(cell);
    report->look->add_summary(report, cell);
    add_euler(report, cell);
}

/* Of the two scores, or of the lives and the regions. Makes the cell about `cell_mm` tall. */
static void add_chart(const Report *report, Flow *cell, double cell_mm) {
    if (!has_chart(report)) {
        return;
    }
    bool scored = game_kind_is_scored(report->game->rules.kind);
    int count = report->game->move_count + 1;
    g_autofree int *values = g_new(int, 2 * (gsize)count);
    for (int i = 0; i < count; i++) {
        const Counts *counts = &report->counts[i];
        values[i] = scored ? counts->scores[PLAYER_FIRST] : counts->lives;
        values[count + i] = scored ? counts->scores[PLAYER_SECOND] : counts->regions;
    }
    const char *units = report->look->units;
    g_autofree char *counted = g_strdup_printf("%c%s %s", g_ascii_toupper(units[0]), units + 1,
                                               scored ? "held after each turn" : "left");
    ChartLine lines[] = {{counted, values, ink_accent(report->mono)},
                         {"Regions", values + count, ink_player(NOBODY, report->mono)}};
    for (int i = 0; scored && i < 2; i++) {
        lines[i].name = report->names[player_of_turn(i)];
        lines[i].colour = ink_player(player_of_turn(i), report->mono);
    }
    const char *across = scored ? counted : "After each move";
    double room = cell_mm - flow_height_mm(cell) - flow_leading_mm(cell);
    double most = fmax(LEAST_CHART_MM, 0.8 * flow_width_mm(cell));
    double height_mm = CLAMP(room, LEAST_CHART_MM, most);
    g_autoptr(Scene) chart = chart_figure(lines, count - 1, across, flow_width_mm(cell), height_mm);
    flow_picture(cell, chart, (PictureOptions){.description = across});
}

static Table *moves_table(const Report *report) {
    const char *const *own = report->look->headings;
    int count = (int)g_strv_length((char **)own);
    const char *const shared[] = {"", "Player", "Move", "V", "E", "F"};
    Table *table = table_new(6 + count, (TableOptions){.full_width = true});
    for (int i = 0; i < 6 + count; i++) {
        bool is_own = i >= 3 && i < 3 + count;
        table_add_text(table, is_own ? own[i - 3] : shared[i < 3 ? i : i - count]);
        table_align(table, i, is_own ? ALIGN_CENTRE : i == 1 || i == 2 ? ALIGN_LEFT : ALIGN_RIGHT);
    }
    for (int index = 0; index < report->game->move_count; index++) {
        const Counts *counts = &report->counts[index + 1];
        table_add(table, prose_printf("%d.", index + 1));
        Player player = report->game->moves[index].player;
        table_add(table, prose_marked(report->names[player], report_ink(player)));
        table_add_text(table, report->moves[index]);
        report->look->add_cells(report, table, index);
        table_add_number(table, counts->vertices);
        table_add_number(table, counts->edges);
        table_add_number(table, counts->faces);
    }
    return table;
}

static void add_moves(const Report *report, Flow *flow) {
    bool history = record_has_history(report->record);
    if (report->game->move_count > 0) {
        flow_table(flow, history ? moves_table(report) : report->look->unordered_table(report));
    }
    const char *footnote = report->game->move_count > 0 ? report->look->footnote : "";
    flow_paragraph(flow,
                   prose_printf("%sV, E and F count vertices, edges and faces, the outside "
                                "included.",
                                history ? footnote : REPORT_UNORDERED_NOTE " "),
                   PARAGRAPH_SMALL);
    add_notes(report, flow);
}

static double moves_height(const Report *report, double width_mm, double scale) {
    g_autoptr(Flow) trial = flow_cell(report->flow, width_mm);
    flow_begin_scaled(trial, scale);
    add_moves(report, trial);
    flow_end(trial);
    return flow_height_mm(trial);
}

static void add_board_above(const Report *report, double size_mm, double verdict_mm) {
    Flow *flow = report->flow;
    report_add_board(report, flow, report_style(report, size_mm));
    double half = flow_cell_width_mm(flow, 2);
    if (!has_chart(report) || half < 1.4 * LEAST_CHART_MM) {
        add_verdict(report, flow);
        add_chart(report, flow, 0);
        return;
    }
    Flow *cells[] = {flow_cell(flow, half), flow_cell(flow, half)};
    add_verdict(report, cells[0]);
    add_chart(report, cells[1], verdict_mm);
    flow_row(flow, cells, 2, ROW_MIDDLES_LEVEL);
}

static void add_board_beside(const Report *report, double size_mm) {
    Flow *flow = report->flow;
    Flow *cells[] = {flow_cell(flow, size_mm),
                     flow_cell(flow, flow_width_mm(flow) - size_mm - flow_gutter_mm(flow))};
    report_add_board(report, cells[0], report_style(report, size_mm));
    add_verdict(report, cells[1]);
    add_chart(report, cells[1], flow_height_mm(cells[0]));
    flow_row(flow, cells, 2, ROW_MIDDLES_LEVEL);
}

/* What the key under the board takes. */
static double key_mm(const Report *report) {
    return 2 * flow_leading_mm(report->flow);
}

static bool holds_overview(const Report *report, double height_mm) {
    double needed = position_comfortable_mm(report->game, report->drawing);
    return height_mm - key_mm(report) > fmax(0.42 * flow_width_mm(report->flow), needed);
}

/* The board goes wherever it can be larger: above the result, or beside it. */
static void add_overview(const Report *report, double height_mm) {
    double width = flow_width_mm(report->flow);
    double leading = flow_leading_mm(report->flow);
    double verdict = (has_chart(report) ? 9 : 7) * leading;
    double height = fmax(height_mm - key_mm(report), LEAST_BOARD_MM);
    double beside = fmin(0.55 * width, height);
    double above = fmin(width, height - verdict - leading);
    if (above > 1.05 * beside || width < 3 * LEAST_CHART_MM) {
        add_board_above(report, fmax(above, LEAST_BOARD_MM), verdict);
    } else {
        add_board_beside(report, beside);
    }
}

/* One page if it can be, with the moves in smaller type if that does it. Otherwise the overview
 * has the first page and the moves follow. */
Pages *scoresheet_pages(const Record *record, const Drawing *drawing, Paper paper) {
    g_auto(Report) report = report_begin(record, drawing, paper, "scoresheet");
    Flow *flow = report.flow;
    report_add_fault(&report, flow);
    if (record->ending == ENDING_REPORTED) {
        g_autofree char *result = record_result_text(record);
        flow_heading(flow, 2, prose_marked(result, report_ink(record->winner)), "result");
        flow_paragraph(flow,
                       prose_of("No moves were recorded, so there is no board to show. The result "
                                "counts in the standings as it was given."),
                       PARAGRAPH_BODY);
        add_notes(&report, flow);
        return flow_pages(flow);
    }
    double width = flow_width_mm(flow);
    double page = flow_room_mm(flow) - 1.5 * flow_leading_mm(flow);
    double scale = 1;
    double spare = page - moves_height(&report, width, scale);
    if (spare < 0.6 * width && spare > 0) {
        scale = SMALL_TYPE;
        spare = page - moves_height(&report, width, scale);
    }
    bool one_page = holds_overview(&report, spare);
    add_overview(&report, one_page ? spare : page);
    flow_begin_scaled(flow, one_page ? scale : 1);
    if (!one_page && moves_height(&report, width, 1) < flow_page_height_mm(flow)) {
        flow_begin_together(flow);
        add_moves(&report, flow);
        flow_end(flow);
    } else {
        add_moves(&report, flow);
    }
    flow_end(flow);
    return flow_pages(flow);
}
