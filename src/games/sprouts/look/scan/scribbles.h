/* Drawings that keep the rules of Sprouts by chance. Each takes them out of an array of SeenPiece.
 */
#pragma once

#include "games/sprouts/look/scan/qualms.h"

/* Before the pieces are joined into games, and after. */
void scribbles_drop_pieces(GArray *pieces, double mm);
void scribbles_drop_games(GArray *games, const Maze *maze);
