#include "support/test.h"

#include "engine/club/standings.h"
#include "engine/play/play.h"
#include "engine/record/writer.h"
#include "games/lacuna/notation.h"
#include "support/records.h"

#include <string.h>

#define QUICK "Game: Lacuna\nRules: quick\n"

static const char TIDY[] = QUICK "First: Zoë\nSecond: Ben O’Neil\nEvent: Maths club, round #3\n\n"
                                 "1. [2 3] B E H\n2. B E\n3. B E /2\nend\nResult: 3-1\n";

static GPtrArray *games_in(const char *text) {
    return replayed_games(text, strlen(text));
}

static void assert_same_as_tidy(const char *bytes, size_t size) {
    g_autoptr(GPtrArray) wanted = games_in(TIDY);
    g_autoptr(GPtrArray) got = replayed_games(bytes, size);
    assert_int_equal(got->len, 1);
    const Record *record = got->pdata[0];
    assert_legal(record);
    assert_int_equal(record->warnings->len, 0);
    g_autofree char *wanted_text = record_to_notation(wanted->pdata[0]);
    g_autofree char *got_text = record_to_notation(record);
    assert_string_equal(got_text, wanted_text);
}

TEST(every_encoding_and_line_end_reads_alike) {
    const char *const encodings[] = {"UTF-8",    "CP1252", "UTF-16",  "UTF-16LE",
                                     "UTF-16BE", "UTF-32", "UTF-32BE"};
    const char *const line_ends[] = {"\n", "\r\n", "\r", "\r\r\n", "\v"};
    for (size_t i = 0; i < G_N_ELEMENTS(encodings) * G_N_ELEMENTS(line_ends); i++) {
        g_autoptr(GString) text = g_string_new(TIDY);
        g_string_replace(text, "\n", line_ends[i % G_N_ELEMENTS(line_ends)], 0);
        gsize size = 0;
        g_autofree char *bytes = g_convert(text->str, -1, encodings[i / G_N_ELEMENTS(line_ends)],
                                           "UTF-8", NULL, &size, NULL);
        assert_same_as_tidy(bytes, size);
    }
}

TEST(word_processors_and_spreadsheets_change_nothing) {
    const char *const texts[] = {
        "\xef\xbb\xbfYear 8, week 3\n\nGAME : lacuna\nrules:Quick # short\nfirst:\tZoe\xcc\x88\n"
        "Second: Ben\u00a0O’Neil\nEvent: Maths club, round #3 # the last\n"
        "1)\t[2,3] h,b,e\n2 – [ ] BE /\n 3: e b/2 # squeezed\n4. [ ] /\nEND\nResult: 3 – 1",
        "sep=;\n;;\n;Game;Lacuna;;\n;Rules;quick\n;First;Zoë\n;Second;Ben O’Neil\n;Date;;\n"
        ";Event;Maths club, round #3;;\n;1;[2 "
        "3];B;E;H\n;2;;B;E;\n;3;;B;E;/2\n;4;;\n;end\n;Result;3;1;",
        "\"Game:\",\"Lacuna\"\n\"Rules: quick\",\"\"\nFirst,\"Zoë\"\nSecond,Ben O’Neil\n"
        "Event,\"Maths club, round #3\",\"\"\n\"1\",\"[2 3] B E H\"\n2,BE\n3,B "
        "E,/2\nend,\nResult,3 to 1",
    };
    for (size_t i = 0; i < G_N_ELEMENTS(texts); i++) {
        assert_same_as_tidy(texts[i], strlen(texts[i]));
    }
}

