/* Positions of Sprouts to test with. The caller frees each game. */
#pragma once

#include "base/random.h"
#include "games/sprouts/sprouts.h"

Game *sprouts_start(int spots, bool misere);

/* Random play until at most `lives` are left or the game is over. */
Game *sprouts_random_position(int spots, bool misere, int lives, Random *random);
