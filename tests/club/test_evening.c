#include "engine/club/standings.h"
#include "support/printed.h"
#include "support/records.h"

#include <string.h>

#define TABLE "Game: Lacuna\nRules: quick\nRound,First,Second,Result\n"
#define ADA_BEATS_BEN "Game: Lacuna\nRules: quick\nFirst: Ada\nSecond: Ben\nA D\nend\n"

static Club *club_of(const char *text) {
    g_autoptr(GPtrArray) games = replayed_games(text, strlen(text));
    Club *club = club_new();
    for (guint i = 0; i < games->len; i++) {
        club_add(club, games->pdata[i]);
    }
    return club;
}

/* Each place, name and deciding tie-break, as in "1Ab 2B". */
static void assert_order(const char *text, const char *expected) {
    g_autoptr(Club) club = club_of(text);
    g_autoptr(GArray) standings = club_standings(club);
    g_autoptr(GString) order = g_string_new(NULL);
    for (guint i = 0; i < standings->len; i++) {
        const Standing *row = standing_at(standings, i);
        g_string_append_printf(order, "%d%s%.*s ", row->place, row->name, row->ahead_by > 0,
                               &" abcd"[row->ahead_by]);
    }
    assert_string_equal(g_strchomp(order->str), expected);
}

TEST(ties_are_broken_in_the_stated_order) {
    assert_order(TABLE "1,Z,Y,1-0\n2,Y,X,9-0\n", "1Za 2Y 3X");
    assert_order(TABLE "1,A,B,9-0\n1,C,D,1-0\n2,D,E,draw\n", "1Cb 2A 3Db 4E 5B");
    assert_order(TABLE "1,A,B,1-0\n1,C,D,5-0\n", "1Cc 2A 3Bc 4D");
    assert_order(TABLE "1,A,B,I\n1,C,D,5-0\n", "1A 1C 3B 3D");
    assert_order(TABLE "1,A,B,draw\n2,A,B,draw\n1,C,D,I\n2,C,D,II\n", "1Cd 1Dd 3A 3B");
}

TEST(a_typed_game_takes_the_place_of_its_row) {
    const struct {
        const char *text;
        guint games, doubts;
    } CASES[] = {{TABLE "2,Ada,Ben,\n\n" ADA_BEATS_BEN, 1, 0},
                 {ADA_BEATS_BEN TABLE "2,Ben,Ada,Ada won\n", 1, 0},
                 {TABLE "2,Ada,Ben,Ben won\n\n" ADA_BEATS_BEN, 1, 1},
                 {TABLE "2,Ada,Ben,I\n\n" ADA_BEATS_BEN ADA_BEATS_BEN, 2, 0},
                 {TABLE "2,Ada,Ben,I\n2,Ada,Ben,I\n", 2, 1}};
    for (size_t i = 0; i < G_N_ELEMENTS(CASES); i++) {
        g_autoptr(Club) club = club_of(CASES[i].text);
        assert_int_equal(club->fixtures->len, CASES[i].games);
        assert_int_equal(club->doubts->len, CASES[i].doubts);
        assert_int_equal(club_fixture(club, 0)->round, 2);
        g_autoptr(GArray) standings = club_standings(club);
        assert_string_equal(standing_at(standings, 0)->name, "Ada");
        assert_int_equal(standing_at(standings, 0)->won, CASES[i].games);
    }
}

TEST(one_name_on_both_sides_is_doubted) {
    g_autoptr(Club) club = club_of(TABLE "1,Cy,cy,3 to 1\n1,Di,bye,bye\n");
    assert_int_equal(club->doubts->len, 1);
    assert_contains(g_array_index(club->doubts, Problem, 0).message, "Cy against Cy, in round 1");
}

TEST(a_result_that_lacks_a_name_is_doubted) {
    static const char *const CASES[][2] = {{TABLE "1,,Ben,7 to 5\n", "lack a name"},
                                           {TABLE "1,Ada,-,Ada\n", "lack a name"},
                                           {TABLE ",Ada,bye,0-1\n", "in game 1, seems"},
                                           {"Game: Lacuna\nAda v Ben: 7-5\n", "only notes"}};
    for (size_t i = 0; i < G_N_ELEMENTS(CASES); i++) {
        g_autoptr(Club) club = club_of(CASES[i][0]);
        assert_int_equal(club->doubts->len, 1);
        assert_contains(g_array_index(club->doubts, Problem, 0).message, CASES[i][1]);
    }
}

TEST(a_certificate_counts_no_forfeit_as_a_game) {
    g_autoptr(Scratch) scratch = scratch_new();
    scratch_write(scratch, "cup.csv",
                  TABLE "1,A,Di,I\n2,Di,E,I by forfeit\n3,A,E,I by forfeit\n1,B,bye,\n2,B,bye,\n"
                        "1,C,bye,\n2,C,bye,\n");
    assert_runs(scratch, "leadlight standings cup.csv --certificates -o cup.pdf");
    g_autofree char *fourth = pdf_text(scratch, "cup.pdf", 5);
    assert_contains(fourth, "played one game with spirit");
    g_autofree char *fifth = pdf_text(scratch, "cup.pdf", 6);
    assert_contains(fifth, "took part");
}