TEST(nothing_doubtful_is_passed_over) {
    const Verdict table[] = {
        {"", PROBLEM_SYNTAX, 0, "no game"},
        {"Dear diary\nDate: today\nit rained", PROBLEM_SYNTAX, 0, "which game"},
        {"A D G\nA D", PROBLEM_SYNTAX, 0, "which game"},
        {"Game: Lacunna", PROBLEM_SYNTAX, 0, "\"lacuna\"?"},
        {"Game: Lacuna\nRules: qick", PROBLEM_SYNTAX, 0, "\"quick\"?"},
        {"Game: Lacuna\nRules: misere", PROBLEM_SYNTAX, 0, "of Sprouts"},
        {"Game: Lacuna\nSpots: 3", PROBLEM_SYNTAX, 0, "of Sprouts"},
        {"Game: Lacuna\nFrist: Ann", PROBLEM_SYNTAX, 1, "\"First\"?"},
        {"Game,Lacuna\nToken,2x3", PROBLEM_SYNTAX, 1, "\"Tokens\"?"},
        {"Game: Lacuna\nDate: May\nDate: June", PROBLEM_SYNTAX, 0, "line 2"},
        {"Game: Lacuna\nAnchors: 2", PROBLEM_LIMIT, 0, NULL},
        {"Game: Lacuna\nTokens: 1x4", PROBLEM_LIMIT, 0, NULL},
        {"Game: Lacuna\nTokens: 2x300 3x201", PROBLEM_LIMIT, 0, NULL},
        {QUICK "A D\nBo: BCD", PROBLEM_SYNTAX, 2, "\"Bo\""},
        {QUICK "A D\nBo: resign", PROBLEM_SYNTAX, 2, NULL},
        {"2+ 1(3)2\nBo: 1(4)2", PROBLEM_SYNTAX, 2, NULL},
        {QUICK "A D\noops, smudged", PROBLEM_SYNTAX, 2, NULL},
        {QUICK "A D\ntoo smudged\nGame: Lacuna", PROBLEM_SYNTAX, 2, NULL},
        {QUICK "A D\nB C: good", PROBLEM_SYNTAX, 2, NULL},
        {QUICK "A D\nResult: 03-Jan", PROBLEM_SYNTAX, 0, "date"},
        {QUICK "A D\nResult: 3/1/2026", PROBLEM_SYNTAX, 0, "date"},
        {QUICK "Name: our game\nMood: best\nNote: it is ok", PROBLEM_NONE, 0, NULL},
        {QUICK "A D\nBo: bcd", PROBLEM_SYNTAX, 2, NULL},
        {QUICK "A D\nBo: B C D.", PROBLEM_SYNTAX, 2, NULL},
        {QUICK "First: Bo\nBo: ad", PROBLEM_SYNTAX, 1, NULL},
        {QUICK "Second: Bo\nA D\nBo: A D 2", PROBLEM_SYNTAX, 2, NULL},
        {QUICK "A D\nresign: Bo", PROBLEM_SYNTAX, 2, NULL},
        {"Game,Lacuna\nABC,oops", PROBLEM_SYNTAX, 1, NULL},
        {"2+ 1(3)2\nBo: 1(4)", PROBLEM_SYNTAX, 2, NULL},
        {"2+ 1(3)2 2- 1(3)2", PROBLEM_SYNTAX, 2, "line of its own"},
        {QUICK "A D\nB C\nRule: x", PROBLEM_SYNTAX, 3, NULL},
        {QUICK "A Z\nResult: soon", PROBLEM_UNKNOWN_ANCHOR, 1, NULL},
        {QUICK "A D\n7. resign", PROBLEM_WRONG_NUMBER, 2, NULL},
        {QUICK "A D\n99", PROBLEM_SYNTAX, 2, "no move"},
        {QUICK "A D.\n2. resign\n3.\n4.", PROBLEM_NONE, 0, NULL},
        {"Game: Lacuna\nTo do: pens\n2nd player: Bo\nA M\nScorer: Ben\nEnd: 15:30", PROBLEM_NONE, 0,
         NULL},
        {"2+ 1(3)2\nNote: 1(3)2 was a blunder", PROBLEM_NONE, 0, NULL},
        {"Game: Sprouts Rules: normal", PROBLEM_NONE, 0, NULL},
        {QUICK "A D\nBo: B C Z", PROBLEM_SYNTAX, 2, NULL},
        {QUICK "A D\nBo: B-C (oops)", PROBLEM_SYNTAX, 2, NULL},
        {QUICK "A D\nBo: resigns", PROBLEM_SYNTAX, 2, NULL},
        {QUICK "A D\nNote: A D was hasty\nGame 2\nGame: Lacuna", PROBLEM_NONE, 0, NULL},
        {"%PDF-1.7", PROBLEM_SYNTAX, 0, "PDF"},
        {"{\\rtf1 Game: Lacuna}", PROBLEM_SYNTAX, 0, "Plain Text"},
    };
    assert_verdicts(table);
}

