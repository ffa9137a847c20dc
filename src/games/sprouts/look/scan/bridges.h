/* The guesses in a maze: where a gap may be bridged, and where two lines may have merged. */
#pragma once

#include "games/sprouts/look/scan/maze.h"

/* Adds them near its long traces, which leaves print and handwriting alone. */
void bridges_add(Maze *maze);

/* The nodes that are joined to each other, and to a long trace, as arrays of int. */
GPtrArray *bridges_islands(const Maze *maze);
