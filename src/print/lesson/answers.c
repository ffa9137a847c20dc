/* The values that describe the board that `::: each` has reached, and the solver's verdicts. */
#include "base/words.h"
#include "games/lacuna/lacuna.h"
#include "games/sprouts/endings.h"
#include "print/lesson/reading.h"

enum { MOST_SOLVED_SPOTS = 8, SOLVER_WORK = 500000 };

static const char *player_word(Player player) {
    return player == PLAYER_FIRST ? "first" : "second";
}

/* The board, for a value that only `kind` has (any, when NULL) and that may be an answer. */
static const Task *task_for(const Composer *composer, const TaskKind *kind, bool is_answer,
                            Problem *problem) {
    const Reading *reading = reading_of(composer);
    const Task *task = reading_task(reading, problem);
    if (!task || (is_answer && !reading_may_tell(reading, problem))) {
        return NULL;
    }
    if (kind && task->kind != kind) {
        problem_set(problem, PROBLEM_TEMPLATE, "this value belongs to another kind of exercise");
        return NULL;
    }
    return task;
}

/* Each defines a value whose text is worked out from `task`. */
#define TASK_VALUE(name, kind, is_answer, text)                                                    \
    VALUE(name) {                                                                                  \
        const Task *task = task_for(composer, kind, is_answer, problem);                           \
        return task ? (text) : NULL;                                                               \
    }
#define GIVEN(name, kind, text) TASK_VALUE(name, kind, false, text)
#define ANSWER(name, kind, text) TASK_VALUE(name, kind, true, text)

static char *measure_text(const Task *task, Measure measure) {
    return value_of_number(task->measures[measure]);
}

static char *fault_spot(const Task *task) {
    const bool has_one = task->measures[MEASURE_FAULT] == FAULT_NO_LIVES;
    return value_of_number(has_one ? vertex_set_next(&task->verdict.vertices, 0) + 1 : 0);
}

static char *spot_list(VertexSet spots) {
    g_autoptr(GPtrArray) numbers = g_ptr_array_new_with_free_func(g_free);
    for (VertexId spot = 0; (spot = vertex_set_next(&spots, spot)) != NO_VERTEX; spot++) {
        g_ptr_array_add(numbers, value_of_number(spot + 1));
    }
    g_ptr_array_add(numbers, NULL);
    return words_join((const char *const *)numbers->pdata, "and");
}

static char *leader_word(const Game *game) {
    const Player leader =
        game->rules.kind == GAME_LACUNA || game_is_over(game) ? game_leader(game) : NOBODY;
    return g_strdup(leader == NOBODY ? "" : player_word(leader));
}

static char *score_after(const Composer *composer, Player player) {
    return value_of_number(lacuna_score(reading_of(composer)->answer->after, player));
}

#define OF_MOVE(field)                                                                             \
    g_strdup(reading_of(composer)->answer ? reading_of(composer)->answer->field : "")

GIVEN(get_letter, NULL, g_strdup_printf("%c", 'a' + reading_of(composer)->task_index))
GIVEN(get_start_spots, NULL, measure_text(task, MEASURE_SPOTS))
GIVEN(get_mover, NULL, g_strdup(player_word(game_to_move(task->game))))
GIVEN(get_last_loses, &SPROUTS_PUZZLES, measure_text(task, MEASURE_MISERE))
GIVEN(get_moves_left, &SPROUTS_PUZZLES, measure_text(task, MEASURE_LEFT))
GIVEN(get_token, &LACUNA_PUZZLES, measure_text(task, MEASURE_TOKEN))
GIVEN(get_choices, NULL, measure_text(task, MEASURE_CHOICES))
ANSWER(get_leader, NULL, leader_word(task->game))
ANSWER(get_live_spots, &SPROUTS_BOARDS, spot_list(sprouts_live_spots(task->game)))
ANSWER(get_fault, &SPROUTS_LINES, g_strdup(FAULT_NAMES[task->measures[MEASURE_FAULT]]))
ANSWER(get_fault_spot, &SPROUTS_LINES, fault_spot(task))
ANSWER(get_wins, NULL, measure_text(task, MEASURE_WINS))
ANSWER(get_gain, &LACUNA_PUZZLES, measure_text(task, MEASURE_GAIN))
ANSWER(get_move, NULL, OF_MOVE(words))
ANSWER(get_notation, NULL, OF_MOVE(notation))
ANSWER(get_also, NULL, OF_MOVE(also))
ANSWER(get_ends, &SPROUTS_PUZZLES, OF_MOVE(ends))
ANSWER(get_first_after, &LACUNA_PUZZLES, score_after(composer, PLAYER_FIRST))
ANSWER(get_second_after, &LACUNA_PUZZLES, score_after(composer, PLAYER_SECOND))

