/* What a player asks to do in a game, and how it changes the open game. Nothing here saves it. */
#pragma once

#include "studio/shelf.h"

enum { MOST_GAME_MOVES = 300, MOST_GAME_POINTS = 40000 };

typedef enum { DO_DRAWN, DO_TYPED, DO_UNDO, DO_REDO, DO_RESIGN, DO_END, DO_ROOM } ActionKind;

typedef struct {
    ActionKind kind;
    json_t *move; /* borrowed: a drawn move, or a string */
    int count;    /* of moves to undo or redo */
} Action;

/* From a request's body. A drawn move is put on the record's grid and given the turn's tokens. */
bool action_read(const OpenGame *game, json_t *body, Action *action, Problem *problem);

/* Any action but a typed move or making room, which need a worker. A refused one changes nothing.
 */
bool action_apply(OpenGame *game, const Action *action, Player actor, Refusal *refusal,
                  Problem *problem);

/* Takes in an errand's `move` or `record`. A refused one changes nothing. */
bool action_adopt(OpenGame *game, const json_t *result, Problem *problem);

/* Judges a drawn move and plays it on the live game alone. */
bool action_draw(LiveGame *live, json_t *move, Refusal *refusal, Problem *problem);
