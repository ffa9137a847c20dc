/* What `solve` prints. A solution with no list of moves is one for the winner alone. */
#include "base/words.h"
#include "engine/play/solving.h"
#include "games/sprouts/analysis.h"
#include "games/sprouts/notation.h"
#include "games/sprouts/solver/solver.h"

#include <jansson.h>
#include <stdlib.h>

static char *winning_move_text(const Record *record, const Solution *solution, guint index) {
    const SproutsMove *move = &g_array_index(solution->winning_moves, SproutsMove, index);
    return sprouts_move_text(record->game, move);
}

static bool wants_nimber(const Record *record, const Solution *solution) {
    return solution->winning_moves && !record->game->rules.misere;
}

static void append_position(GString *text, const Record *record) {
    const Game *game = record->game;
    g_string_append_printf(text, "%d %s, %s play", game->rules.spots,
                           words_plural(game->rules.spots, "spot", "spots"),
                           game->rules.misere ? "misère" : "normal");
    if (game->move_count > 0) {
        g_string_append_printf(text, ", after %d %s", game->move_count,
                               words_plural(game->move_count, "move", "moves"));
    }
    if (game_is_over(game)) {
        g_string_append(text, ". No move is left.\n");
    } else {
        g_string_append_printf(text, ". %s to move%s.\n",
                               record_player_name(record, game_to_move(game)),
                               record->ending == ENDING_RESIGNED ? ", had play gone on" : "");
        g_string_append(text, record_has_history(record)
                                  ? ""
                                  : "The order of play is not known: spots have the numbers that a "
                                    "diagram gives them.\n");
    }
}

static void append_winner(GString *text, const Record *record, const Solution *solution) {
    if (solution->winner == NOBODY) {
        g_string_append(text, "The winner is unknown.\n");
        return;
    }
    g_string_append_printf(text, "%s %s.", record_player_name(record, solution->winner),
                           game_is_over(record->game) ? "has won" : "wins with best play");
    if (solution->nimber != NIMBER_UNKNOWN) {
        g_string_append_printf(text, " The nimber is %d.", solution->nimber);
    } else if (wants_nimber(record, solution)) {
        g_string_append(text, " The nimber is unknown.");
    }
    g_string_append_c(text, '\n');
}

static void append_moves(GString *text, const Record *record, const Solution *solution) {
    const int count = (int)solution->winning_moves->len;
    if (!solution->all_moves_found) {
        g_string_append(text, count == 0 ? "The winning moves are unknown.\n"
                                         : "These moves win; whether others do is unknown:\n");
    } else if (count == 0) {
        g_string_append(text, "Every move loses.\n");
    } else if (count == solution->distinct_moves) {
        g_string_append(text, "Every move wins:\n");
    } else {
        g_string_append_printf(text, "Of %d different moves, %d %s:\n", solution->distinct_moves,
                               count, words_plural(count, "wins", "win"));
    }
    for (guint i = 0; i < solution->winning_moves->len; i++) {
        g_autofree char *move = winning_move_text(record, solution, i);
        g_string_append_printf(text, "  %s\n", move);
    }
}

/* These two give NULL for what was not asked or is not known. The caller frees the result. */
static json_t *parts_of(const Solution *solution) {
    json_t *parts = solution->parts ? json_array() : NULL;
    for (guint i = 0; parts && i < solution->parts->len; i++) {
        const SolvedPart *part = &g_array_index(solution->parts, SolvedPart, i);
        json_array_append_new(parts, solving_part("spots", &part->spots, part->nimber));
    }
    return parts;
}

static json_t *line_of(const Record *record, const Solution *solution) {
    json_t *line = solution->line ? json_array() : NULL;
    g_autoptr(Game) game = game_copy(record->game);
    for (guint i = 0; line && i < solution->line->len; i++) {
        const SproutsMove *move = &g_array_index(solution->line, SproutsMove, i);
        g_autofree char *text = sprouts_exact_move_text(game, move);
        json_array_append_new(line, json_string(text));
        sprouts_play(game, move, NULL);
    }
    return line;
}

static char *solution_words(const Record *record, const Solution *solution, bool with_line) {
    GString *text = g_string_new(NULL);
    append_position(text, record);
    append_winner(text, record, solution);
    json_auto_t *parts = parts_of(solution);
    solving_append_parts(text, parts, "spots");
    if (solution->winning_moves && solution->winner != NOBODY && !game_is_over(record->game)) {
        append_moves(text, record, solution);
    }
    if (with_line) {
        json_auto_t *line = line_of(record, solution);
        solving_append_line(text, line, record->game);
    }
    return g_string_free(text, FALSE);
}

/* Takes ownership of the value. */
static void set_answer(json_t *object, json_t *unknown, const char *key, bool known,
                       json_t *value) {
    json_object_set(object, key, known ? value : json_null());
    json_decref(value);
    if (!known) {
        json_array_append_new(unknown, json_string(key));
    }
}

static void set_moves(json_t *object, json_t *unknown, const Record *record,
                      const Solution *solution) {
    json_t *moves = json_array();
    for (guint i = 0; i < solution->winning_moves->len; i++) {
        g_autofree char *move = winning_move_text(record, solution, i);
        json_array_append_new(moves, json_string(move));
    }
    set_answer(object, unknown, "winning_moves", solution->all_moves_found, json_incref(moves));
    if (!solution->all_moves_found && json_array_size(moves) > 0) {
        json_object_set(object, "some_winning_moves", moves);
    }
    json_decref(moves);
}

static char *solution_json(const Record *record, const Solution *solution, bool with_line) {
    json_auto_t *object = json_object();
    json_auto_t *unknown = json_array();
    if (record->file) {
        g_autofree char *file = g_utf8_make_valid(record->file, -1);
        json_object_set_new(object, "file", json_string(file));
        json_object_set_new(object, "index", json_integer(record->index));
    }
    set_answer(object, unknown, "winner", solution->winner != NOBODY,
               json_integer(solution->winner));
    if (wants_nimber(record, solution)) {
        set_answer(object, unknown, "nimber", solution->nimber != NIMBER_UNKNOWN,
                   json_integer(solution->nimber));
    }
    if (solution->winning_moves) {
        set_moves(object, unknown, record, solution);
    }
    if (with_line) {
        set_answer(object, unknown, "line", solution->line != NULL, line_of(record, solution));
    }
    if (json_array_size(unknown) > 0) {
        json_object_set(object, "unknown", unknown);
    }
    if (solution->parts) {
        json_object_set_new(object, "parts", parts_of(solution));
    }
    g_autofree char *line = json_dumps(object, 0);
    return g_strconcat(line, "\n", NULL);
}

static SolveAnswer answer(const Record *record, const SolveQuestion *question) {
    g_autoptr(Solver) solver = solver_new(solve_budget(question));
    g_auto(Solution) solution =
        solver_explain(solver, record->game, !question->winner_only, question->with_line);
    const char *unknown = solution.winner == NOBODY ? "the winner" : "part of the answer";
    return (SolveAnswer){(question->as_json ? solution_json : solution_words)(record, &solution,
                                                                              question->with_line),
                         solution.complete ? NULL : unknown};
}

const GameSolver SPROUTS_SOLVER = {.answer = answer, .analyse = sprouts_analyse};
