/* An opponent whose lines are legal but cramped, and whole games between it and the computer. */
#pragma once

#include "engine/route/route.h"

/* A drawn game with its starting spots strewn at random, some as close as the rules allow. */
LiveGame *scribbler_start(const RuleSet *rules, Random *random);

/* Plays a random move. Its lines swerve from side to side until they run along other lines, 0.3 to
 * 1.5 units away, or graze a spot's clearance; they tremble; and a new spot goes anywhere on its
 * line. False when none of several moves could be drawn without making room. */
bool scribbler_move(LiveGame *live, Random *random);

typedef struct {
    bool never_thinks_again; /* the computer draws the first move that it chooses, as if typed */
    int moves[ROOM_REDRAWN + 1]; /* the computer's, by the room that they needed */
    int scribbles, stuck;        /* the scribbler's own lines, and the turns when it needed help */
    int faults;     /* moves that were refused, or that gave another map than was meant */
    GArray *cpu_ms; /* of double: for each of the computer's moves; or NULL */
} ScribbleTally;

/* The computer plays at random, which encloses more pieces than good play does, and goes first with
 * an odd seed. */
LiveGame *scribbler_game(const RuleSet *rules, uint64_t seed, ScribbleTally *tally);