TEST(pasted_and_exported_records_are_understood) {
    g_autoptr(Record) fenced = replayed("```text\nGame: Ｌacuna.\nDate: 46095\nA M\n```");
    assert_legal(fenced);
    assert_string_equal(fenced->headers.date, "2026-03-14");
    g_autoptr(GPtrArray) titled = games_in("// Exported: Friday\n```\n{“game”: “lacuna”}\n```");
    assert_int_equal(titled->len, 1);
    assert_legal(titled->pdata[0]);
}

TEST(titles_that_look_a_little_like_moves_are_still_titles) {
    const char *const titles[] = {"Jo v Al", "5B vs 5C", "1 (of 3) Maths club", "Games, Friday",
                                  "Lacuna: A v B"};
    for (size_t i = 0; i < G_N_ELEMENTS(titles); i++) {
        g_autofree char *text = g_strconcat(
            titles[i],
            "\nGame: Lacuna\nA M\n\nFinal\n14 March 2026\nGame: Lacuna\n\nADM\nGame: Lacuna", NULL);
        g_autoptr(GPtrArray) games = games_in(text);
        assert_int_equal(games->len, 3);
        for (int game = 0; game < 2; game++) {
            const Record *record = games->pdata[game];
            assert_legal(record);
            assert_int_equal(record->game->move_count, 1);
        }
    }
}

TEST(a_game_past_its_size_limit_spares_the_next) {
    g_autoptr(GString) text = g_string_new(QUICK);
    for (int i = 0; i < 100010; i++) {
        g_string_append(text, "?\n");
    }
    g_autoptr(GPtrArray) games = games_in(g_string_append(text, "1+ 1(2)1")->str);
    assert_int_equal(games->len, 2);
    assert_refused(games->pdata[0], PROBLEM_LIMIT, 0);
    assert_legal(games->pdata[1]);
}

TEST(a_header_holds_two_hundred_characters) {
    g_autoptr(GString) text = g_string_new(QUICK "Event: ");
    for (int i = 0; i < 200; i++) {
        g_string_append(text, "é");
    }
    g_autoptr(Record) most = replayed(text->str);
    assert_legal(most);
    g_autoptr(Record) more = replayed(g_string_append_c(text, 'e')->str);
    assert_refused(more, PROBLEM_LIMIT, 0);
}

TEST(an_error_points_at_its_place) {
    g_autoptr(Record) record = replayed("# Zoë\n2+ (Zoë\x1b - Bo) 1(3)1 1(4)1");
    g_autofree char *text = problem_describe(&record->error, NULL);
    assert_contains(text, "test:2:22: move 2: spot 1 has only one life left");
    assert_contains(text,
                    "[no-lives]\n    2+ (Zoë\ufffd - Bo) 1(3)1 1(4)1\n                         ^");
}

