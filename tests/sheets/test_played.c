/* Filled scoresheets, standings and diagrams. */
#include "support/margins.h"
#include "support/printed.h"

#include "engine/layout/layout.h"
#include "engine/record/reader.h"
#include "print/sheets/report.h"
#include "print/sheets/sheets.h"

static const char LACUNA[] =
    "Game: Lacuna\nRules: quick\nFirst: Zoë\nSecond: Ben\nEvent: Club <b>\n"
    "1. [2 3] A D G\n2. A D\n3. A D /2\n4. H I\nend\n";
static const char SPROUTS[] = "3+ (Ann - Bo) 1(4)2 1(5)2[3] 3(6)3 3(7@4)6\n";

/* Runs a command on a record, checks its exit status, and returns the text of what it printed. */
static char *print_game(Scratch *scratch, const char *record, const char *arguments, int status) {
    scratch_write(scratch, "game.txt", record);
    assert_exits(scratch, status, "leadlight %s game.txt --paper a4 -o game.pdf", arguments);
    assert_runs(scratch, "pdftotext -layout game.pdf - | tr -s ' '");
    return g_strdup(scratch->out);
}

TEST(lacunae_won_and_lost_are_counted_for_each_move) {
    g_autoptr(Record) record = record_from_text("game", LACUNA, NULL);
    g_auto(Report) report = report_begin(record, NULL, (Paper){210, 297, false}, "scoresheet");
    /* Three of Zoë's; Ben splits one and keeps the side by the rim; Zoë takes a lens; Ben splits.
     */
    static const int scores[][2] = {{3, 0}, {2, 1}, {3, 1}, {2, 2}};
    static const Player losers[] = {NOBODY, PLAYER_FIRST, NOBODY, PLAYER_FIRST};
    for (int i = 0; i < 4; i++) {
        assert_int_equal(report.counts[i + 1].scores[PLAYER_FIRST], scores[i][0]);
        assert_int_equal(report.counts[i + 1].scores[PLAYER_SECOND], scores[i][1]);
        assert_int_equal(report.counts[i + 1].loser, losers[i]);
    }
}

TEST(a_lacuna_scoresheet_has_each_move_and_the_result) {
    g_autoptr(Scratch) scratch = scratch_new();
    g_autofree char *text = print_game(scratch, LACUNA, "scoresheet", 0);
    assert_contains(text, "1. Zoë A D G 3 (2) +3 3–0 13 15 4");
    assert_contains(text, "2. Ben A D 2 +1 −1 rival 2–1 14 17 5");
    assert_contains(text, "Drawn 2–2");
    g_autofree char *words = pdf_text(scratch, "game.pdf", 1);
    assert_contains(words, "Tokens spent: one 2, one 3.");
    assert_contains(words, "Tokens spent: two 2s.");
    assert_contains(text, "Club <b>");
    assert_int_equal(pdf_page_count(scratch, "game.pdf"), 1);
    assert_sound_pdf(scratch, "game.pdf");
}

TEST(a_sprouts_scoresheet_counts_lives) {
    g_autoptr(Scratch) scratch = scratch_new();
    g_autofree char *text = print_game(scratch, SPROUTS, "scoresheet --mono", 0);
    assert_contains(text, "2. Bo 1(5)2[3] 7 2 5 4 2");
    g_autoptr(Pixels) pixels = pixels_read(scratch, "game.pdf", 1, 40);
    assert_true(pixels_are_grey(pixels));
    assert_true(pixels_margin_mm(pixels) >= PAPER_SAFE_MARGIN_MM);
}

TEST(a_standard_game_fills_one_sheet_and_its_seed_is_left_out) {
    g_autoptr(Scratch) scratch = scratch_new();
    assert_runs(scratch, "leadlight selfplay lacuna > game.txt && grep -q 'seed 1' game.txt && "
                         "leadlight scoresheet game.txt --paper letter -o game.pdf");
    assert_int_equal(pdf_page_count(scratch, "game.pdf"), 1);
    g_autofree char *words = pdf_text(scratch, "game.pdf", 1);
    assert_contains(words, "Played by the program");
    assert_null(strstr(words, "seed"));
}

