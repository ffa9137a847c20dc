#include "base/words.h"
#include "engine/play/solving.h"
#include "make/batch.h"

static bool has_solver(GameKind kind) {
    return game_rules(kind)->solver != NULL;
}

/* What was proved comes with a problem when it is not everything. NULL for a refusal. */
static char *solve_position(const Request *request, const Record *record, int at_once,
                            Problem *problem) {
    const SolveQuestion question = {request->time_limit_s, at_once, request->outcome, request->line,
                                    request->type == FILE_JSON};
    const GameSolver *solver = game_rules(record->kind)->solver;
    if (solver->accepts && !solver->accepts(record->game, problem)) {
        return NULL;
    }
    if (request->line && solver->has_luck) {
        problem_set(problem, PROBLEM_USAGE,
                    "in %s the best move depends on each draw, so ⟦line⟧ has no one line to give",
                    game_kind_title(record->kind));
        return NULL;
    }
    const int64_t start_us = g_get_monotonic_time();
    const SolveAnswer answer = solver->answer(record, &question);
    const double taken_s = (double)(g_get_monotonic_time() - start_us) / G_USEC_PER_SEC;
    if (answer.unknown) {
        problem_set(problem, PROBLEM_TIME_LIMIT, "%s is unknown: %s", answer.unknown,
                    taken_s >= request->time_limit_s
                        ? "the time ran out; a longer ⟦time-limit⟧ may find it"
                        : "the search needs more memory than it may use");
    }
    return answer.text;
}

static char *solve_record(const Request *request, const Record *record, int at_once,
                          Problem *problem) {
    if (!request_has(request, "move") || request->move == record->game->move_count) {
        return solve_position(request, record, at_once, problem);
    }
    if (!request_check_move(record, request->move, problem)) {
        return NULL;
    }
    g_autoptr(Game) game = game_after(record->game, request->move);
    Record earlier = *record; /* which borrows the rest */
    earlier.game = game;
    earlier.ending = ENDING_NONE;
    earlier.winner = NOBODY;
    return solve_position(request, &earlier, at_once, problem);
}

static char *solve_game(const BatchGame *game, Problem *problem) {
    const Record *record = game->record;
    if (!has_solver(record->kind)) {
        g_autofree char *games = games_that(has_solver, "and");
        problem_set(problem, PROBLEM_USAGE, "this is %s, and only %s can be solved",
                    game_kind_title(record->kind), games);
        return NULL;
    }
    char *text =
        solve_record(game->request, record, game->alone ? 1 : game->request->jobs, problem);
    if (!text || game->alone || game->request->type == FILE_JSON) {
        return text;
    }
    g_autofree char *words = text;
    g_autofree char *file = words_printable(record->file);
    return g_strdup_printf("%s: game %d: %s", file, record->index, words);
}

static bool ask_for_position(Problem *problem) {
    g_autoptr(GString) sizes = g_string_new(NULL);
    for (GameKind kind = 0; kind < GAME_KIND_COUNT; kind++) {
        if (has_solver(kind)) {
            g_string_append_printf(sizes, "⟦%s⟧, ", game_rules(kind)->settings->count->key);
        }
    }
    return problem_set(problem, PROBLEM_USAGE,
                       "name a record to solve, or give a starting position with %sor ⟦rules⟧",
                       sizes->str);
}

static bool solve_start(const Run *run, Problem *problem) {
    const GameKind kind = request_game_among(run->request, has_solver);
    if (!request_has_rules(run->request)) {
        return ask_for_position(problem);
    }
    RuleSet rules;
    if (!request_rules(run->request, kind, &rules, problem)) {
        return false;
    }
    g_autoptr(Record) record = record_of_game(game_new(&rules), NULL, NULL);
    g_clear_pointer(&record->file, g_free); /* it was read from none */
    g_auto(Problem) shortfall = {0};
    g_autofree char *text = solve_record(run->request, record, 1, &shortfall);
    if (text && !deliver_text(run, "solution", text, problem)) {
        return false;
    }
    problem_copy(problem, &shortfall);
    return shortfall.code == PROBLEM_NONE;
}

static bool run_solve(const Run *run, Problem *problem) {
    const TextJob job = {.make = solve_game,
                         .name = "solution",
                         .separator = run->request->type == FILE_JSON ? NULL : "\n"};
    return run->request->records->len > 0 ? batch_text(run, &job, problem)
                                          : solve_start(run, problem);
}

const Recipe RECIPE_SOLVE = {
    .name = "solve",
    .summary = "Who wins a position, and by which moves",
    .description =
        "Solves the last position of each record, or with rules and no record the start of a "
        "game. It names the player who wins with best play, and gives one winning move for each "
        "different position that can be reached. Where tokens are drawn, it gives the first "
        "player's expected points, with a draw as a half, and the best moves for each token. "
        "Write such a move at the end of the record to play it.\n"
        "With ⟦move⟧ it solves an earlier position. One that has split into independent parts is "
        "given with the nimber of each.\n"
        "Every answer is proved. What cannot be proved within the time limit, which is for each "
        "game, is given as unknown, and the exit status is then 4.",
    .operand = &RECORDS_OPERAND,
    .operand_optional = true,
    .fields = "move line json outcome time-limit rules game partial format",
    .suits = has_solver,
    .writes = WRITES(TEXT) | WRITES(JSON),
    .usual_type = FILE_TEXT,
    .form = {.title = "Solve a position",
             .lead = "Who wins with best play, and by which moves?",
             .first = "board-size outcome time-limit",
             .verb = "Solve",
             .notes = {{"record",
                        .hint = "Or leave this empty, and give the size of a new board below"}}},
    .run = run_solve,
};
