/* HTTP on the main event loop. A request that must wait is suspended, and costs only its buffer. */
#pragma once

#include "studio/doorway.h"
#include "studio/exchange.h"

typedef struct {
    Switchboard board;
    Doorway doorway;
    Studio *studio;
    const Route *routes;
    struct MHD_Daemon *daemon;
    size_t body_bytes; /* held for all the open requests */
    int port;
    bool is_closing; /* set before the studio stops: no more handlers run */
} Listener;

/* Port 0 takes any. `routes` ends with a row that has no path, which takes every other GET. */
Listener *listener_open(Studio *studio, const Route *routes, int port, Problem *problem);

/* Sends what has been answered, and closes every connection. Whatever might still answer an
 * exchange must have been stopped. */
void listener_free(Listener *listener);