TEST(a_results_file_reads_back_and_is_never_replaced) {
    g_autoptr(Scratch) scratch = scratch_new();
    scratch_write(scratch, "club.csv", "Name\n=Ada\n\"Ben, Jr\"\nCy Park\nDi\nEd\n");
    assert_runs(scratch,
                "leadlight pairings club.csv --sheets boards --event Cup && cat out/*.csv");
    assert_contains(scratch->out, "1,1,'=Ada,\"Ben, Jr\",,Lacuna,Cup\n");
    g_autofree char *board = pdf_text(scratch, "out/round-1.pdf", 3);
    assert_contains(board, "Cy Park");
    assert_runs(scratch, "sed -i '2s/\",,/\",2 to 5,/' out/*.csv && cp -r out kept");
    assert_exits(scratch, 2, "leadlight pairings club.csv");
    assert_contains(scratch->err, "has been filled in");
    assert_runs(scratch, "diff -r out kept");
    assert_runs(scratch, "leadlight pairings club.csv out/*.csv --absent cy --format csv");
    assert_contains(scratch->err, "Cy Park and Di have no result yet");
    assert_contains(scratch->out, "2,1,\"Ben, Jr\",Ed,,Lacuna,Cup\n2,2,Di,'=Ada,,");
    assert_runs(scratch, "leadlight standings out/*.csv --format csv");
    assert_contains(scratch->out, "\n3,'=Ada,0,1,0,0,1,0,1,1,2,5,\n");
}

TEST(a_named_scoresheet_has_its_event) {
    g_autoptr(Scratch) scratch = scratch_new();
    scratch_write(scratch, "club.txt", "Ada\nBen\n");
    assert_runs(scratch, "leadlight pairings club.txt --sheets scoresheets --event 'Spring Cup'");
    g_autofree char *sheet = pdf_text(scratch, "out/round-1.pdf", 2);
    assert_contains(sheet, "Spring Cup");
}

TEST(a_mistake_pairs_nobody_but_is_named_in_the_standings) {
    g_autoptr(Scratch) scratch = scratch_new();
    scratch_write(scratch, "club.txt", "Ada\nBenjamin\n");
    scratch_write(scratch, "cup.csv", TABLE "1,Ada,Benjamim,I\n2,Ada,Cy,perhaps\n");
    assert_exits(scratch, 1, "leadlight pairings club.txt cup.csv");
    assert_contains(scratch->err, "cup.csv:5");
    assert_false(scratch_has(scratch, "out"));
    assert_runs(scratch, "head -4 cup.csv | leadlight pairings club.txt - --json");
    assert_contains(scratch->err, "did you mean “Benjamin”? [not-on-roster]");
    assert_exits(scratch, 1, "leadlight standings cup.csv --certificates --school Hill -o cup.pdf");
    g_autofree char *table = pdf_text(scratch, "cup.pdf", 1);
    assert_contains(table, "Ada against Cy (game 2 of cup.csv, line 5)");
    assert_contains(table, "reported, not checked");
    g_autofree char *certificate = pdf_text(scratch, "cup.pdf", 2);
    assert_contains(certificate, "Ada won first place");
    assert_contains(certificate, "Hill");
}

TEST(two_players_of_one_game_share_one_picture_of_it) {
    g_autoptr(Scratch) scratch = scratch_new();
    scratch_write(scratch, "game.txt", ADA_BEATS_BEN);
    assert_runs(scratch, "leadlight standings game.txt --certificates --paper a5 -o c.pdf && "
                         "pdfimages -list c.pdf | awk '/jpeg/ { print $11, $13 }' | uniq -c | "
                         "awk '{ print $1, $3 }'");
    assert_string_equal(scratch->out, "2 200\n");
    g_autofree char *text = pdf_text(scratch, "c.pdf", 0);
    assert_contains(text, "own game of Lacuna against Ben");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(ties_are_broken_in_the_stated_order),
        cmocka_unit_test(a_typed_game_takes_the_place_of_its_row),
        cmocka_unit_test(one_name_on_both_sides_is_doubted),
        cmocka_unit_test(a_result_that_lacks_a_name_is_doubted),
        cmocka_unit_test(a_certificate_counts_no_forfeit_as_a_game),
        cmocka_unit_test(a_named_scoresheet_has_its_event),
        cmocka_unit_test(a_results_file_reads_back_and_is_never_replaced),
        cmocka_unit_test(a_mistake_pairs_nobody_but_is_named_in_the_standings),
        cmocka_unit_test(two_players_of_one_game_share_one_picture_of_it),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
