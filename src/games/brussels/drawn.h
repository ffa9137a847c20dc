/* The referee for Brussels Sprouts drawn on a screen. Geometry decides whether a stroke is legal
 * and which arms and enclosure it means; brussels_play then makes the move, as it does for
 * notation.
 *
 * The line that is kept runs from centre to centre, and whatever the pen did within an arm's length
 * of its three crosses is drawn straight. So the tracing is always a true drawing. */
#pragma once

#include "engine/drawing/stroke.h"
#include "engine/drawing/tracing.h"
#include "games/brussels/brussels.h"

/* A refused stroke leaves the game and the tracing as they were, and fills `refusal`. The tracing's
 * moves are Strokes. */
bool brussels_draw(Game *game, Tracing *tracing, const DrawnStroke *drawn, Refusal *refusal,
                   Problem *problem);
