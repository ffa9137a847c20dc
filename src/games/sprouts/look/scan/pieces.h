/* The connected pieces of play on one island of a maze: of all the ways to join its ink, the
 * likeliest that the rules allow. */
#pragma once

#include "games/sprouts/look/scan/qualms.h"

/* An array of SeenPiece that frees its elements, from every island. */
GArray *pieces_find(Maze *maze, const RuleSet *rules);
