/* The look descriptor: all that the printed pages know of one game. Each part is defined beside the
 * code that asks for it. */
#pragma once

#include "games/games.h"

struct GameLook {
    const char *credit; /* who made the game, for a cover */
};