/* The rules of the game from so many spots, about which a lesson wants an answer. */
static bool read_start(const Composer *composer, const char *spots, int most_spots, RuleSet *rules,
                       Problem *problem) {
    gint64 count = 0;
    if (!reading_may_tell(reading_of(composer), problem)) {
        return false;
    }
    if (!g_ascii_string_to_signed(spots, 10, 1, most_spots, &count, NULL)) {
        return problem_set(problem, PROBLEM_LIMIT, "a lesson can ask this of 1 to %d spots, not %s",
                           most_spots, spots);
    }
    *rules = *composer_rules(composer, GAME_SPROUTS);
    rules->spots = (int)count;
    return true;
}

/* A bound on a game's length is printed only when the engine has played a whole game that long. */
static char *length_from_start(const Composer *composer, const char *spots,
                               Game *(*play)(const RuleSet *), Problem *problem) {
    RuleSet rules = {0};
    if (!read_start(composer, spots, MAX_START_SPOTS, &rules, problem)) {
        return NULL;
    }
    g_autoptr(Game) game = play(&rules);
    g_assert(game_is_over(game));
    return value_of_number(game->move_count);
}

VALUE(get_shortest_game) {
    return length_from_start(composer, arguments[0], sprouts_shortest_game, problem);
}

VALUE(get_longest_game) {
    return length_from_start(composer, arguments[0], sprouts_longest_game, problem);
}

static char *winner_from_start(const Composer *composer, const char *spots, bool misere,
                               Problem *problem) {
    RuleSet rules = {0};
    if (!read_start(composer, spots, MOST_SOLVED_SPOTS, &rules, problem)) {
        return NULL;
    }
    rules.misere = misere;
    g_autoptr(Game) game = sprouts_new(&rules);
    g_autoptr(Solver) solver = solver_new((SolverBudget){.work = SOLVER_WORK});
    const Player winner = solver_winner(solver, game);
    if (winner == NOBODY) {
        problem_set(problem, PROBLEM_LIMIT, "it takes too long to find who wins this game");
        return NULL;
    }
    return g_strdup(player_word(winner));
}

VALUE(get_normal_winner) {
    return winner_from_start(composer, arguments[0], false, problem);
}

VALUE(get_misere_winner) {
    return winner_from_start(composer, arguments[0], true, problem);
}

static const ValueType VALUES[] = {
    {"letter", 0, get_letter},
    {"start_spots", 0, get_start_spots},
    {"mover", 0, get_mover},
    {"last_loses", 0, get_last_loses},
    {"moves_left", 0, get_moves_left},
    {"token", 0, get_token},
    {"choices", 0, get_choices},
    {"leader", 0, get_leader},
    {"live_spots", 0, get_live_spots},
    {"fault", 0, get_fault},
    {"fault_spot", 0, get_fault_spot},
    {"wins", 0, get_wins},
    {"gain", 0, get_gain},
    {"move", 0, get_move},
    {"notation", 0, get_notation},
    {"also", 0, get_also},
    {"ends", 0, get_ends},
    {"first_after", 0, get_first_after},
    {"second_after", 0, get_second_after},
    {"shortest_game", 1, get_shortest_game},
    {"longest_game", 1, get_longest_game},
    {"normal_winner", 1, get_normal_winner},
    {"misere_winner", 1, get_misere_winner},
    {0},
};

const Vocabulary ANSWER_VOCABULARY = {.values = VALUES};
