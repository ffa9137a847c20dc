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

/* The yardstick for benchmarks: the same first sketch, forces and finish as layout_game, run once
 * for a fixed 600, 400 and 200 steps at ever finer spacing. */
Drawing *layout_game_fixed_steps(const Game *game, Problem *problem);
