/* What a lesson can say of the boards that were dealt: one by one, and in `::: difficulty`. */
#include "print/lesson/reading.h"

char *player_word(Player player) {
    return g_strdup(player == NOBODY ? "" : player == PLAYER_FIRST ? "first" : "second");
}

const Task *task_for(const Composer *composer, const TaskKind *kind, bool is_answer,
                     Problem *problem) {
    const LessonReading *reading = reading_of(composer);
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

#define OF_MOVE(field)                                                                             \
    g_strdup(reading_of(composer)->answer ? reading_of(composer)->answer->field : "")

GIVEN(get_board_game, NULL, g_strdup(game_kind_name(task->game->rules.kind)))
GIVEN(get_letter, NULL, g_strdup_printf("%c", 'a' + reading_of(composer)->task_index))
GIVEN(get_worked, NULL, value_of_number(reading_of(composer)->is_worked))
GIVEN(get_start_spots, NULL, value_of_number(task->measures[MEASURE_SPOTS]))
GIVEN(get_mover, NULL, player_word(game_to_move(task->game)))
GIVEN(get_choices, NULL, value_of_number(task->measures[MEASURE_CHOICES]))
ANSWER(get_leader, NULL,
       player_word(game_kind_is_scored(task->game->rules.kind) || game_is_over(task->game)
                       ? game_leader(task->game)
                       : NOBODY))
ANSWER(get_wins, NULL, value_of_number(task->measures[MEASURE_WINS]))
ANSWER(get_move, NULL, OF_MOVE(words))
ANSWER(get_notation, NULL, OF_MOVE(notation))
ANSWER(get_also, NULL, OF_MOVE(also))

static bool compose_difficulty(Composer *composer, const Directive *directive, Problem *problem) {
    const LessonReading *reading = reading_of(composer);
    if (!reading_is_inside(composer, directive, problem) || !reading_may_tell(reading, problem)) {
        return false;
    }
    flow_difficulty(composer_flow(composer), reading->handout, reading->level);
    return true;
}

static const DirectiveType DIRECTIVES[] = {
    {"difficulty", ARGUMENT_NONE, false, NULL, compose_difficulty, NULL},
    {0},
};

static const ValueType VALUES[] = {
    {"letter", 0, get_letter},
    {"board_game", 0, get_board_game},
    {"start_spots", 0, get_start_spots},
    {"mover", 0, get_mover},
    {"choices", 0, get_choices},
    {"leader", 0, get_leader},
    {"wins", 0, get_wins},
    {"move", 0, get_move},
    {"notation", 0, get_notation},
    {"also", 0, get_also},
    {"worked", 0, get_worked},
    {0},
};

const Vocabulary ANSWER_VOCABULARY = {DIRECTIVES, VALUES, NULL};
