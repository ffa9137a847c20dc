/* Lacuna's own steps in a layout. */
#pragma once

#include "engine/layout/sketch.h"

/* As LayoutStyle.start. */
Sketch *lacuna_start_sketch(const Plan *plan, int variant);

/* As LayoutStyle.shortcut: NULL when the game has no tall stack, or its curves would touch. */
Drawing *stacks_draw(const Game *game);
