/* Draws a game that has no coordinates. */
#pragma once

#include "engine/record/record.h"

/* A smooth, roomy drawing of the game's last position, on the record grid, that has passed
 * drawing_verify. It fills the disc of radius 50 in the middle of the board, and is the same every
 * run. NULL only if no true drawing fits the grid. The caller frees it. */
Drawing *layout_game(const Game *game, Problem *problem);

/* The players' own lines when the record has them, and otherwise layout_game. `warnings`, which may
 * be NULL, hears when a drawn record had to be redrawn. */
Drawing *layout_record(const Record *record, GArray *warnings, Problem *problem);

/* As layout_game, but never by the game's shortcut, which may therefore call it. */
Drawing *layout_relaxed(const Game *game);
