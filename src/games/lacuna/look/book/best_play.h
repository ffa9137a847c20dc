/* What the solver says of Lacuna, for the tables and the rulebook. */
#pragma once

#include "print/tables/facts.h"

extern const FactTopic FACTS_OF_SMALL_BOARDS, FACTS_OF_FAIRNESS, FACTS_OF_OPENINGS;

/* The first player's share of the points with best play, in hundredths; or -1 when that is more
 * work than a page can wait for. */
int best_play_percent(const Game *game);
