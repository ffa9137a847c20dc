/* Gathers a request's body as it arrives, within its route's limit. */
#pragma once

#include "studio/exchange.h"

/* Refuses at once a body that is declared too long. */
void body_begin(Exchange *exchange);

/* False when so much more than the limit has come that the connection should be dropped. */
bool body_add(Exchange *exchange, const char *bytes, size_t size);

/* Refuses a body that turned out to be bad. */
void body_end(Exchange *exchange);
void body_clear(Exchange *exchange);
