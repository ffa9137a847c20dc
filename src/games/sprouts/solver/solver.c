#include "games/sprouts/solver/solver.h"

#include "engine/play/play.h"
#include "games/sprouts/solver/choices.h"
#include "games/sprouts/solver/search.h"
#include "games/sprouts/solver/trees.h"

/* The share of the memory that a list of real moves may take. */
enum { MOVE_LIST_SHARE = 16 };

Solver *solver_new(SolverBudget budget) {
    Solver *solver = g_new0(Solver, 1);
    solver->budget = budget;
    if (budget.memory_bytes == 0) {
        solver->budget.memory_bytes = SOLVER_DEFAULT_MEMORY;
    }
    return solver;
}

void solver_free(Solver *solver) {
    if (solver) {
        graph_free(solver->graph);
        g_free(solver);
    }
}

static void begin_question(Solver *solver, const Game *game) {
    if (!solver->graph || solver->misere != game->rules.misere) {
        graph_free(solver->graph);
        solver->graph = graph_new(&solver->meter, solver->budget.memory_bytes);
        solver->misere = game->rules.misere;
    } else if (solver->graph->full) {
        graph_make_room(solver->graph);
    }
    meter_start(&solver->meter, &solver->budget);
}

/* After a search with no result: whether it only wanted room, and now has some. */
static bool can_try_again(Solver *solver) {
    return !solver->meter.exhausted && solver->graph->full && graph_make_room(solver->graph);
}

static Player find_winner(Solver *solver, const Game *game) {
    Outcome outcome;
    do {
        outcome = search_outcome(solver->graph, graph_node(solver->graph, game), solver->misere);
    } while (outcome == OUTCOME_UNKNOWN && can_try_again(solver));
    if (outcome == OUTCOME_UNKNOWN) {
        return NOBODY;
    }
    return outcome == OUTCOME_WIN ? game_to_move(game) : player_other(game_to_move(game));
}

static int find_nimber(Solver *solver, const Game *game) {
    int nimber;
    do {
        nimber = search_nimber(solver->graph, graph_node(solver->graph, game));
    } while (nimber == NIMBER_UNKNOWN && can_try_again(solver));
    return nimber;
}

/* The moves of a position that are not yet known to win. */
typedef struct {
    Game *game;
    GArray *moves;      /* NULL when there were too many to list */
    GPtrArray *results; /* the Node that each leads to, as far as they have been looked up */
} Candidates;

static Candidates list_candidates(Solver *solver, const Game *game) {
    size_t most = solver->budget.memory_bytes / MOVE_LIST_SHARE / sizeof(SproutsMove);
    return (Candidates){game_copy(game),
                        choices_list(game, (int)MIN(most, G_MAXINT), &solver->meter),
                        g_ptr_array_new()};
}

static void candidates_clear(Candidates *candidates) {
    game_free(candidates->game);
    g_clear_pointer(&candidates->moves, g_array_unref);
    g_ptr_array_unref(candidates->results);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Candidates, candidates_clear)

static Outcome search_candidates(Solver *solver, Candidates *candidates, int *choice) {
    GPtrArray *results = candidates->results;
    while (results->len < candidates->moves->len) {
        sprouts_play(candidates->game, &g_array_index(candidates->moves, SproutsMove, results->len),
                     NULL);
        g_ptr_array_add(results, graph_node(solver->graph, candidates->game));
        game_undo(candidates->game);
        if (!graph_spend(solver->graph, 0)) {
            return OUTCOME_UNKNOWN;
        }
    }
    return search_choice(solver->graph, (Node **)results->pdata, (int)results->len, solver->misere,
                         choice);
}

/* The outcome with only these moves to choose from. A win takes its move out of the list. */
static Outcome take_winning_move(Solver *solver, Candidates *candidates, SproutsMove *move) {
    if (!candidates->moves) {
        return OUTCOME_UNKNOWN;
    }
    int choice = 0;
    Outcome outcome = search_candidates(solver, candidates, &choice);
    while (outcome == OUTCOME_UNKNOWN && can_try_again(solver)) {
        g_ptr_array_set_size(candidates->results, 0);
        outcome = search_candidates(solver, candidates, &choice);
    }
    if (outcome == OUTCOME_WIN) {
        *move = g_array_index(candidates->moves, SproutsMove, choice);
        g_array_remove_index(candidates->moves, (guint)choice);
        g_ptr_array_remove_index(candidates->results, (guint)choice);
    }
    return outcome;
}

