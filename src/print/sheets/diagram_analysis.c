/* The pages that open an analysed diagram: a summary, the graph, and the costly moves. */
#include "print/sheets/report.h"

#include "engine/route/route.h"
#include "print/figure/fortunes.h"

#define LEAST_FIGURE_MM 56.0
#define LEAST_NUMBERED_MM 76.0 /* where numbers and lives are written on the vertices */

enum { MOST_ACROSS = 4 };

static Flow *better_move_cell(const Report *report, const Analysis *analysis, int index,
                              int across) {
    const MoveReview *review = &analysis->moves[index];
    Flow *cell = flow_cell(report->flow, flow_cell_width_mm(report->flow, across));
    g_autoptr(Game) played = game_after(report->game, index + 1);
    g_auto(Refusal) dotted = {0};
    const bool is_drawn = review->better && route_instead(report->game, report->drawing, index,
                                                          review->better, &dotted);
    PositionStyle style =
        report_style(report, fmin(flow_width_mm(cell), 0.6 * flow_page_height_mm(report->flow)));
    style.emphasised_move = index;
    style.move_numbers = false;
    style.refusal = &dotted;
    g_autoptr(Scene) figure = position_figure(played, report->drawing, &style);

    g_autofree char *move = g_strdup_printf("%d. %s", index + 1, report->moves[index]);
    g_autofree char *remark = analysis_remark(analysis, report->game, report->names, index);
    Prose *caption = prose_marked(move, PROSE_BOLD | report_ink(player_of_turn(index)));
    prose_add(caption, "\n", PROSE_PLAIN);
    prose_add(caption, remark, PROSE_PLAIN);
    if (review->better && !is_drawn) {
        prose_add(caption, " There is no room to draw it here.", PROSE_PLAIN);
    }
    flow_picture(cell, figure, (PictureOptions){.caption = caption, .exact_size = true});
    return cell;
}

static void add_better_moves(const Report *report, const Analysis *analysis, const GArray *costly) {
    Flow *flow = report->flow;
    const double least =
        game_kind_has_lives(report->record->kind) ? LEAST_NUMBERED_MM : LEAST_FIGURE_MM;
    const double wanted = fmax(least, position_comfortable_mm(report->game, report->drawing));
    const int across = CLAMP((int)(flow_width_mm(flow) / wanted), 1, MOST_ACROSS);
    flow_heading(flow, 2, prose_of("Better moves, shown dotted"), NULL);
    for (int first = 0; first < (int)costly->len; first += across) {
        Flow *cells[MOST_ACROSS];
        const int count = MIN(across, (int)costly->len - first);
        for (int i = 0; i < count; i++) {
            cells[i] =
                better_move_cell(report, analysis, g_array_index(costly, int, first + i), across);
        }
        flow_row(flow, cells, count, ROW_TOPS_LEVEL);
    }
}

void diagram_add_analysis(const Report *report, const Analysis *analysis, const GArray *shown) {
    g_autofree char *summary = analysis_summary(analysis, report->game, report->names);
    Prose *words = prose_marked(analysis->headline, PROSE_BOLD);
    prose_add(words, " ", PROSE_PLAIN);
    prose_add(words, summary, PROSE_PLAIN);
    flow_paragraph(report->flow, words, PARAGRAPH_BODY);
    g_autoptr(GArray) costly = g_array_new(FALSE, FALSE, sizeof(int));
    for (guint i = 0; i < shown->len && analysis->kind != ANALYSIS_IN_WORDS; i++) {
        const int index = g_array_index(shown, int, i);
        if (review_is_costly(&analysis->moves[index])) {
            g_array_append_val(costly, index);
        }
    }
    if (analysis->kind != ANALYSIS_OF_CHANCES && costly->len == 0) {
        return;
    }
    g_autoptr(Scene) graph =
        fortunes_figure(analysis, report->names, flow_width_mm(report->flow), report->mono);
    flow_picture(report->flow, graph,
                 (PictureOptions){.description = "A graph of each side’s chances, move by move",
                                  .exact_size = true});
    if (costly->len > 0) {
        add_better_moves(report, analysis, costly);
    }
    if (shown->len > 0) {
        flow_page_break(report->flow);
    }
}