TEST(the_longest_names_keep_the_margins_on_any_paper) {
    static const Paper papers[] = {{148, 210, false}, {279.4, 215.9, true}, {90, 120, false}};
    g_autofree char *name = g_strnfill(200, 'W');
    g_autofree char *text = g_strdup_printf(
        "Game: Lacuna\nRules: quick\nFirst: %s\nEvent: %s\nA D G\nA D\nend\n", name, name);
    g_autoptr(Record) record = record_from_text("game", text, NULL);
    g_autoptr(Drawing) drawing = layout_record(record, NULL, NULL);
    for (size_t i = 0; i < G_N_ELEMENTS(papers); i++) {
        assert_within_margins(scoresheet_pages(record, drawing, papers[i]));
        assert_within_margins(
            diagram_pages(record, drawing, papers[i], &(DiagramOptions){0}, NULL));
    }
}

TEST(a_finished_sheet_shows_no_history) {
    static const char sheet[] = "Game: Lacuna\nRules: quick\nP2 A D\nP1 A D G\nP1 A D\n";
    static const char *const commands[] = {"scoresheet", "diagram"};
    g_autoptr(Scratch) scratch = scratch_new();
    for (size_t i = 0; i < G_N_ELEMENTS(commands); i++) {
        g_autofree char *text = print_game(scratch, sheet, commands[i], 0);
        assert_contains(text, "3–1");
        assert_contains(text, "order of play is not known");
        assert_null(strstr(text, "1. A"));
        assert_null(strstr(text, "turn"));
    }
}

TEST(several_games_add_standings) {
    g_autoptr(Scratch) scratch = scratch_new();
    g_autofree char *games = g_strconcat(
        LACUNA, "Game: Lacuna\nRules: quick\nFirst: ben\nSecond: Zoë\nA B C\nend\n", NULL);
    g_autofree char *text = print_game(scratch, games, "scoresheet", 0);
    assert_contains(text, "1 Ben 1½ 2 1 1 0 1 5–2");
    assert_contains(text, "2 Zoë ½ 2 0 1 1 3 2–5");
    assert_null(strstr(text, "no name"));
    assert_int_equal(pdf_page_count(scratch, "game.pdf"), 3);
}

TEST(standings_say_that_unnamed_players_count_together) {
    g_autoptr(Scratch) scratch = scratch_new();
    g_autofree char *games = g_strconcat(LACUNA, "Game: Lacuna\nFirst: Ben\nA B C\nend\n", NULL);
    g_autofree char *text = print_game(scratch, games, "scoresheet", 0);
    assert_contains(text, "Players with no name are counted together");
}

TEST(picked_moves_keep_their_true_numbers) {
    g_autoptr(Scratch) scratch = scratch_new();
    g_autofree char *text = print_game(scratch, SPROUTS, "diagram --moves 2,4 --grid 1x1", 0);
    assert_contains(text, "2. 1(5)2[3]");
    assert_contains(text, "4. 3(7@4)6");
    assert_null(strstr(text, "3(6)3"));
    assert_int_equal(pdf_page_count(scratch, "game.pdf"), 2);
    assert_exits(scratch, 2, "leadlight diagram game.txt --moves 5");
    assert_contains(scratch->err, "has 4 moves");
    assert_exits(scratch, 2, "leadlight diagram game.txt --grid 9x9");
}

TEST(a_diagram_ends_with_the_whole_game) {
    g_autoptr(Scratch) scratch = scratch_new();
    g_autofree char *text = print_game(scratch, LACUNA, "diagram --grid 2x2", 0);
    assert_int_equal(pdf_page_count(scratch, "game.pdf"), 2);
    g_autofree char *last = pdf_text(scratch, "game.pdf", 2);
    assert_contains(last, "The whole game");
    assert_contains(last, "A D /2");
}

TEST(a_refusal_is_pictured_only_when_asked_for) {
    static const char unclear[] = "Game: Lacuna\nRules: quick\nA D G\nA D\nA D\n";
    g_autoptr(Scratch) scratch = scratch_new();
    scratch_write(scratch, "game.txt", unclear);
    assert_exits(scratch, 1, "leadlight diagram game.txt -o game.pdf");
    assert_false(scratch_has(scratch, "game.pdf"));
    g_autofree char *text = print_game(scratch, unclear, "diagram --partial", 1);
    assert_contains(text, "Move 3 was refused");
    assert_contains(text, "[ambiguous]");
}

