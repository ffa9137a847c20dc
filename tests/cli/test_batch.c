/* What every command that takes records has in common. */
#include "support/samples.h"

#include <string.h>

/* The second game's third move needs a life that spot 3 no longer has. */
static const char MIXED[] = "1+ 1(2)1 1(3)2\n"
                            "2+ 1(3)2 3(4)1 3(5)2\n"
                            "2+ 1(3)1\n";

TEST(a_bad_game_is_reported_and_the_rest_are_made) {
    g_autoptr(Scratch) scratch = scratch_new();
    scratch_write(scratch, "mixed.txt", MIXED);
    assert_exits(scratch, 1, "leadlight convert mixed.txt --to text -o out/");
    assert_contains(scratch->err, "mixed.txt:2:");
    assert_contains(scratch->err, "[no-lives]");
    assert_contains(scratch->err, "wrote out/mixed-003.txt\n");
    assert_false(scratch_has(scratch, "out/mixed-002.txt"));

    assert_exits(scratch, 1, "leadlight convert mixed.txt --to text -o out/ --partial --quiet");
    assert_null(strstr(scratch->err, "wrote"));
    assert_runs(scratch, "leadlight check out/mixed-002.txt");
    assert_contains(scratch->out, "2 moves");
}

TEST(a_result_alone_is_in_the_standings_and_has_no_scoresheet) {
    g_autoptr(Scratch) scratch = scratch_new();
    scratch_write(scratch, "cup.txt", "1+ (Ada - Ben) I\n1+ (Cy - Di)\n1+ (Ed - Flo) 1(2)1\n");
    assert_runs(scratch, "leadlight scoresheet cup.txt --strict -o out/ && ls out");
    assert_string_equal(scratch->out,
                        "cup-002-scoresheet.pdf\ncup-003-scoresheet.pdf\nstandings.pdf\n");
    assert_runs(scratch, "leadlight diagram cup.txt --strict -o seen/ && ls seen");
    assert_string_equal(scratch->out,
                        "cup-001-diagram.pdf\ncup-002-diagram.pdf\ncup-003-diagram.pdf\n");
    assert_contains(scratch->err, "so the board is empty");
    assert_runs(
        scratch,
        "printf 'Game: Lacuna\\nResult: 3-1' | leadlight art - -o one.pdf && pdftotext one.pdf -");
    assert_contains(scratch->out, "reported");
    assert_null(strstr(scratch->out, "0 Lacunae"));
}

TEST(an_error_is_recalled_after_many_files) {
    g_autoptr(Scratch) scratch = scratch_new();
    assert_exits(
        scratch, 1,
        "(echo '1+ 9(2)9'; printf '1+\\n%%.0s' {1..10}) | leadlight convert - --to text -o out/");
    assert_contains(scratch->err, "wrote out/game-011.txt\nleadlight: 1 error was reported above");
}

TEST(check_gives_a_line_for_every_game) {
    g_autoptr(Scratch) scratch = scratch_new();
    scratch_write(scratch, "mixed.txt", MIXED);
    assert_exits(scratch, 1, "leadlight check mixed.txt");
    assert_contains(scratch->out, "not legal at move 3.\nmixed.txt: game 3: ");
    assert_exits(scratch, 1, "leadlight check - --json < mixed.txt | wc -l");
    assert_string_equal(scratch->out, "3\n");
}

TEST(a_missing_file_does_not_stop_the_others) {
    g_autoptr(Scratch) scratch = scratch_with_samples();
    assert_exits(scratch, 3, "leadlight check absent.txt game.txt");
    assert_contains(scratch->err, "absent.txt");
    assert_contains(scratch->out, "game.txt: Lacuna");
}

TEST(a_mistyped_record_gets_a_suggestion) {
    static const char *const CASES[][2] = {{"season", "did you mean \"season.txt\"?"},
                                           {"./gmae.txt", "did you mean \"./game.txt\"?"},
                                           {".", "as in ./*.txt"},
                                           {"lacuna", "scoresheet --blank lacuna"}};
    g_autoptr(Scratch) scratch = scratch_with_samples();
    for (size_t i = 0; i < G_N_ELEMENTS(CASES); i++) {
        assert_exits(scratch, 3, "leadlight scoresheet %s", CASES[i][0]);
        assert_contains(scratch->err, CASES[i][1]);
    }
}

TEST(answers_in_a_folder_are_not_named_like_records) {
    g_autoptr(Scratch) scratch = scratch_new();
    scratch_write(scratch, "a.csv", "1+ 1(2)1\n");
    assert_runs(scratch, "leadlight solve a.csv -o . && leadlight solve a.csv --json -o . && "
                         "leadlight check a.csv --format json -o . && ls | xargs");
    assert_string_equal(scratch->out, "a-solution.json a-solution.txt a-verdict.json a.csv\n");
    assert_runs(scratch, "leadlight check a.csv --json -o - | cmp - a-verdict.json");
}

