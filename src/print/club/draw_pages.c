#include "base/words.h"
#include "press/typeset/table.h"
#include "print/club/club_pages.h"

enum { FEW_BOARDS = 12 }; /* which are set large, to be read on a wall */

/* The points have a cell of their own, or a name that reads from the right would turn them. */
static void add_player(Table *table, const Flow *flow, const Club *club, const int *half_points,
                       int member, unsigned ink) {
    const bool is_bye = member == NO_OPPONENT;
    g_autofree char *name = name_within(is_bye ? "has a bye" : club_member(club, member)->name,
                                        flow_body_style(flow), 0.27 * flow_width_mm(flow));
    table_add(table, prose_marked(name, is_bye ? PROSE_ITALIC : ink));
    if (club->fixtures->len > 0) {
        g_autofree char *points = is_bye ? g_strdup("") : points_text(half_points[member]);
        table_add_text(table, points);
    }
}

static void add_boards(Flow *flow, const Club *club, const Draw *draw) {
    g_autoptr(GArray) standings = club_standings(club);
    g_autofree int *half_points = g_new0(int, club->members->len);
    for (guint i = 0; i < standings->len; i++) {
        half_points[standing_at(standings, i)->member] = standing_at(standings, i)->half_points;
    }
    const bool is_few = draw->pairs->len <= FEW_BOARDS;
    flow_begin_scaled(flow, is_few ? 1.25 : 1);
    const bool has_points = club->fixtures->len > 0;
    Table *table = table_new(
        has_points ? 6 : 4,
        (TableOptions){.full_width = true, .grid = true, .row_height_mm = is_few ? 13 : 5.5});
    const char *const headings[] = {"Board",       "Goes first", "Pts",
                                    "Goes second", "Pts",        "\u2003Result\u2003"};
    for (int i = 0, column = 0; i < (int)G_N_ELEMENTS(headings); i++) {
        if (has_points || !g_str_equal(headings[i], "Pts")) {
            table_add_text(table, headings[i]);
            table_align(table, column++, i == 1 || i == 3 ? ALIGN_LEFT : ALIGN_CENTRE);
        }
    }
    for (guint i = 0; i < draw->pairs->len; i++) {
        const Pair *pair = &g_array_index(draw->pairs, Pair, i);
        const bool is_bye = pair->players[1] == NO_OPPONENT;
        g_autofree char *board = g_strdup_printf("%u%s", i + 1, pair->is_repeat ? "†" : "");
        table_add(table, prose_marked(is_bye ? "" : board, PROSE_BOLD));
        add_player(table, flow, club, half_points, pair->players[0],
                   is_bye ? PROSE_PLAIN : PROSE_FIRST_PLAYER);
        add_player(table, flow, club, half_points, pair->players[1], PROSE_SECOND_PLAYER);
        table_add_text(table, is_bye ? "1 point" : "");
    }
    flow_table(flow, table);
    flow_end(flow);
}

static void add_notes(Flow *flow, const Club *club, const Draw *draw) {
    if (draw->absent->len > 0) {
        g_autofree const char **names = g_new0(const char *, draw->absent->len + 1);
        memcpy((void *)names, (void *)draw->absent->pdata, draw->absent->len * sizeof *names);
        g_autofree char *list = words_join(names, "and");
        flow_paragraph(flow, prose_printf("Not playing this round: %s.", list), PARAGRAPH_BODY);
    }
    bool has_repeat = false;
    for (guint i = 0; i < draw->pairs->len; i++) {
        has_repeat |= g_array_index(draw->pairs, Pair, i).is_repeat;
    }
    flow_paragraph(
        flow,
        prose_printf("%s%sAs a result, write %s, or the winner’s name.",
                     has_repeat ? "† These two have met before, and no pairing has fewer repeats. "
                                : "",
                     club->fixtures->len > 0 ? "Pts are points so far. " : "",
                     game_kind_is_scored(draw->kind)
                         ? "the two scores with the first player’s first, such as “7 to 5”"
                         : "I if the first player won or II if the second did"),
        PARAGRAPH_SMALL);
}

Pages *draw_pages(const Club *club, const Draw *draw, const Occasion *occasion) {
    g_autofree char *title =
        g_strdup_printf("%s: round %d", game_kind_title(draw->kind), draw->number);
    g_autoptr(Flow) flow = occasion_flow(occasion, title);
    add_boards(flow, club, draw);
    add_notes(flow, club, draw);
    return flow_pages(flow);
}
