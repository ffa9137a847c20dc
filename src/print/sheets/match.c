/* The standings over several games. */
#include "base/words.h"
#include "engine/record/standings.h"
#include "print/sheets/report.h"

enum { GAME_CELLS = 4 };

struct Match {
    GArray *standings;
    GPtrArray *cells;        /* GAME_CELLS texts for each game */
    const char *score_units; /* NULL until a game has a score */
    GPtrArray *left_out;     /* a sentence for each game that could not be replayed */
    bool has_unfinished, has_unnamed;
};

Match *match_new(void) {
    Match *match = g_new0(Match, 1);
    match->standings = standings_new();
    match->cells = g_ptr_array_new_with_free_func(g_free);
    match->left_out = g_ptr_array_new_with_free_func(g_free);
    return match;
}

void match_free(Match *match) {
    g_array_unref(match->standings);
    g_ptr_array_unref(match->cells);
    g_ptr_array_unref(match->left_out);
    g_free(match);
}

static char *why_left_out(const Record *record) {
    g_autofree char *file = g_path_get_basename(record->file);
    g_autofree char *line =
        record->error.line > 0 ? g_strdup_printf(", line %d", record->error.line) : g_strdup("");
    g_autofree char *text = g_strdup_printf("%s against %s (game %d of %s%s): %s",
                                            record_player_name(record, PLAYER_FIRST),
                                            record_player_name(record, PLAYER_SECOND),
                                            record->index, file, line, record->error.message);
    return words_printable(text);
}

void match_add(Match *match, const Record *record) {
    if (!record_is_whole(record)) {
        g_ptr_array_add(match->left_out, why_left_out(record));
        return;
    }
    GameKind kind = record->game->rules.kind;
    g_ptr_array_add(match->cells, g_strdup(game_kind_title(kind)));
    g_ptr_array_add(match->cells, report_short_name(record_player_name(record, PLAYER_FIRST)));
    g_ptr_array_add(match->cells, report_short_name(record_player_name(record, PLAYER_SECOND)));
    g_ptr_array_add(match->cells, record_result_text(record));
    standings_add(match->standings, record);
    if (game_kind_is_scored(kind)) {
        match->score_units = game_look(kind)->played->units;
    }
    match->has_unfinished |= record->ending == ENDING_NONE && !record_is_unplayed(record);
    match->has_unnamed |= (!record->headers.first && !record_is_bye(record, PLAYER_FIRST)) ||
                          (!record->headers.second && !record_is_bye(record, PLAYER_SECOND));
}

int match_game_count(const Match *match) {
    return match->cells->len == 0 ? 0
                                  : (int)(match->cells->len / GAME_CELLS + match->left_out->len);
}

GArray *match_doubts(const Match *match) {
    GArray *doubts = problem_list_new();
    standings_query_twins(match->standings, doubts);
    return doubts;
}

static void add_doubts(const Match *match, Flow *flow) {
    g_autoptr(GArray) doubts = match_doubts(match);
    for (guint i = 0; i < doubts->len; i++) {
        flow_paragraph(flow, prose_printf("%s.", g_array_index(doubts, Problem, i).message),
                       PARAGRAPH_SMALL);
    }
    if (match->left_out->len > 0) {
        flow_heading(flow, 2, prose_of("Not counted, because of a mistake in the record"), NULL);
    }
    for (guint i = 0; i < match->left_out->len; i++) {
        flow_paragraph(flow, prose_of(match->left_out->pdata[i]), PARAGRAPH_BODY);
    }
}

static Prose *points_text(const Standing *standing) {
    int halves = standing_half_points(standing);
    g_autofree char *text =
        halves == 1 ? g_strdup("½") : g_strdup_printf("%d%s", halves / 2, halves % 2 ? "½" : "");
    return prose_marked(text, PROSE_BOLD);
}

static Table *standings_table(const Match *match) {
    g_autofree char *scored =
        match->score_units ? g_strconcat(match->score_units, " for", NULL) : NULL;
    const char *const headings[] = {"",     "Player", "Played", "Won",    "Drawn",
                                    "Lost", "Points", scored,   "Against"};
    int columns = match->score_units ? 9 : 7;
    Table *table = table_new(columns, (TableOptions){.full_width = true});
    for (int i = 0; i < columns; i++) {
        table_add_text(table, headings[i]);
        table_align(table, i, i == 1 ? ALIGN_LEFT : ALIGN_RIGHT);
    }
    int place = 0;
    for (guint i = 0; i < match->standings->len; i++) {
        const Standing *row = &g_array_index(match->standings, Standing, i);
        if (i == 0 || standing_half_points(row - 1) != standing_half_points(row)) {
            place = (int)i + 1;
        }
        table_add_number(table, place);
        table_add(table, prose_marked(row->name, place == 1 ? PROSE_BOLD : PROSE_PLAIN));
        table_add_number(table, row->played);
        table_add_number(table, row->won);
        table_add_number(table, row->drawn);
        table_add_number(table, row->lost);
        table_add(table, points_text(row));
        if (match->score_units) {
            table_add_number(table, row->score_for);
            table_add_number(table, row->score_against);
        }
    }
    return table;
}

static Table *games_table(const Match *match) {
    static const char *const headings[] = {"", "Game", "First", "Second", "Result"};
    Table *table = table_new(G_N_ELEMENTS(headings), (TableOptions){.full_width = true});
    for (size_t i = 0; i < G_N_ELEMENTS(headings); i++) {
        table_add_text(table, headings[i]);
    }
    table_align(table, 0, ALIGN_RIGHT);
    for (int i = 0; i < (int)match->cells->len; i++) {
        if (i % GAME_CELLS == 0) {
            table_add_number(table, i / GAME_CELLS + 1);
        }
        table_add_text(table, g_ptr_array_index(match->cells, i));
    }
    return table;
}

Pages *match_pages(const Match *match, Paper paper) {
    PageSetup setup = page_setup(paper, DESIGN_SHEET, "Match standings");
    g_autoptr(Flow) flow = flow_new(&setup);
    flow_heading(flow, 1, prose_of("Match standings"), NULL);
    flow_table(flow, standings_table(match));
    flow_paragraph(flow,
                   prose_printf("A win is worth one point and a draw a half.%s",
                                match->has_unfinished
                                    ? " An unfinished game counts as played, and nothing more."
                                    : ""),
                   PARAGRAPH_SMALL);
    if (match->has_unnamed) {
        flow_paragraph(flow,
                       prose_of("Players with no name are counted together, as “First player” or "
                                "“Second player”. To tell them apart, give each record a First and "
                                "a Second line."),
                       PARAGRAPH_SMALL);
    }
    add_doubts(match, flow);
    flow_heading(flow, 2, prose_of("The games"), NULL);
    flow_table(flow, games_table(match));
    return flow_pages(flow);
}
