#include "base/words.h"
#include "games/lacuna/anchors.h"
#include "games/lacuna/lacuna.h"
#include "print/sheets/report.h"

static void add_cells(const Report *report, Table *table, int index) {
    const Move *move = &report->game->moves[index];
    const Counts *counts = &report->counts[index + 1];
    int other = move_token_put_back(move);
    g_autofree char *score = report_state_text(report, index + 1);
    table_add(table, other > 0 ? prose_printf("%d (%d)", move->edge_count, other)
                               : prose_printf("%d", move->edge_count));
    int made = counts->scores[move->player] - report->counts[index].scores[move->player] +
               (counts->loser == move->player);
    g_autofree char *won = made > 0 ? g_strdup_printf("+%d", made) : g_strdup("");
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

static void add_summary(const Report *report, Flow *cell) {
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

static int compare_texts(const void *a, const void *b) {
    return g_strcmp0(*(char *const *)a, *(char *const *)b);
}

/* In alphabetical order. */
static Prose *nodes_of(const Game *game, Player player) {
    g_autoptr(GPtrArray) nodes = g_ptr_array_new_with_free_func(g_free);
    for (const Move *move = game->moves; move < game->moves + game->move_count; move++) {
        if (move->player == player) {
            GString *text = g_string_new(NULL);
            for (int i = 0; i < move->edge_count; i++) {
                VertexId anchor = planar_target(game->map, edge_dart(move->first_edge + i));
                g_string_append_printf(text, "%s%s", i > 0 ? "\u00a0\u00a0" : "",
                                       anchor_name(anchor).text);
            }
            g_ptr_array_add(nodes, g_string_free(text, FALSE));
        }
    }
    g_ptr_array_sort(nodes, compare_texts);
    g_ptr_array_add(nodes, NULL);
    g_autofree char *list = g_strjoinv(",\u2003", (char **)nodes->pdata);
    return prose_of(nodes->len > 1 ? list : "none");
}

/* The order of a finished sheet's nodes means nothing, so they are not shown as turns. */
static Table *nodes_table(const Report *report) {
    Table *table = table_new(2, (TableOptions){.full_width = true});
    table_add_text(table, "Player");
    table_add_text(table, "Nodes, by their anchors");
    for (Player player = PLAYER_FIRST; player <= PLAYER_SECOND; player++) {
        /* The long list beside it would otherwise squeeze the name onto two lines. */
        g_autoptr(GString) name = g_string_new(report->names[player]);
        g_string_replace(name, " ", "\u00a0", 0);
        table_add(table, prose_marked(name->str, report_ink(player)));
        table_add(table, nodes_of(report->game, player));
    }
    return table;
}

static char *guide(const RuleSet *rules G_GNUC_UNUSED) {
    return g_strdup("Nodes are numbered by turn, and Lacunae shaded.");
}

const PlayedSheets LACUNA_PLAYED = {
    .unit = "Lacuna",
    .units = "Lacunae",
    .named_vertices = "anchors",
    .region_owner = lacuna_region_owner,
    .guide = guide,
    .add_summary = add_summary,
    .headings = {"Token", "Won", "Lost", "Score"},
    .add_cells = add_cells,
    .footnote = "Won counts the Lacunae that a move made; Lost is the Lacuna that it split. A "
                "token in brackets was put back. ",
    .unordered_table = nodes_table,
};
