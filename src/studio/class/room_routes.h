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

/* host.c */
void rooms_list(Exchange *exchange);
void rooms_recover(Exchange *exchange);

/* download.c */
void rooms_download(Exchange *exchange);

/* download_job.c: from an Order of `record` files, `paper` and `certificates`, to a Docket. */
extern const JobKind CLASS_JOB;
