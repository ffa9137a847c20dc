/* The bridge from compact positions back to the engine: a game's different moves, as real moves. */
#pragma once

#include "games/sprouts/solver/solver.h"

/* As solver_distinct_moves. Also NULL when the meter runs out. */
GArray *choices_list(const Game *game, int most, Meter *meter);

/* Orders SproutsMoves by their ends, and then with the fewest boundaries on the left first. */
int choices_compare(gconstpointer first, gconstpointer second);
