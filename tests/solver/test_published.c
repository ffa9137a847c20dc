/* The published results, as far as is quick. The benchmark goes further. */
#include "games/sprouts/solver/solver.h"
#include "support/sprouts_positions.h"
#include "support/test.h"

TEST(normal_play_follows_the_sprouts_conjecture) {
    g_autoptr(Solver) solver = solver_new((SolverBudget){0});
    for (int spots = 1; spots <= 11; spots++) {
        g_autoptr(Game) game = sprouts_start(spots, false);
        assert_int_equal(solver_winner(solver, game),
                         spots % 6 >= 3 ? PLAYER_FIRST : PLAYER_SECOND);
    }
}

TEST(a_won_start_has_nimber_one) {
    g_autoptr(Solver) solver = solver_new((SolverBudget){0});
    for (int spots = 1; spots <= 6; spots++) {
        g_autoptr(Game) game = sprouts_start(spots, false);
        g_auto(Solution) solution = solver_solve(solver, game);
        assert_true(solution.complete);
        assert_int_equal(solution.nimber, spots % 6 >= 3);
        assert_int_equal(solution.winning_moves->len > 0, spots % 6 >= 3);
    }
}

TEST(misere_play_matches_oeis_a164950) {
    const char *first_player = "WLLLWWLL";
    g_autoptr(Solver) solver = solver_new((SolverBudget){0});
    for (int spots = 1; spots <= 8; spots++) {
        g_autoptr(Game) game = sprouts_start(spots, true);
        assert_int_equal(solver_winner(solver, game),
                         first_player[spots - 1] == 'W' ? PLAYER_FIRST : PLAYER_SECOND);
    }
}

TEST(game_trees_match_lemoine_and_viennot) {
    const int counts[] = {[2] = 10, [3] = 55, [4] = 713};
    g_autoptr(Solver) solver = solver_new((SolverBudget){0});
    for (int spots = 2; spots <= 4; spots++) {
        g_autoptr(Game) game = sprouts_start(spots, false);
        assert_int_equal(solver_count_game_trees(solver, game), counts[spots]);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(normal_play_follows_the_sprouts_conjecture),
        cmocka_unit_test(a_won_start_has_nimber_one),
        cmocka_unit_test(misere_play_matches_oeis_a164950),
        cmocka_unit_test(game_trees_match_lemoine_and_viennot),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
