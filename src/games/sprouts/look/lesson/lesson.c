/* What a lesson can say of Sprouts. */
#include "games/sprouts/look/lesson/lesson.h"
#include "base/words.h"
#include "games/sprouts/endings.h"

enum { MOST_SOLVED_SPOTS = 8, SOLVER_WORK = 500000, PUZZLE_WORK = 100000 };

static const char *const FAULT_NAMES[] = {"none", "crossing", "no-lives", NULL};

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

/* Every winning pair of ends, once each. */
static char *all_ends(const Task *task) {
    g_autoptr(GPtrArray) all = g_ptr_array_new_null_terminated(0, g_free, TRUE);
    for (guint i = 0; i < task->answers->len; i++) {
        g_auto(GStrv) pairs = g_strsplit(g_array_index(task->answers, Answer, i).brief, " ", -1);
        for (char **pair = pairs; *pair; pair++) {
            if (!g_ptr_array_find_with_equal_func(all, *pair, g_str_equal, NULL)) {
                g_ptr_array_add(all, g_strdup(*pair));
            }
        }
    }
    return all->len > 0 ? g_strjoinv(", ", (char **)all->pdata) : g_strdup("none");
}

ANSWER(get_all_ends, &SPROUTS_PUZZLES, all_ends(task))
GIVEN(get_last_loses, &SPROUTS_PUZZLES, value_of_number(task->measures[MEASURE_MISERE]))
GIVEN(get_moves_left, &SPROUTS_PUZZLES, value_of_number(task->measures[MEASURE_LEFT]))
ANSWER(get_live_spots, &SPROUTS_BOARDS, spot_list(sprouts_live_spots(task->game)))
ANSWER(get_fault, &SPROUTS_LINES, g_strdup(FAULT_NAMES[task->measures[MEASURE_FAULT]]))
ANSWER(get_fault_spot, &SPROUTS_LINES, fault_spot(task))
ANSWER(get_ends, &SPROUTS_PUZZLES,
       g_strdup(reading_of(composer)->answer ? reading_of(composer)->answer->ends : ""))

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
    return player_word(winner);
}

VALUE(get_normal_winner) {
    return winner_from_start(composer, arguments[0], false, problem);
}

VALUE(get_misere_winner) {
    return winner_from_start(composer, arguments[0], true, problem);
}

static void *tools_new(void) {
    PuzzleTools *tools = g_new(PuzzleTools, 1);
    *tools = (PuzzleTools){solver_new((SolverBudget){.work = PUZZLE_WORK}),
                           g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL)};
    return tools;
}

static void tools_free(void *item) {
    PuzzleTools *tools = item;
    solver_free(tools->solver);
    g_hash_table_unref(tools->lengths);
    g_free(tools);
}

/* All finished games play alike, so those go by their pictures. */
static char *likeness(const Game *game) {
    return game_is_over(game) ? NULL : solver_position_key(game);
}

#define SPOT_KEYS EXERCISE_KEYS, "spots", "pieces"

static const char *const BOARD_KEYS[] = {SPOT_KEYS, "finished", NULL};
static const char *const LINE_KEYS[] = {SPOT_KEYS, "fault", NULL};
static const char *const PUZZLE_KEYS[] = {SPOT_KEYS, CHOICE_KEYS, "misere", "left", NULL};

static const DirectiveType DIRECTIVES[] = {
    {"sprouts-boards", ARGUMENT_NEEDED, false, BOARD_KEYS, compose_exercise, &SPROUTS_BOARDS},
    {"sprouts-lines", ARGUMENT_NEEDED, false, LINE_KEYS, compose_exercise, &SPROUTS_LINES},
    {"sprouts-puzzles", ARGUMENT_NEEDED, false, PUZZLE_KEYS, compose_exercise, &SPROUTS_PUZZLES},
    {"one-spot-tree", ARGUMENT_NONE, false, KEYS("solved"), compose_one_spot_tree, NULL},
    {0},
};

static const ValueType VALUES[] = {
    {"last_loses", 0, get_last_loses},       {"moves_left", 0, get_moves_left},
    {"live_spots", 0, get_live_spots},       {"fault", 0, get_fault},
    {"fault_spot", 0, get_fault_spot},       {"ends", 0, get_ends},
    {"all_ends", 0, get_all_ends},           {"shortest_game", 1, get_shortest_game},
    {"longest_game", 1, get_longest_game},   {"normal_winner", 1, get_normal_winner},
    {"misere_winner", 1, get_misere_winner}, {0},
};

const LessonPart SPROUTS_LESSONS = {
    .vocabulary = {DIRECTIVES, VALUES, NULL},
    .measures = {[MEASURE_SPOTS] = {"spots", .limits = {1, 8}},
                 [MEASURE_FAULT] = {"fault", .words = FAULT_NAMES},
                 [MEASURE_MISERE] = {"misere", .words = NO_OR_YES}},
    .tools_new = tools_new,
    .tools_free = tools_free,
    .likeness = likeness,
};
