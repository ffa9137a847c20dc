/* Two-strand nodes on the same two anchors lie in a stack. A tall stack would take a long time to
 * inflate, so only a few of its curves are laid out, and the rest are blended in between them. */
#pragma once

#include "engine/drawing/drawing.h"
#include "engine/game/game.h"

/* NULL when the game has no tall stack, or the blended curves would touch. */
Drawing *stacks_draw(const Game *game);
