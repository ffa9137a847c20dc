/* Chooses among the readings of a whole game in club notation.
 *
 * Lists, @ and marks bind. The preferences rank the readings that get through, earliest move first;
 * among equals, one that finishes the game wins, and then the first in a fixed order. */
#pragma once

#include "games/sprouts/sprouts.h"
#include "games/sprouts/written.h"

enum { RESOLVE_POSITIONS = 1000000 };

typedef struct {
    const RuleSet *rules;
    const WrittenMove *moves;
    int count;
    /* Or NOBODY. When a finished board would contradict the claim, only readings that leave the
     * board open count, if there are any. */
    Player claimed_winner;
    bool any_reading;    /* the first that gets through will do */
    int *positions_left; /* shared by all the searches of one record */
} ResolveRequest;

typedef struct {
    Game *game;       /* up to the last move that any reading reached; the caller frees it */
    int guessed_move; /* the index of the first move whose reading was a guess that matters, or -1
                       */
} Resolution;

/* Plays the moves that `game` lacks by their first readings, with no search. False when one has
 * none, though another reading of an earlier move might give it one. */
bool sprouts_extend(Game *game, const WrittenMove *moves, int count);

/* On failure the move at fault is the one after the last of resolution->game. */
bool sprouts_resolve(const ResolveRequest *request, Resolution *resolution, Problem *problem);
