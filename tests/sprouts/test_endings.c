#include "games/sprouts/endings.h"
#include "support/sprouts_positions.h"
#include "support/test.h"

static void assert_census_fits_the_theorems(const Game *game) {
    int spots = game->rules.spots;
    assert_true(game_is_over(game));
    SproutsCensus census = sprouts_census(game);
    assert_int_equal(census.survivor_count, 3 * spots - game->move_count);
    assert_int_equal(census.guard_count, 2 * census.survivor_count);
    assert_int_equal(census.pharisee_count, 4 * game->move_count - 8 * spots);
    assert_false(vertex_sets_meet(&census.survivors, &census.guards));
}

TEST(random_games_have_the_survivors_and_pharisees_predicted) {
    for (int seed = 0; seed < 500; seed++) {
        Random random = random_new((uint64_t)seed, 0);
        g_autoptr(Game) game = sprouts_random_position(1 + seed % 9, false, 0, &random);
        assert_census_fits_the_theorems(game);
    }
}

TEST(both_ends_of_the_range_are_reached) {
    const int sizes[] = {1, 2, 3, 4, 7, MAX_START_SPOTS};
    for (size_t i = 0; i < G_N_ELEMENTS(sizes); i++) {
        g_autoptr(Game) start = sprouts_start(sizes[i], false);
        g_autoptr(Game) shortest = sprouts_shortest_game(&start->rules);
        g_autoptr(Game) longest = sprouts_longest_game(&start->rules);
        assert_int_equal(shortest->move_count, 2 * sizes[i]);
        assert_int_equal(longest->move_count, 3 * sizes[i] - 1);
        assert_census_fits_the_theorems(shortest);
        assert_census_fits_the_theorems(longest);
    }
}

TEST(every_length_between_is_reached) {
    g_autoptr(Game) start = sprouts_start(6, false);
    for (int moves = 12; moves <= 17; moves++) {
        g_autoptr(Game) game = sprouts_game_lasting(&start->rules, moves);
        assert_int_equal(game->move_count, moves);
        assert_census_fits_the_theorems(game);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(random_games_have_the_survivors_and_pharisees_predicted),
        cmocka_unit_test(both_ends_of_the_range_are_reached),
        cmocka_unit_test(every_length_between_is_reached),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
