/* Work shared between threads, with results that do not depend on how many there are. */
#pragma once

#include <stdbool.h>

/* How far the quick items may run ahead of a slow one. */
enum { PIPELINE_ITEMS_PER_JOB = 4 };

/* A stream of items. Only a few per thread exist at once, however long the stream is. */
typedef struct {
    /* The next item, or NULL at the end. Called by one thread at a time. */
    void *(*next)(void *context);
    /* The slow part. Called for several items at once. */
    void (*work)(void *item, void *context);
    /* Takes ownership of the item. Called by one thread at a time, in the stream's order. */
    void (*finish)(void *item, void *context);
    void *context;
} Pipeline;

/* With one job, everything runs on the calling thread. */
void parallel_run(const Pipeline *pipeline, int jobs);

/* Calls `work` for each index from 0 to count - 1, in any order. */
void parallel_for(int count, int jobs, void (*work)(int index, void *context), void *context);