static bool find_winning_move(Solver *solver, const Game *game, SproutsMove *move) {
    g_auto(Candidates) candidates = list_candidates(solver, game);
    return take_winning_move(solver, &candidates, move) == OUTCOME_WIN;
}

Player solver_winner(Solver *solver, const Game *game) {
    begin_question(solver, game);
    return find_winner(solver, game);
}

bool solver_winning_move(Solver *solver, const Game *game, SproutsMove *move) {
    begin_question(solver, game);
    return find_winning_move(solver, game, move);
}

/* Takes the easiest first, so that a budget which runs out still leaves as many as it can. Returns
 * whether every move was judged. */
static bool find_winning_moves(Solver *solver, const Game *game, Solution *solution) {
    g_auto(Candidates) candidates = list_candidates(solver, game);
    solution->distinct_moves = candidates.moves ? (int)candidates.moves->len : 0;
    SproutsMove move;
    Outcome outcome;
    while ((outcome = take_winning_move(solver, &candidates, &move)) == OUTCOME_WIN) {
        g_array_append_val(solution->winning_moves, move);
    }
    g_array_sort(solution->winning_moves, choices_compare);
    return outcome == OUTCOME_LOSS;
}

/* The loser has no good move, and makes any. NULL when the budget runs out. */
static GArray *find_line(Solver *solver, const Game *game, Player winner) {
    g_autoptr(GArray) line = g_array_new(FALSE, FALSE, sizeof(SproutsMove));
    g_autoptr(Game) position = game_copy(game);
    Random random = random_new(0, 0);
    while (!game_is_over(position)) {
        SproutsMove move;
        if (game_to_move(position) != winner) {
            g_autofree SproutsMove *any = play_choose(position, (Hand){{0}}, SKILL_RANDOM, &random);
            move = *any;
        } else if (!find_winning_move(solver, position, &move)) {
            return NULL;
        }
        sprouts_play(position, &move, NULL);
        g_array_append_val(line, move);
    }
    return g_steal_pointer(&line);
}

static int compare_parts(gconstpointer first, gconstpointer second) {
    return vertex_set_next(&((const SolvedPart *)first)->spots, 0) -
           vertex_set_next(&((const SolvedPart *)second)->spots, 0);
}

/* The search for the whole has found their nimbers, if it had the time. */
static GArray *list_parts(Solver *solver, const Game *game) {
    GArray *parts = graph_lands(solver->graph, game);
    g_array_sort(parts, compare_parts);
    return parts;
}

static void find_all_moves(Solver *solver, const Game *game, Solution *solution) {
    const bool mover_wins = solution->winner == game_to_move(game);
    solution->all_moves_found = !mover_wins || find_winning_moves(solver, game, solution);
    solution->complete &= solution->all_moves_found;
    if (!solver->misere) {
        solution->nimber = mover_wins ? find_nimber(solver, game) : 0;
        solution->complete &= solution->nimber != NIMBER_UNKNOWN;
    }
}

Solution solver_explain(Solver *solver, const Game *game, bool with_moves, bool with_line) {
    begin_question(solver, game);
    Solution solution = {.winner = find_winner(solver, game), .nimber = NIMBER_UNKNOWN};
    solution.winning_moves = with_moves ? g_array_new(FALSE, FALSE, sizeof(SproutsMove)) : NULL;
    solution.complete = solution.winner != NOBODY;
    if (with_line && solution.winner != NOBODY) {
        solution.line = find_line(solver, game, solution.winner);
        solution.complete = solution.line != NULL;
    }
    if (with_moves && solution.winner != NOBODY) {
        find_all_moves(solver, game, &solution);
    }
    solution.parts = with_moves && !solver->misere ? list_parts(solver, game) : NULL;
    return solution;
}

void solution_clear(Solution *solution) {
    g_clear_pointer(&solution->winning_moves, g_array_unref);
    g_clear_pointer(&solution->parts, g_array_unref);
    g_clear_pointer(&solution->line, g_array_unref);
}

int solver_count_game_trees(Solver *solver, const Game *game) {
    g_clear_pointer(&solver->graph, graph_free);
    meter_start(&solver->meter, &solver->budget);
    g_autoptr(Graph) graph = graph_new(&solver->meter, solver->budget.memory_bytes);
    return trees_count(graph, graph_node(graph, game));
}
