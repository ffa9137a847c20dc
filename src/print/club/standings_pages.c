#include "base/words.h"
#include "press/typeset/table.h"
#include "print/club/club_pages.h"
#include "print/sheets/report.h"

enum { MOST_GAMES_LISTED = 500, NARROWEST_FOR_SCORES_MM = 150 };

/* What the club's games have among them. */
typedef struct {
    const char *score_units; /* NULL when no game has a score */
    int ended, reported, unfinished, unplayed, byes_and_forfeits;
    bool has_rounds, has_several_kinds, has_unnamed;
} Census;

static Census take_census(const Club *club) {
    Census census = {0};
    for (guint i = 0; i < club->fixtures->len; i++) {
        const Fixture *fixture = club_fixture(club, i);
        if (fixture->report.has_score) {
            census.score_units = game_look(fixture->kind)->played->units;
        }
        census.ended += fixture_has_ended(fixture) && !fixture_is_bye(fixture);
        census.reported += fixture->state == FIXTURE_REPORTED && !fixture_is_bye(fixture);
        census.unfinished += fixture->state == FIXTURE_UNFINISHED;
        census.unplayed += fixture->state == FIXTURE_UNPLAYED;
        census.byes_and_forfeits += fixture->report.kind != REPORT_PLAYED;
        census.has_rounds |= fixture->round > 0;
        census.has_several_kinds |= fixture->kind != club_fixture(club, 0)->kind;
        census.has_unnamed |= fixture->state != FIXTURE_UNPLAYED && !fixture_is_bye(fixture) &&
                              (club_member(club, fixture->meeting.players[0])->is_unnamed ||
                               club_member(club, fixture->meeting.players[1])->is_unnamed);
    }
    return census;
}

static Prose *place_prose(const GArray *standings, guint index) {
    const int place = standing_at(standings, index)->place;
    const bool is_shared =
        place <= (int)index ||
        (index + 1 < standings->len && standing_at(standings, index + 1)->place == place);
    return prose_printf("%d%s", place, is_shared ? "=" : "");
}

static void add_standing(Table *table, const Standing *row, bool has_scores) {
    static const char *const LETTERS[] = {"", "a", "b", "c", "d"};
    g_autofree char *points = points_text(row->half_points);
    g_autofree char *opponents = points_text(row->opponents_half_points);
    table_add(table, prose_marked(points, PROSE_BOLD));
    table_add_number(table, row->played);
    table_add_number(table, row->won);
    table_add_number(table, row->drawn);
    table_add_number(table, row->lost);
    table_add_text(table, opponents);
    if (has_scores) {
        const bool has_any = !row->lacks_a_score || row->score_for + row->score_against > 0;
        table_add(table, has_any ? prose_printf("%d–%d", row->score_for, row->score_against)
                                 : prose_new());
    }
    table_add(table, prose_marked(LETTERS[row->ahead_by], PROSE_ITALIC));
}

static void add_table(Flow *flow, const GArray *standings, const Census *census) {
    const char *units = flow_width_mm(flow) >= NARROWEST_FOR_SCORES_MM ? census->score_units : NULL;
    const char *const headings[] = {
        "",   "Player", "Points", "Played", "Won", "Drawn", "Lost", "Opp.", units ? units : "Tie",
        "Tie"};
    const int columns = (int)G_N_ELEMENTS(headings) - !units;
    Table *table = table_new(columns, (TableOptions){.full_width = true});
    for (int i = 0; i < columns; i++) {
        table_add_text(table, headings[i]);
        table_align(table, i, i == 0 ? ALIGN_RIGHT : i == 1 ? ALIGN_LEFT : ALIGN_CENTRE);
    }
    for (guint i = 0; i < standings->len; i++) {
        const Standing *row = standing_at(standings, i);
        g_autofree char *name =
            name_within(row->name, flow_body_style(flow), 0.33 * flow_width_mm(flow));
        table_add(table, place_prose(standings, i));
        table_add(table, prose_marked(name, row->place == 1 ? PROSE_BOLD : PROSE_PLAIN));
        add_standing(table, row, units != NULL);
    }
    flow_table(flow, table);
}

static void add_method(Flow *flow, const Census *census) {
    g_autofree char *units =
        g_utf8_strdown(census->score_units ? census->score_units : "score", -1);
    g_autofree char *score =
        g_strdup_printf("%s for less against, if all their games have a score; ", units);
    const char *const breaks[] = {
        "the games between them, if all have met; ",
        census->byes_and_forfeits
            ? "their opponents’ points (Opp.), with a player’s own points for a bye; "
            : "their opponents’ points (Opp.); ",
        score, "wins. “Tie” says which put a player ahead of the next."};
    Prose *words = prose_printf("A win%s is worth one point and a draw a half. Players who are "
                                "level are parted by: ",
                                census->byes_and_forfeits ? ", a bye or a win by forfeit" : "");
    for (int i = 0; i < (int)G_N_ELEMENTS(breaks); i++) {
        g_autofree char *letter = g_strdup_printf("(%c)" NO_BREAK_SPACE, 'a' + i);
        prose_add(words, letter, PROSE_ITALIC);
        prose_add(words, breaks[i], PROSE_PLAIN);
    }
    flow_paragraph(flow, words, PARAGRAPH_SMALL);
}

