/* Putting a new game on the shelf, and naming its players. Nothing here saves it. */
#pragma once

#include "studio/shelf.h"

/* Gives it an id and a seed, and takes over the contents of `kept`. Save it next. NULL when its
 * settings make no game. */
OpenGame *new_game_open(Studio *studio, KeptGame *kept, Problem *problem);

/* Whether this client may start another. Otherwise it answers 429 or 503. */
bool new_game_admit(Exchange *exchange);

/* A refused name changes nothing. */
bool new_game_rename(OpenGame *game, Player side, const char *name, Problem *problem);
