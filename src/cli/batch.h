/* Works through the games on the command line, on every core, a few at a time.
 *
 * The batch reads, replays, reports and shows progress. A bad game is reported and passed over,
 * unless --partial asks for it; a wrong result is reported and the game still made. What is printed
 * and written is the same, and in the same order, for any number of jobs. */
#pragma once

#include "cli/command.h"
#include "engine/record/record.h"

/* One game, as a command sees it. */
typedef struct {
    const Options *options;
    const Record *record; /* has a game, unless the batch takes bad ones */
    const char *name;     /* for its files; NULL unless the destination is a folder */
    int number;           /* in the batch, from 1 */
    bool alone;           /* the batch has no other game */
    bool shares_file;     /* its file holds other games */
    int jobs;             /* the threads that it may use */
    GArray *warnings;     /* add to these, and they are shown in their turn */
    void *context;        /* the command's own */
} BatchGame;

typedef struct {
    /* Runs for several games at once. A problem is reported and the batch goes on.
     * A result may come with a problem. */
    void *(*make)(const BatchGame *game, Problem *problem);
    /* Takes ownership of each result that is not NULL, in order. Failure ends the batch. */
    bool (*take)(const BatchGame *game, void *result, Problem *problem);
    GDestroyNotify discard; /* for results that are ready when the batch ends early */
    void *context;
    bool takes_bad_games; /* even those with no board */
} Batch;

static inline bool batch_can_make(const Record *record, const Options *options) {
    return record_is_whole(record) || (record->game && options->partial);
}

/* False when the batch ended early. All problems have been reported by then. */
bool batch_run(const Run *run, const Batch *batch);

/* The two usual kinds of batch follow. Each suits `return batch_...(run, &job, problem);`. */

typedef struct {
    const char *name;  /* "diagram" makes GAME-diagram.pdf */
    const char *title; /* of a PDF that holds several games */
    /* Runs for several games at once. NULL on failure. */
    Pages *(*make)(const BatchGame *game, Problem *problem);
    /* Optional: sees each game that was made, in order. */
    void (*note)(const BatchGame *game);
    /* Optional: pages to follow all the games, such as standings, or NULL for none. */
    Pages *(*make_closing)(const Options *options, void *context);
    const char *closing_name;
    void *context;
} PagesJob;

/* All the games go into one PDF when -o names one; otherwise each has its own file. */
bool batch_pages(const Run *run, const PagesJob *job, Problem *problem);

typedef struct {
    /* Runs for several games at once. The text may be NULL, and may come with a problem. */
    char *(*make)(const BatchGame *game, Problem *problem);
    const char *separator; /* between games; may be NULL */
    const char *name;      /* "solution" makes GAME-solution.txt; NULL when the text is a record */
    void *context;
    bool takes_bad_games; /* as for Batch */
} TextJob;

bool batch_text(const Run *run, const TextJob *job, Problem *problem);
