#include "base/parallel.h"
#include "make/recipe.h"
#include "make/record_text.h"

#include <inttypes.h>

typedef struct {
    const Run *run;
    RuleSet rules;
    Volume *volume;
    int started;
    gint failed;
    Problem *problem;
} Series;

typedef struct {
    int number; /* from 1 */
    char *text;
    Problem problem;
} Played;

static void *next_game(void *context) {
    Series *series = context;
    if (series->started == series->run->request->games || g_atomic_int_get(&series->failed) ||
        run_is_stopped(series->run)) {
        return NULL;
    }
    Played *played = g_new0(Played, 1);
    played->number = ++series->started;
    return played;
}

/* The skill is part of the name only when it tells the two apart. */
static char *player_name(const Skill *players, int seat) {
    return players[0] == players[1]
               ? g_strdup_printf("Computer %c", 'A' + seat)
               : g_strdup_printf("Computer %c (%s)", 'A' + seat, SKILL_NAMES[players[seat]]);
}

/* Each game has its own stream of random numbers, so a longer series begins with the same games. */
static void play(void *item, void *context) {
    const Series *series = context;
    const Request *request = series->run->request;
    Played *played = item;
    Random random = random_new(request->seed, (uint64_t)played->number);
    g_autoptr(Record) record =
        play_record(&series->rules, request->players[0], request->players[1], &random);
    record->headers.first = player_name(request->players, 0);
    record->headers.second = player_name(request->players, 1);
    record->headers.event = g_strdup_printf("Played by the program, seed %" PRIu64 ", game %d",
                                            request->seed, played->number);
    played->text = record_text(record, series->run->request->type, NULL, &played->problem);
}

static void write_game(void *item, void *context) {
    Series *series = context;
    Played *played = item;
    g_autofree char *name =
        g_strdup_printf("%s-%03d", game_kind_name(series->rules.kind), played->number);
    if (!g_atomic_int_get(&series->failed)) {
        if (!played->text ||
            !volume_add_text(series->volume, name, played->text, &played->problem)) {
            problem_copy(series->problem, &played->problem);
            g_atomic_int_set(&series->failed, true);
        }
        run_progress(series->run, played->number,
                     (double)played->number / series->run->request->games);
    }
    problem_clear(&played->problem);
    g_free(played->text);
    g_free(played);
}

static bool run_selfplay(const Run *run, Problem *problem) {
    g_auto(Volume) volume = {.run = run, .separator = record_separator(run->request->type)};
    Series series = {.run = run, .volume = &volume, .problem = problem};
    if (!request_game_rules(run->request, &series.rules, problem)) {
        return false;
    }
    parallel_run(&(Pipeline){next_game, play, write_game, &series}, run->request->jobs);
    return !series.failed && (run_is_stopped(run) || volume_finish(&volume, problem));
}

const Recipe RECIPE_SELFPLAY = {
    .name = "selfplay",
    .summary = "Records of games that the computer plays",
    .description =
        "Plays whole games and prints their records. A random player picks any legal "
        "move; a strong one looks ahead; an expert searches further, and near the end plays "
        "perfectly. None sees the tokens still to be drawn. "
        "The same seed always gives the same games.",
    .operand = &GAME_OPERAND,
    .fields = "games players seed to format rules",
    .writes = WRITES_RECORDS,
    .usual_type = FILE_TEXT,
    .form = {.title = "Computer games",
             .lead = "Records of games that the computer plays against itself.",
             .first = "board-size games players seed",
             .notes = {{"to", .start = "text"}, {"format", .is_hidden = true}}},
    .run = run_selfplay,
};