TEST(headers_between_runs_of_moves_start_a_game_that_inherits) {
    g_autoptr(GPtrArray) games = games_in(
        QUICK "Anchors: 9\nEvent: Club\nFirst: Ann\nA D\nResult: 2-0\n"
              "First: Bo\nA D\nNote: kept\nB C\nDate: Friday\n"
              "Game: Lacuna\nM N\n\nThe next table\nFirst: Cy\n3- 1(4)2\nFirst: Di\n1(4)3");
    assert_int_equal(games->len, 5);
    const Record *second = games->pdata[1];
    assert_legal(second);
    assert_int_equal(second->game->rules.anchors, 9);
    assert_int_equal(second->game->move_count, 2);
    assert_string_equal(second->headers.event, "Club");
    assert_string_equal(second->headers.date, "Friday");
    const Record *third = games->pdata[2];
    assert_legal(third);
    assert_null(third->headers.event);
    assert_true(has_warning(third, PROBLEM_IGNORED_TEXT));
    const Record *last = games->pdata[4];
    assert_legal(last);
    assert_true(last->game->rules.misere);
    assert_int_equal(last->game->move_count, 1);
}

TEST(a_broken_game_spares_its_neighbours) {
    g_autoptr(GPtrArray) games =
        games_in("{\"game\": \"lacuna\"}\n{\"game\": \"lacuna\", \"moves\": [\n"
                 "{\"game\": \"lacuna\", \"event\": \"}\\\"\"}");
    assert_int_equal(games->len, 3);
    assert_legal(games->pdata[0]);
    assert_refused(games->pdata[1], PROBLEM_SYNTAX, 0);
    assert_legal(games->pdata[2]);
}

TEST(a_club_header_gives_names_and_event) {
    g_autoptr(Record) record = replayed("2-\n(Anne-Marie* – Bo (age 9), club #2, final) 1(3)2");
    assert_legal(record);
    assert_string_equal(record->headers.first, "Anne-Marie");
    assert_string_equal(record->headers.second, "Bo (age 9)");
    assert_string_equal(record->headers.event, "club #2, final");
}

TEST(a_quick_game_with_no_rules_line_is_queried) {
    g_autoptr(Record) small = replayed("Game: Lacuna\nB E H\nI J");
    assert_true(has_warning(small, PROBLEM_GUESSED_RULES));
    g_autoptr(Record) large = replayed("Game: Lacuna\nB E H\nI M");
    assert_false(has_warning(large, PROBLEM_GUESSED_RULES));
    const RuleChoice quick = {.has_rules = true, .rules = rules_named("quick")};
    g_autoptr(Record) told = record_from_text("test", "B E H\nI J", &quick);
    assert_int_equal(told->game->rules.anchors, 12);
    assert_int_equal(told->warnings->len, 0);
}

static void assert_outcome(const char *text, Ending ending, Player winner) {
    g_autoptr(Record) record = replayed(text);
    assert_legal(record);
    assert_int_equal(record->ending, ending);
    assert_int_equal(record->winner, winner);
    g_autoptr(Club) club = club_new();
    club_add(club, record);
    g_autoptr(GArray) standings = club_standings(club);
    if (record_is_unplayed(record)) {
        assert_int_equal(standings->len, 0);
        return;
    }
    const Standing *top = &g_array_index(standings, Standing, 0);
    assert_int_equal(top->won, winner != NOBODY);
    assert_int_equal(top->lost, 0);
    assert_string_equal(top->name, record_player_name(record, winner ? winner : PLAYER_FIRST));
}

TEST(win_undo_another_ending_undo_again) {
#define WON "Game: Lacuna\nTokens: 2x1 3x1\nA M\nB C D\n"
    assert_outcome(WON, ENDING_NO_MOVE, PLAYER_SECOND);
    assert_outcome(WON "undo", ENDING_NONE, NOBODY);
    assert_outcome(WON "undo\nresign", ENDING_RESIGNED, PLAYER_FIRST);
    assert_outcome(WON "undo\nresign\nundo", ENDING_NONE, NOBODY);
    assert_outcome(WON "undo\nresign\nundo\nend", ENDING_STOPPED, NOBODY);
    assert_outcome("1+ 1(2)1 1(3)2 II undo", ENDING_NONE, NOBODY);
    assert_outcome("1+ 1(2)1 1(3)2 II undo resign", ENDING_RESIGNED, PLAYER_FIRST);
    assert_outcome("1+ 1(2)1 1(3)2 II undo resign undo II", ENDING_RESIGNED, PLAYER_SECOND);
}

