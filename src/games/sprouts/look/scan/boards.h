/* Which pieces of play on a page make one game. */
#pragma once

#include "games/sprouts/look/scan/pieces.h"

/* Joins the pieces of each game into one, with any printed spots that have no line, and drops those
 * that are only print or scribble. What is left is in reading order. */
void boards_gather(GArray *pieces, const Maze *maze, const RuleSet *rules);
