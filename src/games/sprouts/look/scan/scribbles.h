/* Drawings that keep the rules of Sprouts by chance.
 */
#pragma once

#include "games/sprouts/look/scan/qualms.h"

/* Letters, boxes and wood grain join up too, but not by long lines between marked spots. */
bool scribbles_is_play(const Maze *maze, const Doodle *piece);

/* These take them out of an array of SeenPiece: before the pieces are joined into games, and after.
 */
void scribbles_drop_pieces(GArray *pieces, const Maze *maze);
void scribbles_drop_games(GArray *games, const Maze *maze);
