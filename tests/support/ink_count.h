/* Counts what is in a drawing as a pupil would, from its ink alone: lines are painted on a grid and
 * the spaces between them are flooded. It never consults the planar map. */
#pragma once

#include "engine/drawing/drawing.h"
#include "engine/game/game.h"

typedef struct {
    int vertices, edges, faces, pieces;
    int lacunae[3]; /* by Player */
} InkCount;

/* The game says only who drew each line. */
InkCount ink_count(const Game *game, const Drawing *drawing);

/* How many line ends are at a vertex's point. */
int ink_ends_at(const Drawing *drawing, VertexId vertex);