TEST(a_refused_stroke_is_marked) {
    static const char crossing[] =
        "{\"game\": \"sprouts\", \"spots\": [[20, 50], [80, 50], [35, 20], [35, 80]], \"moves\": ["
        "{\"stroke\": [[20, 50], [80, 50]]}, {\"stroke\": [[35, 20], [35, 80]]}]}";
    g_autoptr(Scratch) scratch = scratch_new();
    g_autofree char *text = print_game(scratch, crossing, "diagram --partial", 1);
    assert_contains(text, "[crossing]");
    assert_contains(text, "dotted");
    assert_contains(text, "crossed circle");
}

/* The first player wins with three spots, but not by starting with an empty loop. */
TEST(analysis_marks_a_thrown_win_and_offers_a_move_that_wins) {
    g_autoptr(Scratch) scratch = scratch_new();
    g_autofree char *text =
        print_game(scratch, "3+ (Ann - Bo) 1(4)1", "diagram --analyse --grid 1x1", 0);
    assert_contains(text, "Ann could force a win");
    assert_contains(text, "Move 1 threw a win away");
    assert_contains(text, "Threw away a win");
    assert_runs(scratch, "pdftotext game.pdf - | sed -n 's/.*a win: better /3+ /p' | "
                         "leadlight solve - --outcome --json");
    assert_contains(scratch->out, "\"winner\": 1");
}

TEST(a_faultless_game_has_its_analysis_under_the_title) {
    g_autoptr(Scratch) scratch = scratch_new();
    g_autofree char *text = print_game(scratch, "1+ 1(2)1 1(3)2", "diagram --analyse", 0);
    assert_contains(text, "No move threw a win away");
    assert_null(strstr(text, "Better moves"));
    assert_int_equal(pdf_page_count(scratch, "game.pdf"), 1);
}

TEST(one_move_shares_its_page_with_the_refusal) {
    g_autoptr(Scratch) scratch = scratch_new();
    g_autofree char *text = print_game(scratch, "3+ 1(4)1[2] 2(5)3", "diagram --partial", 1);
    assert_contains(text, "Move 2 was refused");
    assert_int_equal(pdf_page_count(scratch, "game.pdf"), 1);
}

TEST(a_fault_at_a_spot_leaves_room_for_its_pips) {
    static const char too_short[] =
        "{\"game\": \"sprouts\", \"spots\": [[30, 40], [35.5, 40]], \"moves\": ["
        "{\"stroke\": [[30, 40], [35.5, 40]]}]}";
    g_autoptr(Scratch) scratch = scratch_new();
    g_autofree char *text = print_game(scratch, too_short, "diagram --partial", 1);
    assert_contains(text, "crossed circle");
    assert_null(strstr(text, "no room"));
}

TEST(a_grid_says_when_it_leaves_labels_out) {
    static const char wide[] = "Game: Lacuna\nAnchors: 120\nTokens: any\nA D G\nH K\n";
    g_autoptr(Scratch) scratch = scratch_new();
    g_autofree char *small = print_game(scratch, wide, "diagram --moves 1 --grid 5x5", 0);
    assert_contains(small, "fewer pictures to a page show more");
    g_autofree char *large = print_game(scratch, wide, "diagram --moves 1 --grid 1x1", 0);
    assert_null(strstr(large, "no room"));
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(lacunae_won_and_lost_are_counted_for_each_move),
        cmocka_unit_test(a_lacuna_scoresheet_has_each_move_and_the_result),
        cmocka_unit_test(a_sprouts_scoresheet_counts_lives),
        cmocka_unit_test(a_standard_game_fills_one_sheet_and_its_seed_is_left_out),
        cmocka_unit_test(the_longest_names_keep_the_margins_on_any_paper),
        cmocka_unit_test(a_finished_sheet_shows_no_history),
        cmocka_unit_test(several_games_add_standings),
        cmocka_unit_test(standings_say_that_unnamed_players_count_together),
        cmocka_unit_test(picked_moves_keep_their_true_numbers),
        cmocka_unit_test(a_diagram_ends_with_the_whole_game),
        cmocka_unit_test(a_refusal_is_pictured_only_when_asked_for),
        cmocka_unit_test(a_refused_stroke_is_marked),
        cmocka_unit_test(analysis_marks_a_thrown_win_and_offers_a_move_that_wins),
        cmocka_unit_test(a_faultless_game_has_its_analysis_under_the_title),
        cmocka_unit_test(one_move_shares_its_page_with_the_refusal),
        cmocka_unit_test(a_fault_at_a_spot_leaves_room_for_its_pips),
        cmocka_unit_test(a_grid_says_when_it_leaves_labels_out),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
