/* The counts that a scoresheet or a diagram prints beside each move, all asked of the engine. */
#pragma once

#include "engine/game/game.h"

/* Of the position after a move. */
typedef struct {
    int vertices, edges, faces; /* the outside is a face */
    int pieces, regions;
    int lives;     /* Sprouts */
    int scores[3]; /* Lacuna, by Player */
    Player loser;  /* Lacuna: whose Lacuna the move was played in, if anyone's */
    int won;       /* Lacuna: the mover's Lacunae among the regions that it made */
} Counts;

/* move_count + 1 of them, the start first. The caller frees the array. */
Counts *history_counts(const Game *game);
