#include "make/batch.h"

#include "base/parallel.h"

typedef struct {
    const Run *run;
    const Batch *batch;
    GameStream *stream;
    guint stopped;
} Runner;

static void *next_game(void *context) {
    Runner *runner = context;
    if (run_is_stopped(runner->run)) {
        g_atomic_int_set(&runner->stopped, true);
    }
    return g_atomic_int_get(&runner->stopped) ? NULL : game_stream_next(runner->stream);
}

static void make_game(void *item, void *context) {
    Runner *runner = context;
    BatchGame *game = item;
    if (!game->transcript || g_atomic_int_get(&runner->stopped)) {
        return;
    }
    game->record = record_replay(game->transcript);
    g_clear_pointer(&game->transcript, transcript_free);
    if (runner->batch->takes_bad_games || batch_can_make(game)) {
        game->result = runner->batch->make(game, runner->batch->context, &game->problem);
    }
}

/* A problem that names no file is told apart from the other games' by this one's place. */
static void place_in_game(Problem *problem, const BatchGame *game) {
    if (problem->file || problem->code == PROBLEM_IO || problem->code == PROBLEM_MISSING_GLYPH ||
        problem->code == PROBLEM_MISSING_FONT) {
        return;
    }
    if (game->shares_file) {
        problem_set(problem, problem->code, "game %d: %s", game->record->index, problem->message);
    }
    problem_place(problem, game->record->file, 0, 0, NULL);
}

/* False when there is no point in going on. */
static bool report_game(const Runner *runner, BatchGame *game) {
    const Sink *sink = runner->run->sink;
    if (!game->record) {
        sink->error(sink, &game->problem);
        return true;
    }
    run_warn(runner->run, game->record->warnings);
    if (!record_is_legal(game->record)) {
        sink->error(sink, &game->record->error);
    }
    for (guint i = 0; i < game->warnings->len; i++) {
        place_in_game(&g_array_index(game->warnings, Problem, i), game);
    }
    run_warn(runner->run, game->warnings);
    g_auto(Problem) refusal = {0};
    if (game->result && !runner->batch->take(game, runner->batch->context, &refusal)) {
        sink->error(sink, &refusal);
        return false;
    }
    if (game->problem.code != PROBLEM_NONE) {
        place_in_game(&game->problem, game);
        sink->error(sink, &game->problem);
    }
    return true;
}

static void finish_game(void *item, void *context) {
    Runner *runner = context;
    BatchGame *game = item;
    if (!g_atomic_int_get(&runner->stopped)) {
        g_atomic_int_or(&runner->stopped, !report_game(runner, game));
        run_progress(runner->run, game->number, game->share);
    }
    g_clear_pointer(&game->result, runner->batch->free_result);
    batch_game_free(game);
}

bool batch_run(const Run *run, const Batch *batch) {
    g_autoptr(GameStream) stream = game_stream_new(run->request, run->sink->place == TO_FOLDER);
    Runner runner = {.run = run, .batch = batch, .stream = stream};
    parallel_run(&(Pipeline){next_game, make_game, finish_game, &runner}, run->request->jobs);
    return !runner.stopped;
}

typedef struct {
    const TextJob *job;
    Volume *volume;
} Typist;

static void *make_text(const BatchGame *game, void *context, Problem *problem) {
    return ((const Typist *)context)->job->make(game, problem);
}

static bool take_text(const BatchGame *game, void *context, Problem *problem) {
    const Typist *typist = context;
    g_autofree char *name =
        g_strjoin("-", game->name ? game->name : "game", typist->job->name, NULL);
    return volume_add_text(typist->volume, name, game->result, problem);
}

bool batch_text(const Run *run, const TextJob *job, Problem *problem) {
    g_auto(Volume) volume = {.run = run, .separator = job->separator};
    const Batch batch = {make_text, take_text, g_free, &(Typist){job, &volume},
                         job->takes_bad_games};
    return !batch_run(run, &batch) || volume_finish(&volume, problem);
}
