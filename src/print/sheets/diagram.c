#include "print/sheets/report.h"

#define LIST_COLUMN_MM 34.0
#define WORDS_MM 45.0

static GArray *shown_moves(const Report *report, const DiagramOptions *options) {
    GArray *shown = g_array_new(FALSE, FALSE, sizeof(int));
    for (int i = 0; record_has_history(report->record) && i < report->game->move_count; i++) {
        if (!options->shows_move || options->shows_move(i + 1, options->context)) {
            g_array_append_val(shown, i);
        }
    }
    return shown;
}

static void add_move_list(const Report *report, Flow *flow) {
    int moves = report->game->move_count;
    int columns = CLAMP((int)(flow_width_mm(flow) / LIST_COLUMN_MM), 1, moves);
    int rows = (moves + columns - 1) / columns;
    columns = (moves + rows - 1) / rows;
    Table *table =
        table_new(2 * columns, (TableOptions){.no_heading = true, .full_width = columns > 2});
    for (int cell = 0; cell < rows * columns; cell++) {
        int index = cell % columns * rows + cell / columns;
        g_autofree char *number = g_strdup_printf("%d.", index + 1);
        table_align(table, 2 * (cell % columns), ALIGN_RIGHT);
        table_add(table, prose_marked(index < moves ? number : "",
                                      PROSE_BOLD | report_ink(player_of_turn(index))));
        table_add_text(table, index < moves ? report->moves[index] : "");
    }
    flow_begin_scaled(flow, 0.9);
    flow_table(flow, table);
    flow_end(flow);
}

static void add_game_words(const Report *report, Flow *flow) {
    const Game *game = report->game;
    g_autofree char *result = record_result_text(report->record);
    Prose *words = prose_marked(result, PROSE_BOLD);
    bool history = record_has_history(report->record);
    bool listed = history && game->move_count > 0;
    g_autofree char *guide = listed ? report->look->guide(&game->rules) : NULL;
    prose_add(words, history && !listed ? "." : ". ", PROSE_PLAIN);
    if (listed || !history) {
        prose_add(words, listed ? guide : REPORT_UNORDERED_NOTE, PROSE_PLAIN);
    }
    flow_paragraph(flow, words, PARAGRAPH_BODY);
    if (listed) {
        add_move_list(report, flow);
    }
}

static void add_refusal_words(const Report *report, Flow *flow) {
    const Refusal *refusal = &report->record->refusal;
    report_add_fault(report, flow);
    g_autoptr(GString) guide = g_string_new("This is the board after the last legal move.");
    if (vertex_set_next(&refusal->vertices, 0) != NO_VERTEX) {
        g_string_append_printf(guide, " Rings mark the %s in question.",
                               report->look->named_vertices);
    }
    if (refusal->lines && refusal->lines->len > 0) {
        g_string_append(guide, " What was refused is dotted.");
    }
    if (refusal->has_point) {
        g_string_append(guide, " The crossed circle is where it goes wrong.");
    }
    if (refusal->regions && refusal->regions->len > 0) {
        g_string_append(guide, " Each region that it could mean shows the number to write.");
    }
    flow_paragraph(flow, prose_of(guide->str), PARAGRAPH_SMALL);
}

typedef void AddWords(const Report *report, Flow *flow);

/* The last position, as large as `height_mm` allows, with words below it or, on wide paper, beside.
 * Words too long to share the page follow on the next. */
static void add_large_board(const Report *report, PositionStyle style, AddWords *add_words,
                            double height_mm) {
    Flow *flow = report->flow;
    double width = flow_width_mm(flow);
    double height = height_mm - 3.5 * flow_leading_mm(flow);
    bool wide = width > 1.4 * height;
    g_autoptr(Flow) words = flow_cell(flow, wide ? width - height - flow_gutter_mm(flow) : width);
    add_words(report, words);
    if (wide && flow_height_mm(words) <= height) {
        style.size_mm = height;
        Flow *cells[] = {flow_cell(flow, height), g_steal_pointer(&words)};
        report_add_board(report, cells[0], style);
        flow_row(flow, cells, 2, ROW_MIDDLES_LEVEL);
        return;
    }
    double shared = height - flow_height_mm(words);
    style.size_mm = fmin(width, shared > 0.7 * fmin(width, height) ? shared : height);
    style.size_mm = fmax(style.size_mm, 20);
    report_add_board(report, flow, style);
    add_words(report, flow);
}

/* Goes on under the title, or under the last moves if they leave enough of their page; otherwise on
 * a new page. Returns the height left. */
static double begin_part(const Report *report, bool after_moves, const char *heading) {
    Flow *flow = report->flow;
    if (after_moves) {
        double needed = 1.3 * position_comfortable_mm(report->game, report->drawing);
        if (flow_room_mm(flow) < fmax(0.52 * flow_page_height_mm(flow), needed + WORDS_MM)) {
            flow_page_break(flow);
        }
        flow_heading(flow, 2, prose_of(heading), NULL);
    }
    return flow_room_mm(flow);
}

static void add_refusal(const Report *report, bool after_moves) {
    PositionStyle style = report_style(report, 0);
    style.refusal = &report->record->refusal;
    style.shade_owned = !style.refusal->regions;
    add_large_board(report, style, add_refusal_words,
                    begin_part(report, after_moves, "Where the record goes wrong"));
}

Pages *diagram_pages(const Record *record, const Drawing *drawing, Paper paper,
                     const DiagramOptions *options, Problem *problem) {
    g_auto(Report) report = report_begin(record, drawing, paper, "diagram");
    g_autoptr(GArray) shown = shown_moves(&report, options);
    bool has_moves = shown->len > 0;
    if (record->error.code == PROBLEM_WRONG_RESULT) {
        report_add_fault(&report, report.flow);
    }
    g_autoptr(Analysis) analysis =
        options->effort > 0 ? analysis_new(record, &(AnalysisQuestion){.effort = options->effort})
                            : NULL;
    if (analysis) {
        diagram_add_analysis(&report, analysis, shown);
    }
    const bool has_captions = analysis && analysis->kind != ANALYSIS_IN_WORDS;
    if (has_moves &&
        !diagram_add_grid(&report, shown, options->grid, has_captions ? analysis : NULL, problem)) {
        return NULL;
    }
    if (record_is_whole(record) && !(options->shows_move && has_moves)) {
        add_large_board(&report, report_style(&report, 0), add_game_words,
                        begin_part(&report, has_moves, "The whole game"));
    }
    if (!record_is_whole(record)) {
        add_refusal(&report, has_moves);
    }
    return flow_pages(report.flow);
}
