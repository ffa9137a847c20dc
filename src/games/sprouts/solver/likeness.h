/* Boundaries of one region that can be swapped without changing the position. */
#pragma once

#include "games/sprouts/solver/position.h"

/* Whether two boundaries of a region match mark for mark as they are written, along with all the
 * regions that lie behind each. Canonical order makes like boundaries match in this way. */
bool boundaries_alike(const Position *position, int first, int second);
