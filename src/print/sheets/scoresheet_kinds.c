#include "print/sheets/scoresheet_kinds.h"

#include "base/words.h"
#include "games/lacuna/lacuna.h"
#include "games/sprouts/endings.h"
#include "print/figure/chart.h"
#include "print/figure/ink.h"

static void add_chart(const Report *report, Flow *cell, const ChartLine lines[2],
                      const char *across, double height_mm) {
    g_autoptr(Scene) chart =
        chart_figure(lines, report->game->move_count, across, flow_width_mm(cell), height_mm);
    flow_picture(cell, chart, (PictureOptions){.description = across});
}

/* ---- Lacuna ---- */

static void lacuna_cells(const Report *report, Table *table, int index) {
    const Move *move = &report->game->moves[index];
    const Counts *counts = &report->counts[index + 1];
    int other = move_token_put_back(move);
    g_autofree char *score = report_state_text(report, index + 1);
    table_add(table, other > 0 ? prose_printf("%d (%d)", move->edge_count, other)
                               : prose_printf("%d", move->edge_count));
    g_autofree char *won = counts->won > 0 ? g_strdup_printf("+%d", counts->won) : g_strdup("");
    table_add(table, prose_marked(won, report_ink(move->player)));
    const char *lost = counts->loser == NOBODY         ? ""
                       : counts->loser == move->player ? "−1 own"
                                                       : "−1 rival";
    table_add(table, prose_marked(lost, report_ink(counts->loser)));
    table_add(table, prose_marked(score, PROSE_BOLD));
}

/* "two 3s": figures on both sides would leave the reader to guess which is the token's value. */
static char *tokens_text(int count, int value) {
    enum { MOST_SPELT = 12 };
    g_autofree char *spelt = words_of_number(count);
    return count <= MOST_SPELT
               ? g_strdup_printf("%s\u00a0%d%s", spelt, value, words_plural(count, "", "s"))
               : g_strdup_printf("%d of value\u00a0%d", count, value);
}

static void add_bag(Prose *words, const char *label, const TokenBag *bag) {
    prose_add(words, label, PROSE_PLAIN);
    const char *separator = " ";
    for (int value = MIN_TOKEN_VALUE; value <= MAX_ANCHORS; value++) {
        if (bag->count[value] > 0) {
            g_autofree char *part = tokens_text(bag->count[value], value);
            prose_add(words, separator, PROSE_PLAIN);
            prose_add(words, part, PROSE_PLAIN);
            separator = ", ";
        }
    }
    prose_add(words, token_bag_total(bag) == 0 ? " none." : ".", PROSE_PLAIN);
}

static void lacuna_summary(const Report *report, Flow *cell) {
    const Game *game = report->game;
    const Counts *last = &report->counts[game->move_count];
    Prose *words = prose_new();
    for (Player player = PLAYER_FIRST; player <= PLAYER_SECOND; player++) {
        TokenBag spent = {0};
        for (int i = 0; i < game->move_count; i++) {
            spent.count[game->moves[i].edge_count] += game->moves[i].player == player;
        }
        g_autofree char *holds =
            g_strdup_printf(" holds %d %s. Tokens spent:", last->scores[player],
                            words_plural(last->scores[player], "Lacuna", "Lacunae"));
        prose_add(words, report->names[player], report_ink(player) | PROSE_BOLD);
        add_bag(words, holds, &spent);
        prose_add(words, "\n", PROSE_PLAIN);
    }
    int nobodys = last->regions - last->scores[PLAYER_FIRST] - last->scores[PLAYER_SECOND];
    g_autofree char *rest = g_strdup_printf("Nobody holds %d of %d %s.", nobodys, last->regions,
                                            words_plural(last->regions, "region", "regions"));
    prose_add(words, rest, PROSE_PLAIN);
    if (!game->rules.tokens.any) {
        TokenBag left = lacuna_tokens_left(game);
        add_bag(words, " Tokens left:", &left);
    }
    flow_paragraph(cell, words, PARAGRAPH_SMALL);
}

static void lacuna_chart(const Report *report, Flow *cell, double height_mm) {
    int count = report->game->move_count + 1;
    g_autofree int *scores = g_new(int, 2 * (gsize)count);
    for (int i = 0; i < count; i++) {
        scores[i] = report->counts[i].scores[PLAYER_FIRST];
        scores[count + i] = report->counts[i].scores[PLAYER_SECOND];
    }
    const ChartLine lines[] = {
        {report->names[PLAYER_FIRST], scores, ink_player(PLAYER_FIRST, report->mono)},
        {report->names[PLAYER_SECOND], scores + count, ink_player(PLAYER_SECOND, report->mono)}};
    add_chart(report, cell, lines, "Lacunae held after each turn", height_mm);
}

/* ---- Sprouts ---- */

static void sprouts_cells(const Report *report, Table *table, int index) {
    table_add(table, prose_printf("%d", report->counts[index + 1].lives));
    table_add_number(table, report->counts[index + 1].pieces);
}

static void sprouts_summary(const Report *report, Flow *cell) {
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

static void sprouts_chart(const Report *report, Flow *cell, double height_mm) {
    int count = report->game->move_count + 1;
    g_autofree int *values = g_new(int, 2 * (gsize)count);
    for (int i = 0; i < count; i++) {
        values[i] = report->counts[i].lives;
        values[count + i] = report->counts[i].regions;
    }
    const ChartLine lines[] = {{"Lives left", values, ink_accent(report->mono)},
                               {"Regions", values + count, ink_player(NOBODY, report->mono)}};
    add_chart(report, cell, lines, "After each move", height_mm);
}

static const SheetKind KINDS[GAME_KIND_COUNT] = {
    [GAME_LACUNA] = {{"Token", "Won", "Lost", "Score"},
                     lacuna_cells,
                     lacuna_summary,
                     lacuna_chart,
                     "Won counts the Lacunae that a move made; Lost is the Lacuna that it split. A "
                     "token in brackets was put back. "},
    [GAME_SPROUTS] = {{"Lives left", "Pieces"}, sprouts_cells, sprouts_summary, sprouts_chart, ""},
};

const SheetKind *sheet_kind_of(const Game *game) {
    return &KINDS[game->rules.kind];
}
