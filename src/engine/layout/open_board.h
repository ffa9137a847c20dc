/* The parts of a LayoutStyle that suit any game of lines on an open board. */
#pragma once

#include "engine/layout/sketch.h"

/* As LayoutStyle.start. At most four edges may meet at a vertex, and every boundary must have a
 * vertex with fewer. */
Sketch *open_start(const Plan *plan, int variant);

/* As LayoutStyle.shortcut. Loops that only nest, one in another, need no relaxing: they are
 * concentric circles. Nor do a few spots before the first move, which sit in a ring. */
Drawing *rings_draw(const Game *game);
