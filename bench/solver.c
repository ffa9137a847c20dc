/* The Sprouts solver's speed, and its answers where they are too slow for the tests. */
#include "games/sprouts/solver/solver.h"
#include "bench.h"
#include "support/plain_search.h"
#include "support/sprouts_positions.h"

#include <string.h>

static Player known_winner(int spots, bool misere) {
    const bool first_wins = misere ? spots == 1 || spots == 5 || spots == 6 : spots % 6 >= 3;
    return first_wins ? PLAYER_FIRST : PLAYER_SECOND;
}

/* Each size has a process of its own, so none gains from the one before. */
static double solve_cpu_s(int least_spots, int most_spots, bool misere) {
    double cpu_s = 0;
    for (int spots = least_spots; spots <= most_spots; spots++) {
        cpu_s += bench_command(1, "leadlight solve --spots %d --rules %s --outcome --json", spots,
                               misere ? "misere" : "normal")
                     .cpu_s;
        g_autofree char *winner = bench_output("tr -dc 0-9 < printed");
        bench_require(strlen(winner) == 1 && winner[0] - '0' == (int)known_winner(spots, misere),
                      "the solver names the published winner");
    }
    return cpu_s;
}

void row_solver(void) {
    bench_report((Ratio){"`solve`, 12 and 13 spots / 6 to 11", "s CPU", solve_cpu_s(12, 13, false),
                         solve_cpu_s(6, 11, false), GOAL_NONE, 0});
}

static void count_trees(const void *spot_count) {
    static const int PUBLISHED[] = {[2] = 10, [3] = 55, [4] = 713, [5] = 10461};
    const int spots = GPOINTER_TO_INT(spot_count);
    g_autoptr(Solver) solver = solver_new((SolverBudget){0});
    g_autoptr(Game) game = sprouts_start(spots, false);
    bench_require(solver_count_game_trees(solver, game) == PUBLISHED[spots],
                  "the count of game trees is the published one");
}

void row_solver_tables(void) {
    bench_report((Ratio){"Misère / normal play, 1 to 8 spots", "s CPU", solve_cpu_s(1, 8, true),
                         solve_cpu_s(1, 8, false), GOAL_NONE, 0});
    bench_report((Ratio){"Counting the game trees of 5 spots / 4", "s CPU",
                         bench_cpu_s(count_trees, GINT_TO_POINTER(5)),
                         bench_cpu_s(count_trees, GINT_TO_POINTER(4)), GOAL_NONE, 0});
}

static void solve_plainly(const void *start) {
    g_autoptr(Game) game = game_copy(start);
    g_autoptr(PlainSearch) search = plain_search_new();
    bench_require(plain_search_winner(search, game) == known_winner(game->rules.spots, false),
                  "the plain search names the published winner");
}

static void solve(const void *start) {
    const Game *game = start;
    g_autoptr(Solver) solver = solver_new((SolverBudget){0});
    bench_require(solver_winner(solver, game) == known_winner(game->rules.spots, false),
                  "the solver names the published winner");
}

void row_solver_plain(void) {
    g_autoptr(Game) start = sprouts_start(4, false);
    bench_report((Ratio){"Plain search / the solver, 4 spots", "ms CPU",
                         1000 * bench_cpu_s(solve_plainly, start), 1000 * bench_cpu_s(solve, start),
                         GOAL_NONE, 0});
}
