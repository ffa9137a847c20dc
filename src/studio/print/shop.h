/* The routes of printing, as docs/studio-api.md gives them. Those that take a form run it in a
 * worker, and cancel the work if the client leaves. */
#pragma once

#include "studio/exchange.h"
#include "studio/worker.h"

enum { MOST_FORM_BYTES = 16 << 20, MOST_UNSENT_BYTES = 512 << 20 };

typedef struct {
    GHashTable *progress; /* from a client's ticket to the latest JSON of its job, as GBytes */
    size_t unsent_bytes;  /* of answers that their clients have not finished taking */
} Shop;

/* Free it after the workers and the listener. */
Shop *shop_new(void);
void shop_free(Shop *shop);

/* Whether such a job would be taken now. Otherwise it refuses the request. Ask before packing an
 * order that is much larger than its request. */
bool shop_admit(Exchange *exchange, const JobKind *kind);

/* Each answers with the file alone. The second takes ownership of a packed Order. */
void shop_post_make(Exchange *exchange);
void shop_make(Exchange *exchange, const JobKind *kind, GBytes *order);

/* Each answers with its job's docket on one line, and then any file. The first takes ownership of
 * a packed Order. */
void shop_run(Exchange *exchange, const JobKind *kind, GBytes *order);
void shop_post_print(Exchange *exchange);
void shop_post_preview(Exchange *exchange);
void shop_post_read(Exchange *exchange);

void shop_get_progress(Exchange *exchange);

/* For a job that did not end with JOB_DONE. */
void shop_refuse_outcome(Exchange *exchange, const JobKind *kind, JobOutcome outcome);
