/* On an open board, loops that only nest, one in another, need no relaxing: they are concentric
 * circles. Nor do a few spots before the first move, which sit in a ring. */
#pragma once

#include "engine/drawing/drawing.h"
#include "engine/game/game.h"

/* NULL for any other game. */
Drawing *rings_draw(const Game *game);
