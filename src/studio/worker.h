/* Work that is too heavy for the event loop. A job runs in another process of this program, under
 * limits of time and memory; it reads one input and sends back messages. A document always has a
 * fresh process. Others are kept for the next job of their kind, as starting one takes longer than
 * most moves. */
#pragma once

#include <gio/gio.h>
#include <stdbool.h>

/* Each lane has its own processes and its own queue, so that none can starve another. */
typedef enum {
    LANE_LINES,
    LANE_MOVES,
    LANE_SEARCHES,
    LANE_ANALYSES,
    LANE_PREVIEWS,
    LANE_PHOTOS,
    LANE_DOCUMENTS,
    LANE_COUNT
} Lane;

typedef struct JobLine JobLine;

/* Every kind is listed in routes.c. */
typedef struct {
    const char *name;
    Lane lane;
    int seconds; /* from when it starts to run */
    int megabytes;
    size_t most_bytes; /* of all its messages together */
    /* Runs in the worker. */
    void (*run)(GBytes *input, JobLine *line);
} JobKind;

/* In the worker, from any thread. The tag says what the message is, such as progress or a result.
 */
void job_send(JobLine *line, char tag, const void *bytes, size_t size);

/* All that `leadlight --worker NAME` does. `kinds` ends with NULL. Gives the exit status. */
int worker_main(const JobKind *const *kinds, const char *name);

typedef enum {
    JOB_DONE,
    JOB_CANCELLED, /* or the studio is stopping */
    JOB_OUT_OF_TIME,
    JOB_TOO_LARGE, /* it sent more than `most_bytes` */
    JOB_FAILED,    /* it ran out of memory, crashed or could not start */
} JobOutcome;

/* Called on the event loop, and never from inside job_start or job_cancel. */
typedef struct {
    void (*message)(void *context, char tag, GBytes *bytes); /* ref the bytes to keep them */
    void (*end)(void *context, JobOutcome outcome);          /* always, once, and last */
    void *context;
} JobWatcher;

typedef struct Workers Workers;
typedef struct Job Job;

Workers *workers_new(const char *program);

/* Cancels every job, waits for each one's `end` and for every process, and takes no more. */
void workers_stop(Workers *workers);
void workers_free(Workers *workers);

bool workers_have_room(const Workers *workers, Lane lane);

/* Takes ownership of `input`. The job lasts until its `end`. NULL when the lane's queue is full. */
Job *job_start(Workers *workers, const JobKind *kind, GBytes *input, JobWatcher watcher);
void job_cancel(Job *job);

/* Before the input, and each message, on the pipes. */
typedef struct {
    guint32 tag, size;
} JobFrame;

enum { JOB_END_TAG = '\0' };