static void add_cautions(Flow *flow, const Census *census) {
    g_autoptr(GString) text = g_string_new(NULL);
    if (census->reported > 0) {
        g_string_append_printf(text, "Results reported, not checked: %d of %d. ", census->reported,
                               census->ended);
    }
    if (census->unplayed > 0) {
        g_string_append_printf(text, "Games with no result yet: %d. ", census->unplayed);
    }
    if (census->unfinished > 0) {
        g_string_append(text, "An unfinished game counts as played, and nothing more. ");
    }
    if (census->has_unnamed) {
        g_string_append(text, "Players with no name are counted together, as “First player” or "
                              "“Second player”. To tell them apart, give each record a First and "
                              "a Second line.");
    }
    if (text->len > 0) {
        flow_paragraph(flow, prose_of(g_strchomp(text->str)), PARAGRAPH_SMALL);
    }
}

static int compare_rounds(const void *first, const void *second, void *rounds) {
    return ((int *)rounds)[*(const guint *)first] - ((int *)rounds)[*(const guint *)second];
}

static void add_game(Table *table, const Flow *flow, const Club *club, const Fixture *fixture) {
    const TextStyle style = flow_body_style(flow);
    g_autoptr(GString) result = g_string_new(fixture->result);
    for (int side = 0; side < 2; side++) {
        const int number = fixture->meeting.players[side];
        const char *name = number == NO_OPPONENT ? "" : club_member(club, number)->name;
        g_autofree char *shown = name_within(name, style, 0.24 * flow_width_mm(flow));
        table_add_text(table, shown);
        if (*name) {
            g_string_replace(result, name, shown, 1);
        }
    }
    g_string_replace(result, " (reported, not checked)", NO_BREAK_SPACE "*", 1);
    table_add_text(table, fixture_is_bye(fixture) ? "A bye" : result->str);
}

static void add_games(Flow *flow, const Club *club, const Census *census) {
    flow_heading(flow, 2, prose_of("The games"), NULL);
    if (club->fixtures->len > MOST_GAMES_LISTED) {
        flow_paragraph(flow,
                       prose_printf("There are %u games, which is too many to list here.",
                                    club->fixtures->len),
                       PARAGRAPH_BODY);
        return;
    }
    const char *const headings[] = {census->has_rounds ? "Round" : "", "First", "Second", "Result",
                                    "Game"};
    const int columns = (int)G_N_ELEMENTS(headings) - !census->has_several_kinds;
    Table *table = table_new(columns, (TableOptions){.full_width = true});
    for (int i = 0; i < columns; i++) {
        table_add_text(table, headings[i]);
    }
    table_align(table, 0, ALIGN_CENTRE);
    int last_round = 0;
    g_autofree int *rounds = club_rounds(club, &last_round);
    g_autoptr(GArray) order = g_array_new(FALSE, FALSE, sizeof(guint));
    for (guint i = 0; i < club->fixtures->len; i++) {
        g_array_append_val(order, i);
    }
    if (census->has_rounds) {
        g_array_sort_with_data(order, compare_rounds, rounds);
    }
    for (guint i = 0; i < order->len; i++) {
        const guint index = g_array_index(order, guint, i);
        table_add_number(table, census->has_rounds ? rounds[index] : (int)index + 1);
        add_game(table, flow, club, club_fixture(club, index));
        if (census->has_several_kinds) {
            table_add_text(table, game_kind_title(club_fixture(club, index)->kind));
        }
    }
    flow_table(flow, table);
    if (census->reported > 0) {
        flow_paragraph(flow, prose_of("* Reported, not checked."), PARAGRAPH_CAPTION);
    }
}

Pages *standings_pages(const Club *club, const Occasion *occasion) {
    g_autoptr(GArray) standings = club_standings(club);
    const Census census = take_census(club);
    g_autoptr(Flow) flow = occasion_flow(occasion, "Standings");
    if (standings->len > 0) {
        add_table(flow, standings, &census);
        add_method(flow, &census);
    }
    add_cautions(flow, &census);
    flow_club_doubts(flow, club);
    flow_crosstable(flow, club, standings);
    if (club->fixtures->len > 0) {
        add_games(flow, club, &census);
    }
    return flow_pages(flow);
}
