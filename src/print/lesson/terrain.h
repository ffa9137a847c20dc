/* A coarse grid over a drawing that knows how much room there is at each cell, and the cheapest
 * ways across it. Lengths are board units. */
#pragma once

#include "engine/drawing/drawing.h"
#include "print/figure/vec.h"

/* The grid reaches a little beyond the board, so that a line can go round the outside. */
enum { TERRAIN_SIDE = 61, TERRAIN_CELLS = TERRAIN_SIDE * TERRAIN_SIDE, NO_CELL = -1 };

typedef struct {
    double room[TERRAIN_CELLS]; /* the distance to the nearest ink, up to a limit */
} Terrain;

void terrain_fill(Terrain *terrain, const Drawing *drawing);

/* Makes a run of Vec an obstacle. */
void terrain_block(Terrain *terrain, const GArray *line);

Vec terrain_centre(int cell);
int terrain_cell(Vec point);
double terrain_room(const Terrain *terrain, Vec point);

/* Where lines set out from: `centre`, within the angle `sweep` anticlockwise of `heading`. */
typedef struct {
    Vec centre;
    double heading, sweep;
} Port;

typedef struct {
    double cost[TERRAIN_CELLS]; /* INFINITY where there is no way */
    int toward[TERRAIN_CELLS];  /* the next cell on the way to the port, or NO_CELL at the last */
} Ways;

/* Finds the ways to a port. It may stop once it has the one from `goal`, unless that is NO_CELL. */
void terrain_find_ways(const Terrain *terrain, Port port, int goal, Ways *ways);
