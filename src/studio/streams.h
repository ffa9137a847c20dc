/* Server-sent events. A stream takes its socket from libmicrohttpd, which would keep its buffer,
 * and look through every waiting stream to wake one. */
#pragma once

#include "studio/exchange.h"

typedef struct Streams Streams;

Streams *streams_new(void);

/* Ends every stream. */
void streams_free(Streams *streams);

/* Answers with a stream of the topic's events, starting with this one. `data` is one line. */
void streams_open(Streams *streams, Exchange *exchange, const char *topic, int id,
                  const char *data);

/* Each event should say all there is to know, since a client that falls behind misses some. */
void streams_send(Streams *streams, const char *topic, int id, const char *data);

bool streams_are_open(const Streams *streams, const char *topic);
void streams_close(Streams *streams, const char *topic);