TEST(any_run_of_undos_and_endings_equals_the_moves_that_stand) {
    const RuleSet rules = rules_named("quick");
    for (int seed = 0; seed < 300; seed++) {
        Random random = random_new(seed, 0);
        g_autoptr(Game) game = lacuna_new(&rules);
        g_autoptr(GString) text = g_string_new(QUICK);
        for (int step = 0; step < 30; step++) {
            if (game_is_over(game) || (game->move_count > 0 && random_below(&random, 3) == 0)) {
                const char *const endings[] = {"", "resign\n", "end\n"};
                g_string_append_printf(text, "%sundo\n", endings[random_below(&random, 3)]);
                game_undo(game);
                continue;
            }
            g_autofree LacunaMove *move =
                play_choose(game, play_draw(game, &random), SKILL_RANDOM, &random);
            g_autofree char *written = lacuna_move_text(move, true);
            g_string_append_printf(text, "%s\n", written);
            assert_true(lacuna_play(game, move, NULL));
        }
        g_autoptr(Record) wandering = replayed(text->str);
        g_autofree char *standing = record_to_notation(wandering);
        g_autoptr(Record) direct = replayed(standing);
        g_autofree char *wanted = record_verdict_json(direct);
        g_autofree char *got = record_verdict_json(wandering);
        assert_int_equal(wandering->game->move_count, game->move_count);
        assert_string_equal(got, wanted);
    }
}

TEST(standings_fold_results_by_player) {
    g_autoptr(GPtrArray) games = games_in(QUICK "First: Ann\nSecond: Bo\nA D\nend\n"
                                                "First: BO\nSecond: ann\nend\n"
                                                "1+ (Cy - Ann) 1(2)1 1(3)2\n1+ (Cy - Bo) 1(2)9");
    g_autoptr(Club) club = club_new();
    for (guint i = 0; i < games->len; i++) {
        club_add(club, games->pdata[i]);
    }
    g_autoptr(GArray) standings = club_standings(club);
    assert_int_equal(standings->len, 3);
    const Standing *ann = &g_array_index(standings, Standing, 0);
    assert_string_equal(ann->name, "Ann");
    assert_int_equal(ann->played, 3);
    assert_int_equal(ann->half_points, 5);
    assert_int_equal(ann->score_for, 2);
    assert_int_equal(g_array_index(standings, Standing, 1).played, 2);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_encoding_and_line_end_reads_alike),
        cmocka_unit_test(word_processors_and_spreadsheets_change_nothing),
        cmocka_unit_test(nothing_doubtful_is_passed_over),
        cmocka_unit_test(pasted_and_exported_records_are_understood),
        cmocka_unit_test(titles_that_look_a_little_like_moves_are_still_titles),
        cmocka_unit_test(a_game_past_its_size_limit_spares_the_next),
        cmocka_unit_test(a_header_holds_two_hundred_characters),
        cmocka_unit_test(an_error_points_at_its_place),
        cmocka_unit_test(headers_between_runs_of_moves_start_a_game_that_inherits),
        cmocka_unit_test(a_broken_game_spares_its_neighbours),
        cmocka_unit_test(a_club_header_gives_names_and_event),
        cmocka_unit_test(a_quick_game_with_no_rules_line_is_queried),
        cmocka_unit_test(win_undo_another_ending_undo_again),
        cmocka_unit_test(any_run_of_undos_and_endings_equals_the_moves_that_stand),
        cmocka_unit_test(standings_fold_results_by_player),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
