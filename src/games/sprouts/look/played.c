#include "base/words.h"
#include "games/sprouts/endings.h"
#include "print/sheets/report.h"

static void add_cells(const Report *report, Table *table, int index) {
    table_add(table, prose_printf("%d", report->counts[index + 1].lives));
    table_add_number(table, report->counts[index + 1].pieces);
}

static void add_summary(const Report *report, Flow *cell) {
    int spots = report->game->rules.spots;
    int moves = report->game->move_count;
    g_autofree char *lives = report_state_text(report, moves);
    g_autofree char *range = spots == 1 ? g_strdup("2")
                                        : g_strdup_printf("%d to %d", sprouts_fewest_moves(spots),
                                                          sprouts_most_moves(spots));
    flow_paragraph(cell,
                   prose_printf("%d %s played, and %s of %d. Played to the end, a game of %d %s "
                                "lasts %s moves.",
                                moves, words_plural(moves, "move", "moves"), lives,
                                report->counts[0].lives, spots,
                                words_plural(spots, "spot", "spots"), range),
                   PARAGRAPH_SMALL);
}

static char *guide(const RuleSet *rules) {
    return g_strdup_printf("Move 1 made spot %d, and so on in order.", rules->spots + 1);
}

const PlayedSheets SPROUTS_PLAYED = {
    .unit = "life",
    .units = "lives",
    .named_vertices = "spots",
    .pip = "a life",
    .guide = guide,
    .add_summary = add_summary,
    .headings = {"Lives left", "Pieces"},
    .add_cells = add_cells,
    .footnote = "",
};
