#include "base/words.h"
#include "press/typeset/table.h"
#include "print/club/club_pages.h"

enum { FEW_BOARDS = 12 }; /* which are set large, to be read on a wall */

static Prose *player_prose(const Flow *flow, const Club *club, const int *half_points, int member,
                           unsigned ink) {
    g_autofree char *name = name_within(club_member(club, member)->name, flow_body_style(flow),
                                        0.28 * flow_width_mm(flow));
    Prose *words = prose_marked(name, ink);
    if (club->fixtures->len > 0) {
        g_autofree char *points = points_text(half_points[member]);
        g_autofree char *note = g_strdup_printf(NO_BREAK_SPACE "(%s)", points);
        prose_add(words, note, PROSE_PLAIN);
    }
    return words;
}

static void add_boards(Flow *flow, const Club *club, const Draw *draw) {
    g_autoptr(GArray) standings = club_standings(club);
    g_autofree int *half_points = g_new0(int, club->members->len);
    for (guint i = 0; i < standings->len; i++) {
        half_points[standing_at(standings, i)->member] = standing_at(standings, i)->half_points;
    }
    const bool is_few = draw->pairs->len <= FEW_BOARDS;
    flow_begin_scaled(flow, is_few ? 1.35 : 1);
    Table *table = table_new(
        4, (TableOptions){.full_width = true, .grid = true, .row_height_mm = is_few ? 13 : 6.5});
    const char *const headings[] = {"Board", "Goes first", "Goes second", "\u2003Result\u2003"};
    for (size_t i = 0; i < G_N_ELEMENTS(headings); i++) {
        table_add_text(table, headings[i]);
    }
    table_align(table, 0, ALIGN_CENTRE);
    table_align(table, 3, ALIGN_CENTRE);
    for (guint i = 0; i < draw->pairs->len; i++) {
        const Pair *pair = &g_array_index(draw->pairs, Pair, i);
        const bool is_bye = pair->players[1] == NO_OPPONENT;
        g_autofree char *board = g_strdup_printf("%u%s", i + 1, pair->is_repeat ? "†" : "");
        table_add(table, prose_marked(is_bye ? "" : board, PROSE_BOLD));
        table_add(table, player_prose(flow, club, half_points, pair->players[0],
                                      is_bye ? PROSE_PLAIN : PROSE_FIRST_PLAYER));
        table_add(table, is_bye ? prose_marked("has a bye", PROSE_ITALIC)
                                : player_prose(flow, club, half_points, pair->players[1],
                                               PROSE_SECOND_PLAYER));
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
                     club->fixtures->len > 0 ? "Points so far are in brackets. " : "",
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
