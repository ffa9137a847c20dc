/* Works through a request's games, on every core, a few at a time.
 *
 * The batch reads, replays, reports and shows progress. A bad game is reported and passed over,
 * unless the request is for partial games; a wrong result is reported and the game still made. What
 * is said and written is the same, and in the same order, for any number of jobs. */
#pragma once

#include "make/game_stream.h"

typedef struct {
    /* Runs for several games at once. A problem is reported and the batch goes on.
     * A result may come with a problem. */
    void *(*make)(const BatchGame *game, void *context, Problem *problem);
    /* Sees each game's result that is not NULL, in order. Failure ends the batch. */
    bool (*take)(const BatchGame *game, void *context, Problem *problem);
    GDestroyNotify free_result;
    void *context;
    bool takes_bad_games; /* even those with no board */
} Batch;

static inline bool batch_can_make(const BatchGame *game) {
    return record_is_whole(game->record) || (game->record->game && game->request->partial);
}

/* False when the batch ended early. All problems have been reported by then. */
bool batch_run(const Run *run, const Batch *batch);

/* The two usual kinds of batch follow. Each suits `return batch_...(run, &job, problem);`. */

typedef struct {
    const char *name;  /* "diagram" makes GAME-diagram.pdf */
    const char *title; /* of a PDF that holds several games */
    /* Runs for several games at once. NULL on failure. */
    Pages *(*make)(const BatchGame *game, const void *context, Problem *problem);
    const void *context;
    bool has_standings; /* which follow two games or more */
} PagesJob;

/* All the games go into one PDF, unless the sink is a folder; otherwise each has its own file. */
bool batch_pages(const Run *run, const PagesJob *job, Problem *problem);

typedef struct {
    /* Runs for several games at once. The text may be NULL, and may come with a problem. */
    char *(*make)(const BatchGame *game, Problem *problem);
    const char *separator; /* between games; may be NULL */
    const char *name;      /* "solution" makes GAME-solution.txt; NULL when the text is a record */
    bool takes_bad_games;  /* as for Batch */
} TextJob;

bool batch_text(const Run *run, const TextJob *job, Problem *problem);
