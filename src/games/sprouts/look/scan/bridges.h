/* The guesses in a maze: where a gap may be bridged, and where two lines may have merged. */
#pragma once

#include "games/sprouts/look/scan/maze.h"

/* Adds them near its long traces, which leaves print and handwriting alone. */
void bridges_add(Maze *maze);
