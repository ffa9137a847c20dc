#include "support/scratch.h"
#include "support/test.h"

TEST(solve_and_the_analysis_say_that_no_move_matters) {
    g_autoptr(Scratch) scratch = scratch_new();
    assert_runs(scratch, "leadlight solve --crosses 2");
    assert_contains(scratch->out, "Second player wins. Every move leads to the same winner");
    scratch_write(scratch, "game.txt", "Game: Brussels\n1a(2)1c 1b(3)2d\n");
    assert_runs(scratch, "leadlight solve game.txt --json");
    assert_contains(scratch->out, "\"winner\": 1,");
    assert_contains(scratch->out, "\"nimber\": 1, \"winning_moves\": [\"1d(4)2b\"]");
    assert_runs(scratch, "leadlight diagram game.txt --analyse -o - --format pdf | pdftotext - -");
    assert_contains(scratch->out, "Every move leads to the same winner.");
}

TEST(the_lesson_follows_the_number_of_crosses) {
    g_autoptr(Scratch) scratch = scratch_new();
    assert_runs(scratch, "leadlight handout brussels --crosses 5 --part teacher -o notes.pdf");
    assert_runs(scratch, "pdftotext notes.pdf -");
    assert_contains(scratch->out, "five crosses lasted 23");
    assert_runs(scratch, "leadlight handout brussels --crosses 30 --part teacher -o notes.pdf");
    assert_runs(scratch, "pdftotext notes.pdf -");
    assert_contains(scratch->out, "has twenty crosses, not 30");
}

TEST(a_template_keeps_its_own_values_of_the_same_names) {
    g_autoptr(Scratch) scratch = scratch_new();
    scratch_write(scratch, "own.md",
                  "::: set crosses = 7\n::: set free_arms = 8\n::: set brussels = 9\n"
                  "# Own\n\nGot {{crosses}} {{free_arms}} {{brussels}}.\n");
    assert_runs(scratch, "leadlight rulebook lacuna --rules quick --template own.md -o own.pdf");
    assert_runs(scratch, "pdftotext own.pdf -");
    assert_contains(scratch->out, "Got 7 8 9.");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(solve_and_the_analysis_say_that_no_move_matters),
        cmocka_unit_test(the_lesson_follows_the_number_of_crosses),
        cmocka_unit_test(a_template_keeps_its_own_values_of_the_same_names),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
