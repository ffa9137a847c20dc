/* Who a request's key says that it is. An address grants nothing. */
#pragma once

#include "studio/exchange.h"
#include "studio/kept_game.h"

bool seat_is_host(const Exchange *exchange);

/* The key that holds a side; empty for a free seat, and for the computer's. */
KeyHash seat_key(const Studio *studio, const KeptGame *kept, Player side);

/* The side that this key holds, or NOBODY. */
Player seat_held_by(const Studio *studio, const KeptGame *kept, const KeyHash *key);

/* The side that the request's key holds; at one screen, the maker's key and the host's stand for
 * whoever is to move. Otherwise it refuses the request, and gives NOBODY. */
Player seat_of(Exchange *exchange, const KeptGame *kept, const LiveGame *live);

/* 401 with no key, and 403 with the wrong one. */
void seat_refuse(Exchange *exchange, const char *whose);
