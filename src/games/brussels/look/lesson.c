/* What a lesson can ask and say of Brussels Sprouts. */
#include "engine/play/play.h"
#include "games/brussels/brussels.h"
#include "print/lesson/reading.h"

enum { MOST_EXERCISE_CROSSES = 5 };

static Game *propose(const Brief *brief, Workshop *workshop) {
    Random *random = &workshop->random;
    RuleSet rules = workshop->rules[GAME_BRUSSELS];
    rules.spots = bounds_pick(brief->bounds[MEASURE_SPOTS], random);
    const int moves = brief->bounds[MEASURE_FINISHED].least > 0
                          ? G_MAXINT
                          : bounds_pick(brief->bounds[MEASURE_MOVES], random);
    g_autoptr(Game) start = game_new(&rules);
    return play_at_random(start, moves, random);
}

static Demand demand(const Task *task) {
    return demand_of(task->game->move_count, 4, 5);
}

static const TaskKind BOARDS = {
    .game = GAME_BRUSSELS,
    .propose = propose,
    .usual = {[MEASURE_SPOTS] = {2, 2}, [MEASURE_MOVES] = {4, 4}},
    .wording = "Count on a game of {moves move} from {crosses cross}",
    .demand = demand,
    .slide = "::: board names=no\nHow many moves have been made? How many arms are free?\n"
             "::: reveal\nMoves: **{{moves}}**\\\nFree arms: **{{free_arms}}**\n:::"};

/* An answer about the game from so many crosses is taken from one that the engine plays out. */
static Game *play_out(const Composer *composer, const char *crosses, Problem *problem) {
    gint64 count = 0;
    if (!reading_may_tell(reading_of(composer), problem)) {
        return NULL;
    }
    if (!g_ascii_string_to_signed(crosses, 10, 1, MAX_START_CROSSES, &count, NULL)) {
        problem_set(problem, PROBLEM_LIMIT, "a lesson can ask this of 1 to %d crosses, not %s",
                    MAX_START_CROSSES, crosses);
        return NULL;
    }
    RuleSet rules = *composer_rules(composer, GAME_BRUSSELS);
    rules.spots = (int)count;
    Random random = random_new(0, 0);
    return play_game(&rules, SKILL_RANDOM, SKILL_RANDOM, &random);
}

VALUE(get_length) {
    g_autoptr(Game) game = play_out(composer, arguments[0], problem);
    return game ? value_of_number(game->move_count) : NULL;
}

VALUE(get_winner) {
    g_autoptr(Game) game = play_out(composer, arguments[0], problem);
    return game ? player_word(game_leader(game)) : NULL;
}

GIVEN(get_start_crosses, &BOARDS, value_of_number(task->game->rules.spots))

static const DirectiveType DIRECTIVES[] = {
    {"brussels-boards", ARGUMENT_NEEDED, false,
     KEYS(EXERCISE_KEYS, "crosses", "pieces", "finished"), compose_exercise, &BOARDS},
    {0},
};

static const ValueType VALUES[] = {
    {"start_crosses", 0, get_start_crosses},
    {"brussels_length", 1, get_length},
    {"brussels_winner", 1, get_winner},
    {0},
};

const LessonPart BRUSSELS_LESSONS = {
    .vocabulary = {DIRECTIVES, VALUES, NULL},
    .takes_rules = true,
    .measures = {[MEASURE_SPOTS] = {"crosses", .limits = {1, MOST_EXERCISE_CROSSES}}},
};
