/* Lacuna's solver and expert. */
#include "bench.h"
#include "games/lacuna/solver/solver.h"
#include "plain_lacuna.h"

#include <math.h>
#include <time.h>

enum { MATCH_GAMES = 200, STANDARD_GAMES = 275, TEMPERED_GAMES = 400, REACH_GAMES = 12 };

/* None of these seeds was used in tuning the expert or in choosing a bag. */
enum { MATCH_SEED = 101, STANDARD_SEED = 102, REACH_SEED = 103, TEMPERED_SEED = 105 };

static RuleSet built_in(const char *name) {
    RuleSet rules;
    bench_require(rules_built_in(name, &rules, NULL), "the rule set is built in");
    return rules;
}

static double cpu_s(void) {
    return (double)clock() / CLOCKS_PER_SEC;
}

/* Both searches must give the value that other programs found. */
static void compare_with_plain(const char *title, const RuleSet *rules, double known,
                               GoalKind kind) {
    g_autofree char *bag = token_bag_text(&rules->tokens);
    const Cost cost = bench_command(
        1, "leadlight solve --anchors %d --tokens '%s' --outcome --json --time-limit 3600",
        rules->anchors, bag);
    g_autofree char *value = bench_output("tr -dc 0-9. < printed");
    const double began_s = cpu_s();
    const double plain_value = plain_lacuna_value(rules);
    const double plain_s = cpu_s() - began_s;
    bench_require(fabs(g_ascii_strtod(value, NULL) - known) < 5e-7, "solve gives the known value");
    bench_require(fabs(plain_value - known) < 5e-7, "the plain search gives the known value");
    g_autofree char *what = g_strconcat("Plain memoised search / `solve`, ", title, NULL);
    bench_report((Ratio){what, "s CPU", plain_s, cost.cpu_s, kind, 10});
    bench_report((Ratio){"Its peak memory / the limit", "MB", cost.peak_mb,
                         SOLVER_DEFAULT_MEMORY >> 20, GOAL_AT_MOST, 1});
}

void row_lacuna_solver(void) {
    RuleSet rules = built_in("quick");
    rules.anchors = 10;
    bench_require(token_bag_parse("2x4 3x3 4x1", &rules.tokens, NULL), "the bag is read");
    compare_with_plain("Lacuna with 10 anchors and 8 tokens", &rules, 0.544796, GOAL_NONE);
}

void row_lacuna_quick(void) {
    const RuleSet rules = built_in("quick");
    compare_with_plain("Lacuna's `quick`", &rules, 0.514676, GOAL_AT_LEAST);
}

static double points_of(const Game *game, Player player) {
    return game_leader(game) == NOBODY ? 0.5 : game_leader(game) == player;
}

typedef struct {
    int games, draws;
    double points, squares;
} PointsTaken;

static void add_points(PointsTaken *taken, double points) {
    *taken = (PointsTaken){taken->games + 1, taken->draws + (points == 0.5), taken->points + points,
                           taken->squares + points * points};
}

/* The margin is that of a 95% interval. */
static void report_share(const char *whose, const RuleSet *rules, PointsTaken taken, GoalKind kind,
                         double goal) {
    const double share = taken.points / taken.games;
    const double margin =
        1.96 * sqrt((taken.squares / taken.games - share * share) / (taken.games - 1));
    g_autofree char *what = g_strdup_printf("%s / games of `%s` (%.1f%% ± %.1f, %d drawn)", whose,
                                            rules->name, 100 * share, 100 * margin, taken.draws);
    bench_report((Ratio){what, "points", taken.points, taken.games, kind, goal});
}

void row_lacuna_match(void) {
    const RuleSet rules = built_in("standard");
    PointsTaken taken = {0};
    int moves = 0;
    const double began_s = cpu_s();
    for (int i = 0; i < MATCH_GAMES; i++) {
        Random random = random_new(MATCH_SEED, (uint64_t)i);
        const bool starts = player_of_turn(i) == PLAYER_FIRST;
        g_autoptr(Game) game = play_game(&rules, starts ? SKILL_EXPERT : SKILL_STRONG,
                                         starts ? SKILL_STRONG : SKILL_EXPERT, &random);
        add_points(&taken, points_of(game, player_of_turn(i)));
        moves += (game->move_count + starts) / 2;
    }
    report_share("`expert` against `strong`", &rules, taken, GOAL_AT_LEAST, 0.65);
    bench_report((Ratio){"Its mean time for a move / the limit", "s CPU",
                         (cpu_s() - began_s) / moves, 0.25, GOAL_AT_MOST, 1});
}

/* The same games as `selfplay` gives for this seed. */
static void report_balance(const char *name, int games, uint64_t seed) {
    const RuleSet rules = built_in(name);
    PointsTaken taken = {0};
    for (int i = 1; i <= games; i++) {
        Random random = random_new(seed, (uint64_t)i);
        g_autoptr(Game) game = play_game(&rules, SKILL_EXPERT, SKILL_EXPERT, &random);
        add_points(&taken, points_of(game, PLAYER_FIRST));
    }
    report_share("The first of two experts", &rules, taken, GOAL_NONE, 0);
}

void row_lacuna_balance(void) {
    report_balance("standard", STANDARD_GAMES, STANDARD_SEED);
    report_balance("tempered", TEMPERED_GAMES, TEMPERED_SEED);
}

/* In CPU time. The budget of work only ends a search that is already late. */
static bool is_solved_in_a_second(const Game *game, int last_moves) {
    g_autoptr(Game) position = game_after(game, game->move_count - last_moves);
    g_autoptr(Appraiser) appraiser = appraiser_new((SolverBudget){.work = 800000});
    const double began_s = cpu_s();
    g_auto(Appraisal) appraisal = appraise(appraiser, position, &(AppraisalQuestion){0});
    return appraisal.certainty == VALUE_EXACT && cpu_s() - began_s <= 1;
}

void row_lacuna_reach(void) {
    const RuleSet rules = built_in("standard");
    int least = G_MAXINT;
    int most = 0;
    int total = 0;
    for (int i = 0; i < REACH_GAMES; i++) {
        Random random = random_new(REACH_SEED, (uint64_t)i);
        g_autoptr(Game) game = play_game(&rules, SKILL_EXPERT, SKILL_EXPERT, &random);
        int reach = 0;
        while (reach < game->move_count && is_solved_in_a_second(game, reach + 1)) {
            reach++;
        }
        least = MIN(least, reach);
        most = MAX(most, reach);
        total += reach;
    }
    g_autofree char *what = g_strdup_printf(
        "Last moves of `standard` solved in a second / games (from %d to %d)", least, most);
    bench_report((Ratio){what, "moves", total, REACH_GAMES, GOAL_NONE, 0});
}
