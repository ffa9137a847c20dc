/* What may happen at one node of a maze. */
#pragma once

#include "games/sprouts/look/scan/maze.h"

enum { ARM_UNUSED = -1, ARM_ENDS = -2 };

typedef struct {
    /* For each arm: the arm that its line goes on by, ARM_ENDS at a spot, or ARM_UNUSED. */
    int8_t mates[MAZE_MOST_ARMS];
    unsigned used; /* a bit for each arm */
    bool is_spot;
    double cost; /* with half of that of each of its edges */
} Junction;

/* An array of Junction. The first uses no arm. */
GArray *junctions_at(const Maze *maze, const MazeNode *node);
