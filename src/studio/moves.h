/* What moves and offers share. Each function answers the request when it does not go on. */
#pragma once

#include "studio/action.h"

/* Whether the body's `ply` is the game's. A request that is sent again fails here. */
bool moves_check_ply(Exchange *exchange, const json_t *body, const OpenGame *game);

/* Plays an action that its actor may take, saves it, and answers. */
void moves_carry_out(Exchange *exchange, OpenGame *game, const Action *action, Player actor);
