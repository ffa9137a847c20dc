/* Keeps other sites from driving the studio through a visitor's browser. */
#pragma once

#include "studio/exchange.h"

/* Refuses a request for a host name that is not ours, which is how DNS rebinding shows, and one
 * that another site's page has sent. True when the request may go on. */
bool guard_admit(Exchange *exchange);
