/* What a lesson can say of Lacuna. */
#include "games/lacuna/look/lesson/lesson.h"
#include "games/lacuna/lacuna.h"
#include "games/lacuna/look/token.h"
#include "print/sheets/sheets.h"

static char *score_after(const Composer *composer, Player player) {
    return value_of_number(lacuna_score(reading_of(composer)->answer->after, player));
}

GIVEN(get_token, &LACUNA_PUZZLES, value_of_number(task->measures[MEASURE_TOKEN]))
ANSWER(get_gain, &LACUNA_PUZZLES, value_of_number(task->measures[MEASURE_GAIN]))
ANSWER(get_first_after, &LACUNA_PUZZLES, score_after(composer, PLAYER_FIRST))
ANSWER(get_second_after, &LACUNA_PUZZLES, score_after(composer, PLAYER_SECOND))

static bool compose_tokens(Composer *composer, const Directive *directive, Problem *problem) {
    const Flow *flow = composer_flow(composer);
    const TokenBag *bag = &composer_rules(composer, GAME_LACUNA)->tokens;
    return reading_is_inside(composer, directive, problem) &&
           (bag->any ||
            compose_panel(composer, token_panel(bag, flow_width_mm(flow), flow_paper(flow).mono),
                          "Tokens to cut out"));
}

static const char *const BOARD_KEYS[] = {EXERCISE_KEYS, "anchors", "lacunae", NULL};
static const char *const PUZZLE_KEYS[] = {EXERCISE_KEYS, "anchors", "lacunae", CHOICE_KEYS,
                                          "token",       "gain",    NULL};

static const DirectiveType DIRECTIVES[] = {
    {"lacuna-boards", ARGUMENT_NEEDED, false, BOARD_KEYS, compose_exercise, &LACUNA_BOARDS},
    {"lacuna-puzzles", ARGUMENT_NEEDED, false, PUZZLE_KEYS, compose_exercise, &LACUNA_PUZZLES},
    {"tokens", ARGUMENT_NONE, false, NULL, compose_tokens, NULL},
    {0},
};

static const ValueType VALUES[] = {
    {"token", 0, get_token},
    {"gain", 0, get_gain},
    {"first_after", 0, get_first_after},
    {"second_after", 0, get_second_after},
    {0},
};

const LessonPart LACUNA_LESSONS = {
    .vocabulary = {DIRECTIVES, VALUES, NULL},
    .measures = {[MEASURE_ANCHORS] = {"anchors", .limits = {MIN_ANCHORS, 26}},
                 [MEASURE_SCORE] = {"lacunae", .limits = {0, 40}, "Lacunae "},
                 [MEASURE_TOKEN] = {"token", .limits = {MIN_TOKEN_VALUE, 4}, "token "},
                 [MEASURE_GAIN] = {"gain", .limits = {0, 10}, "lead gained "}},
    .rule_set = "quick",
};
