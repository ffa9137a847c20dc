/* The nodes of a maze by where they are, so that those near a place are found quickly. */
#pragma once

#include "games/sprouts/look/scan/maze.h"

typedef struct NodeGrid NodeGrid;

NodeGrid *node_grid_new(const Maze *maze);
void node_grid_free(NodeGrid *grid);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(NodeGrid, node_grid_free)

/* An array of int: every node within `reach` pixels, and some a little further. */
GArray *node_grid_near(const NodeGrid *grid, Vec at, double reach);
