#include "support/scratch.h"

TEST(a_start_is_solved_in_words_and_as_json) {
    g_autoptr(Scratch) scratch = scratch_new();
    assert_runs(scratch, "leadlight solve --spots 2");
    assert_string_equal(scratch->out, "2 spots, normal play. First player to move.\n"
                                      "Second player wins with best play. The nimber is 0.\n"
                                      "Every move loses.\n");
    assert_runs(scratch, "leadlight solve --spots 1 --rules misere --json");
    assert_string_equal(scratch->out, "{\"winner\": 1, \"winning_moves\": [\"1(2)1\"]}\n");
    assert_runs(scratch, "leadlight solve --spots 4 --outcome --json");
    assert_string_equal(scratch->out, "{\"winner\": 1}\n");
}

TEST(each_printed_move_is_read_by_check_and_wins) {
    g_autoptr(Scratch) scratch = scratch_new();
    assert_runs(scratch, "leadlight solve --spots 5 | sed -n 's/^  /5+ /p' > next.txt && "
                         "leadlight check next.txt --strict && leadlight solve next.txt --json");
    assert_contains(scratch->out, "\"winner\": 1, \"nimber\": 0");
    assert_null(g_strstr_len(scratch->out, -1, "\"winner\": 2"));
}

TEST(a_finished_game_has_its_winner_and_no_moves) {
    g_autoptr(Scratch) scratch = scratch_new();
    scratch_write(scratch, "two.txt", "1+ 1(2)1 1(3)2\n1- (Zoë - Ben) 1(2)1 1(3)2\n");
    assert_runs(scratch, "leadlight solve two.txt --json");
    assert_string_equal(
        scratch->out,
        "{\"file\": \"two.txt\", \"index\": 1, \"winner\": 2, \"nimber\": 0, \"winning_moves\": "
        "[], \"parts\": []}\n{\"file\": \"two.txt\", \"index\": 2, \"winner\": 1, "
        "\"winning_moves\": []}\n");
    assert_runs(scratch, "leadlight solve two.txt --game 2");
    assert_contains(scratch->out, "Zoë has won.");
}

TEST(the_time_limit_ends_in_unknown) {
    g_autoptr(Scratch) scratch = scratch_new();
    assert_exits(scratch, 4, "leadlight solve --spots 300 --time-limit 0.01");
    assert_contains(scratch->out, "The winner is unknown.");
    assert_contains(scratch->err, "--time-limit");
    scratch_write(scratch, "big.txt", "60+ 1(61)2\n");
    assert_exits(scratch, 4, "leadlight solve big.txt --time-limit 0.01 --json");
    assert_contains(scratch->out, "\"winner\": null, \"nimber\": null, \"winning_moves\": null, "
                                  "\"unknown\": [\"winner\", \"nimber\", \"winning_moves\"]");
}

TEST(lacuna_has_a_value_or_says_why_not) {
    g_autoptr(Scratch) scratch = scratch_new();
    assert_runs(scratch, "leadlight solve --anchors 7 --tokens '2x3 3x2 4x1' --outcome --json");
    assert_string_equal(scratch->out, "{\"value\": 0.69}\n");
    assert_runs(scratch, "leadlight solve --anchors 7 --tokens '2x3 3x2 4x1'");
    assert_contains(scratch->out, "0.690000");
    assert_contains(scratch->out, "With a 4");
    assert_runs(scratch, "printf 'Game: Lacuna\\nAnchors: 4\\nTokens: 3x1 4x1\\nA B C\\n' | "
                         "leadlight solve - --json");
    assert_contains(scratch->out, "\"value\": 1.0, \"to_move\": null, \"best_moves\": []");
    assert_exits(scratch, 4, "leadlight solve --rules standard --time-limit 0.05 --json");
    assert_contains(scratch->out, "\"unknown\": [\"value\", \"best_moves\"]");
    assert_contains(scratch->err, "the time ran out");
    assert_exits(scratch, 4, "leadlight solve --anchors 200 --tokens 9x3");
    assert_contains(scratch->err, "more memory");
}

TEST(what_cannot_be_solved_is_refused) {
    g_autoptr(Scratch) scratch = scratch_new();
    assert_exits(scratch, 2, "leadlight solve");
    assert_contains(scratch->err, "--spots");
    assert_exits(scratch, 2, "leadlight solve --tokens any");
    assert_contains(scratch->err, "never ends");
    assert_exits(scratch, 2, "leadlight solve --anchors 260 --tokens 255x1");
    assert_contains(scratch->err, "none above 254");
    assert_exits(scratch, 1, "echo '1+ 1(2)1 1(3)1' | leadlight solve -");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_start_is_solved_in_words_and_as_json),
        cmocka_unit_test(each_printed_move_is_read_by_check_and_wins),
        cmocka_unit_test(a_finished_game_has_its_winner_and_no_moves),
        cmocka_unit_test(the_time_limit_ends_in_unknown),
        cmocka_unit_test(lacuna_has_a_value_or_says_why_not),
        cmocka_unit_test(what_cannot_be_solved_is_refused),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
