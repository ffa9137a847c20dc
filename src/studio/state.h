/* What the routes say about a game. docs/studio-api.md lists the keys. */
#pragma once

#include "print/glass/theme.h"
#include "studio/exchange.h"
#include "studio/kept_game.h"

/* The costly part of a state, which changes only with the game: its verdict and moves, and the view
 * after `move_count` of them. The caller frees it. */
char *state_board(const Studio *studio, const LiveGame *live, int move_count);

/* A whole state, on one line, with any members of `extra`. The caller frees it. */
char *state_text(const Studio *studio, const KeptGame *kept, const LiveGame *live,
                 const char *board, json_t *extra);

/* What `try` and `hint` answer, for a game in which `move` has just been played. */
json_t *state_of_trial(const LiveGame *live, json_t *move, bool made_room, const Theme *theme);

/* The whole answer to an illegal move. */
json_t *state_of_refusal(const Refusal *refusal, const Problem *problem);
