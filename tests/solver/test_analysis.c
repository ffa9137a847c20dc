/* The analysis that every game gives, and what `solve` explains. */
#include "support/printed.h"

#include "engine/layout/layout.h"
#include "engine/play/analysis.h"
#include "engine/record/reader.h"
#include "engine/route/route.h"

static const AnalysisQuestion USUAL = {.effort = 1};

static Record *small_lacuna(int seed) {
    g_autoptr(Record) start =
        record_from_text("game", "Game: Lacuna\nAnchors: 8\nTokens: 2x3 3x2 4x1\n1. A B\n", NULL);
    Random random = random_new((uint64_t)seed, 0);
    return play_record(&start->game->rules, SKILL_RANDOM, SKILL_RANDOM, &random);
}

/* The better move gains just what the played one is said to have cost. */
static void check_better(const Record *record, const Analysis *analysis, int index) {
    const MoveReview *review = &analysis->moves[index];
    g_autoptr(Game) before = game_after(record->game, index);
    g_autoptr(Record) other = record_of_game(live_game_after(before, review->better), NULL, NULL);
    g_autoptr(Analysis) second = analysis_new(other, &USUAL);
    const double gain = second->positions[index + 1].value - analysis->positions[index + 1].value;
    assert_true(fabs((index % 2 == 0 ? gain : -gain) - review->cost) < 1e-9);
    g_autoptr(Drawing) drawing = layout_game(record->game, NULL);
    g_auto(Refusal) marks = {0};
    assert_true(route_instead(record->game, drawing, index, review->better, &marks));
    assert_int_equal(marks.lines->len, other->game->moves[index].edge_count);
}

TEST(luck_and_cost_account_for_every_change_in_the_chances) {
    int costly = 0;
    double luck = 0;
    for (int seed = 0; seed < 4; seed++) {
        g_autoptr(Record) record = small_lacuna(seed);
        g_autoptr(Analysis) analysis = analysis_new(record, &USUAL);
        for (int i = 0; i < analysis->move_count; i++) {
            const MoveReview *review = &analysis->moves[i];
            const double change = analysis->positions[i + 1].value - analysis->positions[i].value;
            assert_int_equal(review->footing, FOOTING_PROOF);
            assert_true(fabs(change - review->luck + (i % 2 == 0 ? 1 : -1) * review->cost) < 1e-9);
            luck += fabs(review->luck);
            if (review_is_costly(review)) {
                check_better(record, analysis, i);
                costly++;
            }
        }
    }
    assert_true(costly > 0 && luck > 0);
}

static void assert_page_says(const char *record, const char *words) {
    g_autoptr(Scratch) scratch = scratch_new();
    scratch_write(scratch, "game.txt", record);
    assert_runs(scratch, "leadlight diagram game.txt --analyse -o game.pdf");
    assert_runs(scratch, "pdftotext game.pdf - | tr '\\n' ' '");
    assert_contains(scratch->out, words);
}

TEST(a_page_says_what_its_record_cannot_show) {
    assert_page_says("Game: Lacuna\nAnchors: 6\nTokens: 2x2 3x2\n1. A B\n", "counts as luck");
    assert_page_says("Game: Lacuna\nTokens: any\n1. A B\n", "With no bag");
    assert_page_says("Game: Lacuna\n1. [2 3] A B\n", "chances were left at about");
    assert_page_says("Game: Lacuna\nAnchors: 6\nTokens: 2x2\nP1 A C\nP2 D F\n", "No analysis");
}

TEST(an_earlier_position_is_solved_by_its_parts) {
    g_autoptr(Scratch) scratch = scratch_new();
    scratch_write(scratch, "game.txt", "3+ 1(4)1[2] 1(5@2)4 2(6)2\n");
    assert_runs(scratch, "leadlight solve game.txt --move 2");
    assert_contains(scratch->out, "2 independent parts");
    assert_runs(scratch, "leadlight solve game.txt --move 0 --json");
    assert_contains(scratch->out, "\"parts\": [{\"spots\": [1, 2, 3], \"nimber\": 1}]");
    assert_exits(scratch, 2, "leadlight solve game.txt --move 4");
    assert_exits(scratch, 2, "leadlight solve --rules quick --line");
}

TEST(a_winning_line_reads_back_as_a_win) {
    static const char *const STARTS[][2] = {{"Game: Sprouts\nSpots: 5\n", "1"},
                                            {"Game: Sprouts\nSpots: 4\nRules: misere\n", "2"},
                                            {"Game: Brussels Sprouts\nCrosses: 3\n", "1"}};
    for (size_t i = 0; i < G_N_ELEMENTS(STARTS); i++) {
        g_autoptr(Scratch) scratch = scratch_new();
        scratch_write(scratch, "game.txt", STARTS[i][0]);
        assert_runs(scratch, "leadlight solve game.txt --outcome --line | grep '^  [0-9]' | "
                             "cat game.txt - | leadlight check - --json");
        g_autofree char *winner = g_strconcat("\"winner\": ", STARTS[i][1], NULL);
        assert_contains(scratch->out, winner);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(luck_and_cost_account_for_every_change_in_the_chances),
        cmocka_unit_test(a_page_says_what_its_record_cannot_show),
        cmocka_unit_test(an_earlier_position_is_solved_by_its_parts),
        cmocka_unit_test(a_winning_line_reads_back_as_a_win),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
