/* Searches for the joins and nodes that best explain the ink within the rules. */
#pragma once

#include "games/lacuna/look/scan/weave.h"

/* Leaves the best that it finds in `weave`, judged. Returns an array of Vec: the places where
 * another choice, nearly as good, would make another game. */
GArray *weave_unravel(Weave *weave);
