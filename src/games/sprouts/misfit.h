/* Says why a written move cannot be played. */
#pragma once

#include "games/sprouts/readings.h"

/* Counts the moves, from the first, whose spots exist and have lives; no reading changes that.
 * Fills the problem when it stops short. */
int misfit_count_countable(int spots, const WrittenMove *moves, int count, Problem *problem);

/* `game` is a reading of all the moves before the one that has none. Returns false. */
bool misfit_explain(const Game *game, const WrittenMove *moves, Problem *problem);
