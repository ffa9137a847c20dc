/* An island is the nodes of a maze that are joined to each other, and to a long trace, as an array
 * of int. Each is read by itself. */
#pragma once

#include "games/sprouts/look/scan/maze.h"

/* An array that frees them. */
GPtrArray *islands_find(const Maze *maze);

bool island_has_printed_spot(const Maze *maze, const GArray *island);

/* For a page with printed spots. Every piece of a game has a starting spot, though a blurred one
 * may not be known for one. */
bool island_may_have_start(const Maze *maze, const GArray *island);
