/* The strong Lacuna player. It weighs each move by what it scores now, less what the opponent can
 * expect in reply, plus some of what it can expect next turn. It averages over every draw that the
 * bag allows, and never sees a future one. */
#pragma once

#include "base/random.h"
#include "games/lacuna/lacuna.h"

/* `drew` holds the tokens to choose from, with 0 for a missing second; each fits some region.
 * `bag` is what the opponent will draw from, and still includes them. */
LacunaMove lookahead_choose(const Game *game, const int drew[2], const TokenBag *bag,
                            Random *random);
