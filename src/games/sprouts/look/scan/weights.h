/* How much each mark on an island looks like part of a game, judged by the others there. */
#pragma once

#include "games/sprouts/look/scan/maze.h"

/* A node that costs less than this as a spot is plainly marked as one. */
#define PLAIN_SPOT_COST (-0.5)

/* The island's usual line. */
typedef struct {
    double width, darkness;
} UsualLine;

/* Sets what it costs to use or leave each trace, and to take each node for a spot. False when too
 * few spots are marked for it to hold a game. */
bool weights_set(Maze *maze, const GArray *island, UsualLine *usual);

/* Whether so many ticks, beside so many drawn dots, are the players' way to mark a spot. */
static inline bool weights_ticks_are_spots(int ticks, int dots) {
    return ticks >= 2 && 3 * ticks >= dots;
}

/* From 0 for a trace that shows through from the back, or was rubbed out, to 1. */
double weights_boldness(const MazeEdge *edge, UsualLine usual);