TEST(game_picks_from_a_file) {
    g_autoptr(Scratch) scratch = scratch_new();
    scratch_write(scratch, "mixed.txt", MIXED);
    assert_runs(scratch, "leadlight check mixed.txt --game 1,3 | cut -d: -f2");
    assert_string_equal(scratch->out, " game 1\n game 3\n");
    assert_exits(scratch, 2, "leadlight check mixed.txt --game 4");
    assert_contains(scratch->err, "has only 3 games");
}

TEST(a_wrong_result_is_still_drawn) {
    g_autoptr(Scratch) scratch = scratch_new();
    scratch_write(scratch, "claim.txt", "1+ 1(2)1 1(3)2 I\n");
    assert_exits(scratch, 1, "leadlight art claim.txt --size 100");
    assert_contains(scratch->err, "[wrong-result]");
    assert_true(scratch_has(scratch, "out/claim-art.png"));
}

TEST(strict_makes_a_warning_fail) {
    g_autoptr(Scratch) scratch = scratch_new();
    scratch_write(scratch, "loose.txt", "2+ 1(3)2 1(4)!3\n");
    assert_runs(scratch, "leadlight check loose.txt");
    assert_contains(scratch->err, "warning: ");
    assert_exits(scratch, 1, "leadlight check loose.txt --strict");
}

TEST(names_never_collide) {
    g_autoptr(Scratch) scratch = scratch_new();
    scratch_write(scratch, "a/game.txt", "1+ 1(2)1\n");
    scratch_write(scratch, "b/GAME.txt", "2+ 1(3)1\n");
    scratch_write(scratch, "c/game.txt", "3+ 1(4)1\n4+ 1(5)1\n");
    scratch_write(scratch, "d/game-001.txt", "5+ 1(6)1\n");
    assert_runs(scratch, "leadlight convert ?/*.txt --to text -o out/ && ls out | xargs");
    assert_string_equal(scratch->out,
                        "GAME-2.txt game-001-2.txt game-001.txt game-002.txt game.txt\n");
}

TEST(several_games_share_a_pdf_or_take_a_file_each) {
    g_autoptr(Scratch) scratch = scratch_new();
    scratch_write(scratch, "two.txt", "1+ 1(2)1\n2+ 1(3)1\n");
    assert_runs(scratch, "leadlight art two.txt -o all.pdf --copies 2 && qpdf --check all.pdf >&2 "
                         "&& qpdf --show-npages all.pdf");
    assert_string_equal(scratch->out, "4\n");
    assert_runs(scratch, "leadlight art two.txt --size 64 -o p.png && ls p-001.png p-002.png");
    assert_exits(scratch, 2, "leadlight art two.txt --size 64 -o -");
    assert_string_equal(scratch->out, "");
    assert_runs(scratch, "leadlight art - --game 2 --size 64 -o - < two.txt | file -");
    assert_contains(scratch->out, "PNG image data, 64 x");
}

/* The input arrives slowly, so the run is long enough to show progress on any machine. */
#define SLOW_BATCH "(yes 1+ | head -n 20; sleep 1.5; echo 1+ 9) | leadlight check - >/dev/null"

TEST(progress_and_colour_are_for_terminals) {
    g_autoptr(Scratch) scratch = scratch_new();
    assert_exits(scratch, 1, SLOW_BATCH);
    assert_null(strpbrk(scratch->err, "\r\033"));
    assert_exits(scratch, 1, "TERM=xterm script -qec '" SLOW_BATCH "' /dev/null < /dev/null");
    assert_contains(scratch->out, " games");
    assert_contains(scratch->out, "\033[31m");
    assert_exits(scratch, 2,
                 "TERM=xterm NO_COLOR=1 script -qec 'leadlight chek' /dev/null < /dev/null");
    assert_contains(scratch->out, "did you mean \"check\"?");
    assert_null(strchr(scratch->out, '\033'));
}

TEST(a_file_name_sends_no_escape_code) {
    g_autoptr(Scratch) scratch = scratch_new();
    scratch_write(scratch, "\033[2J.txt", MIXED);
    assert_exits(scratch, 1, "leadlight check *.txt 2>&1");
    assert_null(strchr(scratch->out, '\033'));
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_bad_game_is_reported_and_the_rest_are_made),
        cmocka_unit_test(a_result_alone_is_in_the_standings_and_has_no_scoresheet),
        cmocka_unit_test(an_error_is_recalled_after_many_files),
        cmocka_unit_test(check_gives_a_line_for_every_game),
        cmocka_unit_test(a_missing_file_does_not_stop_the_others),
        cmocka_unit_test(a_mistyped_record_gets_a_suggestion),
        cmocka_unit_test(answers_in_a_folder_are_not_named_like_records),
        cmocka_unit_test(game_picks_from_a_file),
        cmocka_unit_test(a_wrong_result_is_still_drawn),
        cmocka_unit_test(strict_makes_a_warning_fail),
        cmocka_unit_test(names_never_collide),
        cmocka_unit_test(several_games_share_a_pdf_or_take_a_file_each),
        cmocka_unit_test(progress_and_colour_are_for_terminals),
        cmocka_unit_test(a_file_name_sends_no_escape_code),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
