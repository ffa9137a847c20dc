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

static void add_fact(Table *table, const char *what, int count, const char *reason) {
    table_add_text(table, what);
    table_add_number(table, count);
    table_add_text(table, reason);
}

/* What holds whatever the order was. */
static Table *facts_table(const Report *report) {
    const Counts *last = &report->counts[report->game->move_count];
    Table *table = table_new(3, (TableOptions){.full_width = true});
    table_add_text(table, "On the sheet");
    table_add_text(table, "Count");
    table_add_text(table, "How we know");
    table_align(table, 1, ALIGN_CENTRE);
    add_fact(table, "Spots", last->vertices, "Counted");
    add_fact(table, "Edges", last->edges, "Counted, from each spot to the next");
    add_fact(table, "Moves", report->game->move_count, "Each move makes two edges");
    add_fact(table, "Starting spots", report->game->rules.spots,
             "Each move makes one spot; these are the rest");
    add_fact(table, "Lives left", last->lives, "Three for each starting spot, less one a move");
    return table;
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
    .unordered_table = facts_table,
};
