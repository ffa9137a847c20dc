/* The referee for Sprouts drawn on a screen. Geometry decides whether a stroke is legal and which
 * corners and enclosure it means; sprouts_play then makes the move, as it does for notation. */
#pragma once

#include "engine/drawing/stroke.h"
#include "engine/drawing/tracing.h"
#include "games/sprouts/sprouts.h"

/* The tracing of a new game with these starting spots. */
Tracing *sprouts_tracing_new(const RuleSet *rules, const Point *spots);

/* A refused stroke leaves the game and the tracing as they were, and fills `refusal`. */
bool sprouts_draw(Game *game, Tracing *tracing, const DrawnStroke *drawn, Refusal *refusal,
                  Problem *problem);
