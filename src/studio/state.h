/* What the routes say about a game. docs/studio-api.md lists the keys. */
#pragma once

#include "print/glass/theme.h"
#include "studio/exchange.h"
#include "studio/kept_game.h"

/* With the board as it stood after `move_count` moves. */
json_t *state_of(const Studio *studio, const KeptGame *kept, const LiveGame *live, int move_count);

/* What `try` and `hint` answer, for a game in which `move` has just been played. */
json_t *state_of_trial(const LiveGame *live, json_t *move, bool made_room, const Theme *theme);

/* The whole answer to an illegal move. */
json_t *state_of_refusal(const Refusal *refusal, const Problem *problem);

/* The tokens in a hand, or JSON's null. */
json_t *hand_json(Hand hand);
