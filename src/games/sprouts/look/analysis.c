/* A diagram's commentary, from the solver: one MoveVerdict for each move. */
#include "base/words.h"
#include "engine/layout/layout.h"
#include "games/sprouts/notation.h"
#include "games/sprouts/solver/solver.h"
#include "print/sheets/report.h"

/* About a second. It is work and not time, so that the pages are the same on any machine. */
enum { ANALYSIS_WORK = 1000000 };

static const MoveVerdict *verdict_at(const GArray *verdicts, int index) {
    return &g_array_index(verdicts, MoveVerdict, index);
}

static char *better_text(const Report *report, const GArray *verdicts, int index) {
    g_autoptr(Game) before = game_after(report->game, index);
    return sprouts_move_text(before, &verdict_at(verdicts, index)->better);
}

static char *verdict_caption(const Report *report, const GArray *verdicts, int index,
                             bool *is_mistake) {
    const MoveVerdict *verdict = verdict_at(verdicts, index);
    *is_mistake = verdict->threw_win;
    if (verdict->threw_win) {
        g_autofree char *better = better_text(report, verdicts, index);
        return g_strdup_printf("Threw away a win: better %s", better);
    }
    if (verdict->winner_after == NOBODY) {
        return g_strdup("Too hard to judge");
    }
    bool over = index == report->game->move_count - 1 && game_is_over(report->game);
    return g_strdup_printf("%s %s", report->names[verdict->winner_after],
                           over ? "wins" : "can force a win");
}

/* The search works back from the end, so what it could not judge is the opening. */
static void append_opening(GString *text, const Report *report, const GArray *verdicts) {
    int moves = 1;
    while (verdict_at(verdicts, moves - 1)->winner_after == NOBODY) {
        moves++;
    }
    Player from_start = verdict_at(verdicts, 0)->winner_before;
    if (from_start != NOBODY) {
        g_string_append_printf(text, "From the start, %s could force a win.",
                               report->names[from_start]);
    } else {
        g_string_append_printf(
            text, "The opening is too hard to judge. After move %d, %s could force a win.", moves,
            report->names[verdict_at(verdicts, moves - 1)->winner_after]);
    }
}

static void append_thrown_wins(GString *text, const GArray *verdicts) {
    g_autoptr(GPtrArray) numbers = g_ptr_array_new_with_free_func(g_free);
    for (int i = 0; i < (int)verdicts->len; i++) {
        if (verdict_at(verdicts, i)->threw_win) {
            g_ptr_array_add(numbers, g_strdup_printf("%d", i + 1));
        }
    }
    int thrown = (int)numbers->len;
    if (thrown == 0) {
        bool from_start = verdict_at(verdicts, 0)->winner_before != NOBODY;
        g_string_append_printf(text, " No %smove threw a win away.", from_start ? "" : "later ");
        return;
    }
    g_ptr_array_add(numbers, NULL);
    g_autofree char *list = words_join((const char *const *)numbers->pdata, "and");
    g_string_append_printf(text, " %s %s threw a win away.", words_plural(thrown, "Move", "Moves"),
                           list);
}

static GArray *add_summary(const Report *report) {
    g_autoptr(Solver) solver = solver_new((SolverBudget){.work = ANALYSIS_WORK});
    g_autoptr(GArray) verdicts = solver_analyse(solver, report->game);
    bool judged =
        verdicts->len > 0 && verdict_at(verdicts, (int)verdicts->len - 1)->winner_after != NOBODY;
    g_autoptr(GString) text = g_string_new(NULL);
    if (judged) {
        append_opening(text, report, verdicts);
        append_thrown_wins(text, verdicts);
    } else {
        g_string_append(text, "Even the last position is too hard to judge, so no move is marked.");
    }
    Prose *words = prose_marked("With best play. ", PROSE_BOLD);
    prose_add(words, text->str, PROSE_PLAIN);
    flow_paragraph(report->flow, words, PARAGRAPH_BODY);
    return judged ? g_steal_pointer(&verdicts) : NULL;
}

static Flow *figure_cell(const Report *report, const Game *game, const Drawing *drawing,
                         double size_mm, Prose *caption) {
    Flow *cell = flow_cell(report->flow, flow_cell_width_mm(report->flow, 2));
    if (!drawing) {
        flow_paragraph(cell, caption, PARAGRAPH_CAPTION);
        return cell;
    }
    PositionStyle style = report_style(report, size_mm);
    style.emphasised_move = game->move_count - 1;
    g_autoptr(Scene) figure = position_figure(game, drawing, &style);
    flow_picture(cell, figure, (PictureOptions){.caption = caption});
    return cell;
}

static Prose *move_caption(const char *opening, const char *move, const char *outcome) {
    Prose *caption = prose_of(opening);
    prose_add(caption, move, PROSE_BOLD);
    prose_add(caption, outcome, PROSE_PLAIN);
    return caption;
}

static void add_comparison(const Report *report, const GArray *verdicts, int index, double size) {
    g_autoptr(Game) played = game_after(report->game, index + 1);
    g_autoptr(Game) better = game_after(report->game, index);
    bool legal = sprouts_play(better, &verdict_at(verdicts, index)->better, NULL);
    g_autoptr(Drawing) drawing = legal ? layout_game(better, NULL) : NULL;
    g_autofree char *text = better_text(report, verdicts, index);
    g_autofree char *opening =
        g_strdup_printf("Move %d: %s played ", index + 1, report->names[player_of_turn(index)]);
    Flow *cells[] = {
        figure_cell(report, played, report->drawing, size,
                    move_caption(opening, report->moves[index], ", which loses.")),
        figure_cell(report, better, drawing, size, move_caption("Better: ", text, " wins."))};
    flow_row(report->flow, cells, 2, ROW_TOPS_LEVEL);
}

static void add_better_moves(const Report *report, const GArray *verdicts, const GArray *shown) {
    Flow *flow = report->flow;
    double size = fmax(0.3 * flow_page_height_mm(flow),
                       position_comfortable_mm(report->game, report->drawing));
    size = fmin(size, fmin(flow_cell_width_mm(flow, 2), 0.7 * flow_page_height_mm(flow)));
    bool begun = false;
    for (guint i = 0; i < shown->len; i++) {
        int index = g_array_index(shown, int, i);
        if (!verdict_at(verdicts, index)->threw_win) {
            continue;
        }
        flow_begin_together(flow);
        if (!begun) {
            flow_heading(flow, 2, prose_of("Better moves"), NULL);
            flow_paragraph(
                flow,
                prose_of("Each better move is drawn afresh, so follow it by the spots’ numbers."),
                PARAGRAPH_BODY);
        }
        add_comparison(report, verdicts, index, size);
        flow_end(flow);
        begun = true;
    }
}

const Analyst SPROUTS_ANALYST = {add_summary, verdict_caption, add_better_moves};
