/* Limits on work, time and memory, and positions far too large to solve. */
#include "games/sprouts/endings.h"
#include "games/sprouts/solver/graph.h"
#include "games/sprouts/solver/solver.h"
#include "support/sprouts_positions.h"
#include "support/test.h"

enum { SMALL_WORK = 3000, MEGABYTE = 1 << 20 };

static int64_t solver_work_done(const Solver *solver) {
    return solver->meter.spent / MARKS_PER_WORK;
}

TEST(a_spent_budget_gives_unknown_or_the_truth) {
    g_autoptr(Game) game = sprouts_start(5, false);
    g_autoptr(Solver) unlimited = solver_new((SolverBudget){0});
    g_auto(Solution) truth = solver_solve(unlimited, game);
    int unknown = 0;
    int partial = 0;
    int complete = 0;
    for (int64_t work = 1; complete == 0; work += work / 2 + 1) {
        g_autoptr(Solver) solver = solver_new((SolverBudget){.work = work});
        g_auto(Solution) solution = solver_solve(solver, game);
        assert_true(solution.winner == NOBODY || solution.winner == truth.winner);
        assert_true(solution.nimber == NIMBER_UNKNOWN || solution.nimber == truth.nimber);
        assert_true(!solution.complete || solution.winning_moves->len == truth.winning_moves->len);
        unknown += solution.winner == NOBODY;
        partial += solution.winner != NOBODY && !solution.complete;
        complete += solution.complete;
    }
    assert_true(unknown > 0 && partial > 0);
}

TEST(the_same_question_takes_the_same_work) {
    g_autoptr(Game) game = sprouts_start(6, true);
    g_autoptr(Solver) first = solver_new((SolverBudget){0});
    g_autoptr(Solver) second = solver_new((SolverBudget){0});
    assert_int_equal(solver_winner(first, game), solver_winner(second, game));
    assert_int_equal(solver_work_done(first), solver_work_done(second));
}

TEST(a_full_table_is_thinned_and_the_search_goes_on) {
    for (int misere = 0; misere <= 1; misere++) {
        g_autoptr(Game) game = sprouts_start(8, misere);
        g_autoptr(Solver) roomy = solver_new((SolverBudget){0});
        g_autoptr(Solver) cramped = solver_new((SolverBudget){.memory_bytes = MEGABYTE});
        assert_int_equal(solver_winner(roomy, game), PLAYER_SECOND);
        assert_int_equal(solver_winner(cramped, game), PLAYER_SECOND);
        assert_true(solver_work_done(cramped) != solver_work_done(roomy));
    }
}

TEST(too_little_memory_ends_in_unknown) {
    g_autoptr(Game) game = sprouts_start(30, false);
    g_autoptr(Solver) solver = solver_new((SolverBudget){.memory_bytes = MEGABYTE / 2});
    assert_int_equal(solver_winner(solver, game), NOBODY);
    assert_int_equal(solver_count_game_trees(solver, game), -1);
}

TEST(the_clock_stops_a_hopeless_search) {
    g_autoptr(Game) game = sprouts_start(MAX_START_SPOTS, false);
    g_autoptr(Solver) solver = solver_new((SolverBudget){.seconds = 0.02});
    assert_int_equal(solver_winner(solver, game), NOBODY);
}

TEST(the_largest_positions_keep_to_the_budget) {
    for (int misere = 0; misere <= 1; misere++) {
        Random random = random_new(7, (uint64_t)misere);
        g_autoptr(Game) whole = sprouts_random_position(MAX_START_SPOTS, misere, 0, &random);
        for (int moves = 0; moves < whole->move_count; moves += 120) {
            g_autoptr(Game) game = game_after(whole, moves);
            g_autoptr(Solver) solver = solver_new((SolverBudget){.work = SMALL_WORK});
            SproutsMove move;
            g_auto(Solution) solution = solver_solve(solver, game);
            solver_winning_move(solver, game, &move);
            assert_true(solver_work_done(solver) < 3 * SMALL_WORK);
        }
    }
}

TEST(analysis_of_the_longest_game_knows_the_end_only) {
    g_autoptr(Game) start = sprouts_start(MAX_START_SPOTS, false);
    g_autoptr(Game) game = sprouts_longest_game(&start->rules);
    g_autoptr(Solver) solver = solver_new((SolverBudget){.work = 5 * SMALL_WORK});
    g_autoptr(GArray) verdicts = solver_analyse(solver, game, &(AnalysisQuestion){0});
    assert_int_equal(g_array_index(verdicts, MoveVerdict, 0).winner_after, NOBODY);
    assert_int_equal(g_array_index(verdicts, MoveVerdict, verdicts->len - 1).winner_before,
                     game_leader(game));
}

/* Each loop is a boundary with a region of its own behind it. */
TEST(like_boundaries_are_enclosed_by_number) {
    enum { LOOPS = 30 };
    g_autoptr(Game) game = sprouts_start(LOOPS, false);
    g_autoptr(GArray) openings = solver_distinct_moves(game, LOOPS + 1);
    assert_int_equal(openings->len, LOOPS / 2 + 1);
    for (VertexId spot = 0; spot < LOOPS; spot++) {
        Corner corner = planar_first_corner(game->map, spot);
        assert_true(sprouts_play(game, &(SproutsMove){.from = corner, .to = corner}, NULL));
    }
    g_autoptr(GArray) moves = solver_distinct_moves(game, 3 * LOOPS);
    assert_non_null(moves);
    assert_null(solver_distinct_moves(game, 3));
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_spent_budget_gives_unknown_or_the_truth),
        cmocka_unit_test(the_same_question_takes_the_same_work),
        cmocka_unit_test(a_full_table_is_thinned_and_the_search_goes_on),
        cmocka_unit_test(too_little_memory_ends_in_unknown),
        cmocka_unit_test(the_clock_stops_a_hopeless_search),
        cmocka_unit_test(the_largest_positions_keep_to_the_budget),
        cmocka_unit_test(analysis_of_the_longest_game_knows_the_end_only),
        cmocka_unit_test(like_boundaries_are_enclosed_by_number),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
