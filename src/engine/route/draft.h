/* The two shapes of move, drawn among older lines. The referee has yet to judge them. */
#pragma once

#include "engine/route/settle.h"
#include "engine/route/trail.h"

/* Lengths are in units. */
typedef struct {
    const Game *game;
    /* A true picture of the game before its last move; or of all of it, when nothing is to be
     * added.
     */
    const Drawing *older;
    double old_range; /* as in Settling */
    double narrowest; /* hears settle_drawing's answer */
} Commission;

static inline bool commission_adds_move(const Commission *commission) {
    return commission->older->vertex_count < commission->game->map->vertex_count;
}

/* In each, `settling` says how the game's lines behave; what is new and the old range are filled in
 * here. Each returns NULL when it finds no way. */

/* Adds nothing. */
Drawing *draft_eased(Commission *commission, Settling settling);

/* Adds a line, with its new vertex where there is most room near its middle. */
Drawing *draft_stroke(Commission *commission, const Errand *errand, Settling settling);

/* Adds a node and a strand from it for each of the move's edges. */
Drawing *draft_star(Commission *commission, Settling settling);
