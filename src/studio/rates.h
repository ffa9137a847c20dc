/* How often a client may do a thing: a bucket for each, which fills steadily up to its brim. */
#pragma once

#include "studio/exchange.h"

/* A static one, since its address names its buckets. */
typedef struct {
    double per_second;
    int burst;
    const char *what; /* for the refusal: "too many WHAT" */
} Rate;

/* For Studio.rates. The caller unrefs the table. */
GHashTable *rates_new(void);

/* Forgets the buckets that have filled again. */
void rates_tidy(GHashTable *rates);

/* `who` is any text, such as exchange_client's. When the bucket is empty, it answers 429. */
bool rates_allow(Exchange *exchange, const Rate *rate, const char *who);
void rates_spend(Exchange *exchange, const Rate *rate, const char *who);

/* Both. */
bool rates_take(Exchange *exchange, const Rate *rate, const char *who);

/* The client's address, which lasts as long as the exchange. Behind a proxy it is the one that the
 * proxy reports. An IPv6 network counts as one address. */
const char *exchange_client(Exchange *exchange);

/* Takes from the bucket of the client's address. Loopback may be everyone behind a proxy that does
 * not say who is asking, so it has a hundred addresses' share. */
bool rates_take_for_client(Exchange *exchange, const Rate *rate);
