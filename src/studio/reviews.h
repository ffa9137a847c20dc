/* Analyses of kept games, for the replay. Each is worked out once, in a worker, while the page asks
 * again and again how far it has come. */
#pragma once

#include "studio/exchange.h"
#include "studio/worker.h"

extern const JobKind ANALYSIS_JOB;

/* Its input is an object with `record` and `effort`. Each message is JSON. */
enum { ANALYSIS_PROGRESS_TAG = 'P', ANALYSIS_RESULT_TAG = 'R' };

/* For Studio.reviews. Unref it after the workers have stopped. */
GPtrArray *reviews_new(void);

void reviews_get(Exchange *exchange);
