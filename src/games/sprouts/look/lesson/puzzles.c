/* Sprouts positions in which to find a winning move. */
#include "engine/live/live.h"
#include "engine/play/play.h"
#include "games/sprouts/look/lesson/lesson.h"
#include "games/sprouts/look/lesson/routes.h"
#include "games/sprouts/sprouts.h"

/* Beyond these a position is no pencil-and-paper puzzle. */
enum { MOST_LIVES = 10, MOST_MOVES_TRIED = 400, MOST_ANSWERS = 6 };

/* The longest that play could go on. */
static int moves_left(const Game *game, GHashTable *known) {
    g_autofree char *key = solver_position_key(game);
    gpointer found = NULL;
    if (g_hash_table_lookup_extended(known, key, NULL, &found)) {
        return GPOINTER_TO_INT(found);
    }
    g_autoptr(GArray) moves = solver_distinct_moves(game, G_MAXINT);
    int longest = 0;
    for (guint i = 0; i < moves->len && longest < sprouts_lives(game) - 1; i++) {
        g_autoptr(Game) after = live_game_after(game, &g_array_index(moves, SproutsMove, i));
        const int length = 1 + moves_left(after, known);
        longest = MAX(longest, length);
    }
    g_hash_table_insert(known, g_steal_pointer(&key), GINT_TO_POINTER(longest));
    return longest;
}

/* One game played on at random costs far less than a search, and rules out most positions. It is
 * not needed when there are too few lives for a game that is too long. */
static Game *propose_puzzle(const Brief *brief, Workshop *workshop) {
    g_autoptr(Game) game = propose_sprouts(brief, workshop);
    const Bounds left = brief->bounds[MEASURE_LEFT];
    const int lives = sprouts_lives(game);
    if (lives > MOST_LIVES || lives <= left.least || game_is_over(game)) {
        return NULL;
    }
    if (lives - 1 <= left.most) {
        return g_steal_pointer(&game);
    }
    g_autoptr(Game) ending =
        play_at_random(game, game->move_count + left.most + 1, &workshop->random);
    const int length = ending->move_count - game->move_count;
    return length <= left.most ? g_steal_pointer(&game) : NULL;
}

static bool solve_puzzle(Task *task, const Brief *brief, Workshop *workshop) {
    const PuzzleTools *tools = workshop->tools[GAME_SPROUTS];
    task->measures[MEASURE_LEFT] = moves_left(task->game, tools->lengths);
    if (!task_fits(task, brief, MEASURE_LEFT, MEASURE_LEFT)) {
        return false;
    }
    g_auto(Solution) solution = solver_solve(tools->solver, task->game);
    g_autoptr(GArray) choices = solver_distinct_moves(task->game, MOST_MOVES_TRIED);
    if (!solution.all_moves_found || !choices || solution.winning_moves->len > MOST_ANSWERS) {
        return false;
    }
    int *measures = task->measures;
    measures[MEASURE_CHOICES] = (int)choices->len;
    measures[MEASURE_WINS] = (int)solution.winning_moves->len;
    measures[MEASURE_SHARE] = (int)lround(100.0 * measures[MEASURE_WINS] / choices->len);
    return task_fits(task, brief, MEASURE_CHOICES, MEASURE_SHARE) &&
           routes_answer(task, brief, solution.winning_moves);
}

static Demand demand(const Task *task) {
    return demand_of(task->measures[MEASURE_LEFT], 3, 1);
}

const TaskKind SPROUTS_PUZZLES = {
    .game = GAME_SPROUTS,
    .propose = propose_puzzle,
    .solve = solve_puzzle,
    .usual = {[MEASURE_SPOTS] = {3, 4}, [MEASURE_MOVES] = {4, 7}, [MEASURE_WINS] = {1, 2}},
    .wording = "Think {left move} ahead, to find {wins winner} among {choices choice}",
    .demand = demand,
    .slide = "::: solution lives=yes\nThe last move {{choose(last_loses, \"loses\", \"wins\")}}. "
             "It is your turn. {{choose(wins, \"Find a winning move.\", \"Can you win?\")}}\n"
             "::: reveal\n{{choose(wins, capital(move), \"No\")}}.\n:::"};
