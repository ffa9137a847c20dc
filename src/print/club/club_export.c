#include "base/cells.h"
#include "print/club/club_pages.h"

#include <jansson.h>

/* Without it a spreadsheet takes accented names for some older alphabet. */
#define BYTE_ORDER_MARK "\xef\xbb\xbf"

static json_t *points_json(int half_points) {
    return half_points % 2 ? json_real(half_points / 2.0) : json_integer(half_points / 2);
}

static json_t *standing_json(const Standing *row) {
    static const char *const TIE_BREAKS[] = {NULL, "between", "opponents", "score", "wins"};
    return json_pack("{si ss so si si si si si si so si si ss?}", "place", row->place, "name",
                     row->name, "points", points_json(row->half_points), "played", row->played,
                     "won", row->won, "drawn", row->drawn, "lost", row->lost, "byes", row->byes,
                     "reported", row->reported, "opponents_points",
                     points_json(row->opponents_half_points), "score_for", row->score_for,
                     "score_against", row->score_against, "ahead_by", TIE_BREAKS[row->ahead_by]);
}

static void append_csv_row(GString *csv, json_t *row, bool is_heading) {
    const char *key = NULL;
    json_t *value = NULL;
    json_object_foreach(row, key, value) {
        g_autofree char *number = json_is_number(value) ? json_dumps(value, JSON_ENCODE_ANY) : NULL;
        const char *text = number ? number : json_string_value(value);
        cell_append(csv, is_heading ? key : text ? text : "");
    }
    cells_end_row(csv);
}

char *standings_csv(const Club *club) {
    g_autoptr(GArray) standings = club_standings(club);
    GString *csv = g_string_new(BYTE_ORDER_MARK);
    json_auto_t *headings = standing_json(&(Standing){.name = ""});
    append_csv_row(csv, headings, true);
    for (guint i = 0; i < standings->len; i++) {
        json_auto_t *row = standing_json(standing_at(standings, i));
        append_csv_row(csv, row, false);
    }
    return g_string_free(csv, FALSE);
}

static const char *name_of(const Club *club, int member) {
    return member == NO_OPPONENT ? NULL : club_member(club, member)->name;
}

static json_t *fixture_json(const Club *club, const Fixture *fixture, int round) {
    static const char *const STATES[] = {"unplayed", "unfinished", "checked", "reported"};
    const Meeting *meeting = &fixture->meeting;
    const ResultReport *report = &fixture->report;
    return json_pack(
        "{si ss ss ss? ss sb so? so? ss}", "round", round, "game", game_kind_name(fixture->kind),
        "first", name_of(club, meeting->players[0]), "second", name_of(club, meeting->players[1]),
        "state", STATES[fixture->state], "forfeit",
        report->kind == REPORT_FORFEIT || report->kind == REPORT_DOUBLE_FORFEIT, "points",
        fixture_has_ended(fixture) ? json_pack("[oo]", points_json(meeting->half_points[0]),
                                               points_json(meeting->half_points[1]))
                                   : NULL,
        "score", report->has_score ? json_pack("[ii]", report->score[0], report->score[1]) : NULL,
        "result", fixture->result);
}

static json_t *texts_json(const GPtrArray *texts) {
    json_t *list = json_array();
    for (guint i = 0; i < texts->len; i++) {
        json_array_append_new(list, json_string(texts->pdata[i]));
    }
    return list;
}

/* Takes the reference to `body`. */
static char *document_json(const Occasion *occasion, json_t *body) {
    json_auto_t *whole =
        json_pack("{si ss? ss?}", "leadlight", 1, "event", occasion->event, "date", occasion->date);
    json_object_update_new(whole, body);
    g_autofree char *text = json_dumps(whole, JSON_INDENT(2));
    return g_strconcat(text, "\n", NULL);
}

char *standings_json(const Club *club, const Occasion *occasion) {
    g_autoptr(GArray) standings = club_standings(club);
    json_t *players = json_array();
    for (guint i = 0; i < standings->len; i++) {
        json_array_append_new(players, standing_json(standing_at(standings, i)));
    }
    int last_round = 0;
    g_autofree int *rounds = club_rounds(club, &last_round);
    json_t *games = json_array();
    for (guint i = 0; i < club->fixtures->len; i++) {
        json_array_append_new(games, fixture_json(club, club_fixture(club, i), rounds[i]));
    }
    return document_json(occasion,
                         json_pack("{s[ssss] so so so}", "tie_breaks", "between", "opponents",
                                   "score", "wins", "players", players, "games", games,
                                   "not_counted", texts_json(club->left_out)));
}

char *draw_csv(const Club *club, const Draw *draw, const Occasion *occasion) {
    GString *csv = g_string_new(BYTE_ORDER_MARK);
    for (guint i = 0; i < draw->pairs->len; i++) {
        const int *two = g_array_index(draw->pairs, Pair, i).players;
        const bool is_bye = two[1] == NO_OPPONENT;
        json_auto_t *row = json_pack(
            "{si so? ss ss ss ss ss* ss*}", "Round", draw->number, "Board",
            is_bye ? NULL : json_integer(i + 1), "First", name_of(club, two[0]), "Second",
            is_bye ? "bye" : name_of(club, two[1]), "Result", is_bye ? "bye" : "", "Game",
            game_kind_title(draw->kind), "Event", occasion->event, "Date", occasion->date);
        if (i == 0) {
            append_csv_row(csv, row, true);
        }
        append_csv_row(csv, row, false);
    }
    return g_string_free(csv, FALSE);
}

char *draw_json(const Club *club, const Draw *draw, const Occasion *occasion) {
    json_t *boards = json_array();
    const char *bye = NULL;
    for (guint i = 0; i < draw->pairs->len; i++) {
        const Pair *pair = &g_array_index(draw->pairs, Pair, i);
        if (pair->players[1] == NO_OPPONENT) {
            bye = name_of(club, pair->players[0]);
        } else {
            json_array_append_new(boards, json_pack("{si ss ss sb}", "board", (int)i + 1, "first",
                                                    name_of(club, pair->players[0]), "second",
                                                    name_of(club, pair->players[1]), "repeat",
                                                    pair->is_repeat));
        }
    }
    return document_json(occasion, json_pack("{si ss so ss? so}", "round", draw->number, "game",
                                             game_kind_name(draw->kind), "boards", boards, "bye",
                                             bye, "absent", texts_json(draw->absent)));
}
