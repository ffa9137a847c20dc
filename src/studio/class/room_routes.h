/* The handlers under api/rooms, but for those in news.h. docs/studio-api.md describes them. */
#pragma once

#include "studio/exchange.h"
#include "studio/worker.h"

/* door.c */
void rooms_look_up(Exchange *exchange);
void rooms_join(Exchange *exchange);
void rooms_leave(Exchange *exchange);

/* orders.c */
void rooms_create(Exchange *exchange);
void rooms_order(Exchange *exchange);
void rooms_delete(Exchange *exchange);

/* download.c */
void rooms_download(Exchange *exchange);

/* download_job.c: reads an Order of `record` files and a `paper`, and sends back a Docket. */
extern const JobKind CLASS_JOB;
