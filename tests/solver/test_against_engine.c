/* The solver has its own positions and moves. These tests hold them to the engine's. */
#include "games/sprouts/solver/solver.h"
#include "support/plain_search.h"
#include "support/sprouts_positions.h"
#include "support/test.h"

/* The keys that some moves lead to; with a search, only by those that it finds to win. */
static GHashTable *keys_reached(Game *game, const GArray *moves, PlainSearch *only_winning) {
    GHashTable *keys = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    Player mover = game_to_move(game);
    for (guint i = 0; i < moves->len; i++) {
        assert_true(sprouts_play(game, &g_array_index(moves, SproutsMove, i), NULL));
        if (!only_winning || plain_search_winner(only_winning, game) == mover) {
            g_hash_table_add(keys, solver_position_key(game));
        }
        game_undo(game);
    }
    return keys;
}

/* Each key is reached by exactly one of the moves. */
static void assert_one_move_each(Game *game, const GArray *moves, GHashTable *expected) {
    g_autoptr(GHashTable) keys = keys_reached(game, moves, NULL);
    assert_int_equal(g_hash_table_size(keys), moves->len);
    assert_int_equal(g_hash_table_size(expected), moves->len);
    g_autofree gpointer *list = g_hash_table_get_keys_as_array(keys, NULL);
    for (gpointer *key = list; *key; key++) {
        assert_true(g_hash_table_contains(expected, *key));
    }
}

TEST(solutions_match_a_plain_search) {
    for (int misere = 0; misere <= 1; misere++) {
        g_autoptr(Solver) solver = solver_new((SolverBudget){0});
        for (int seed = 0; seed < 60; seed++) {
            Random random = random_new((uint64_t)seed, (uint64_t)misere);
            g_autoptr(Game) game = sprouts_random_position(1 + seed % 5, misere, 6, &random);
            g_autoptr(PlainSearch) plain = plain_search_new();
            g_auto(Solution) solution = solver_solve(solver, game);
            assert_true(solution.complete);
            assert_int_equal(solution.winner, plain_search_winner(plain, game));
            assert_int_equal(solution.nimber,
                             misere ? NIMBER_UNKNOWN : plain_search_value(plain, game).nimber);
            g_autoptr(GArray) legal = sprouts_legal_moves(game, G_MAXINT);
            g_autoptr(GHashTable) winning = keys_reached(game, legal, plain);
            assert_one_move_each(game, solution.winning_moves, winning);
        }
    }
}

static void assert_winner_follows_from_moves(Solver *solver, Game *game) {
    g_autoptr(GArray) legal = sprouts_legal_moves(game, G_MAXINT);
    Player mover = game_to_move(game);
    bool can_win = game->rules.misere && legal->len == 0;
    for (guint i = 0; i < legal->len; i++) {
        sprouts_play(game, &g_array_index(legal, SproutsMove, i), NULL);
        can_win |= solver_winner(solver, game) == mover;
        game_undo(game);
    }
    assert_int_equal(solver_winner(solver, game), can_win ? mover : player_other(mover));
}

/* Beyond a plain search's reach, a position's value must still follow from those of the engine's
 * moves. These have lands too large for trees, and sums of many small ones. */
TEST(larger_values_follow_from_the_engines_moves) {
    for (int misere = 0; misere <= 1; misere++) {
        g_autoptr(Solver) solver = solver_new((SolverBudget){0});
        for (int seed = 0; seed < 60; seed++) {
            Random random = random_new((uint64_t)seed, 2);
            int spots = 4 + seed % 9;
            g_autoptr(Game) game = sprouts_random_position(spots, misere, spots + 7, &random);
            assert_winner_follows_from_moves(solver, game);
        }
    }
}

TEST(distinct_moves_reach_every_position_once) {
    for (int seed = 0; seed < 150; seed++) {
        Random random = random_new((uint64_t)seed, 3);
        int spots = 2 + seed % 6;
        int lives = spots + random_below(&random, 2 * spots + 1);
        g_autoptr(Game) game = sprouts_random_position(spots, false, lives, &random);
        g_autoptr(GArray) legal = sprouts_legal_moves(game, G_MAXINT);
        g_autoptr(GHashTable) expected = keys_reached(game, legal, NULL);
        g_autoptr(GArray) distinct = solver_distinct_moves(game, G_MAXINT);
        assert_one_move_each(game, distinct, expected);
    }
}

TEST(equal_keys_mean_equal_game_trees) {
    g_autoptr(PlainSearch) plain = plain_search_new();
    g_autoptr(GHashTable) trees = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, g_free);
    int repeats = 0;
    for (int seed = 0; seed < 300; seed++) {
        Random random = random_new((uint64_t)seed, 4);
        g_autoptr(Game) game = sprouts_random_position(2 + seed % 3, false, 5, &random);
        uint64_t tree = plain_search_value(plain, game).tree;
        char *key = solver_position_key(game);
        const uint64_t *earlier = g_hash_table_lookup(trees, key);
        if (earlier) {
            assert_true(*earlier == tree);
            repeats++;
        }
        g_hash_table_insert(trees, key, g_memdup2(&tree, sizeof tree));
    }
    assert_true(repeats > 100);
}

static void check_verdict(const Game *game, int index, const MoveVerdict *verdict) {
    g_autoptr(PlainSearch) plain = plain_search_new();
    g_autoptr(Game) before = game_after(game, index);
    g_autoptr(Game) after = game_after(game, index + 1);
    Player mover = player_of_turn(index);
    assert_int_equal(verdict->winner_before, plain_search_winner(plain, before));
    assert_int_equal(verdict->winner_after, plain_search_winner(plain, after));
    assert_int_equal(verdict->threw_win,
                     verdict->winner_before == mover && verdict->winner_after != mover);
    if (verdict->threw_win) {
        assert_true(sprouts_play(before, &verdict->better, NULL));
        assert_int_equal(plain_search_winner(plain, before), mover);
    }
}

TEST(analysis_marks_exactly_the_moves_that_threw_a_win) {
    g_autoptr(Solver) solver = solver_new((SolverBudget){0});
    int blunders = 0;
    for (int seed = 0; seed < 12; seed++) {
        Random random = random_new((uint64_t)seed, 5);
        g_autoptr(Game) game = sprouts_random_position(seed < 2 ? 3 : 2, seed % 2, 0, &random);
        g_autoptr(GArray) verdicts = solver_analyse(solver, game, &(AnalysisQuestion){0});
        assert_int_equal(verdicts->len, game->move_count);
        for (int index = 0; index < game->move_count; index++) {
            check_verdict(game, index, &g_array_index(verdicts, MoveVerdict, index));
            blunders += g_array_index(verdicts, MoveVerdict, index).threw_win;
        }
    }
    assert_true(blunders > 0);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(solutions_match_a_plain_search),
        cmocka_unit_test(larger_values_follow_from_the_engines_moves),
        cmocka_unit_test(distinct_moves_reach_every_position_once),
        cmocka_unit_test(equal_keys_mean_equal_game_trees),
        cmocka_unit_test(analysis_marks_exactly_the_moves_that_threw_a_win),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
