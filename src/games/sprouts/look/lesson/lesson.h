/* The kinds of task in Sprouts, and what they share. */
#pragma once

#include "games/sprouts/solver/solver.h"
#include "print/lesson/reading.h"

typedef enum { FAULT_NONE, FAULT_CROSSING, FAULT_NO_LIVES } Fault;

typedef struct {
    Solver *solver;
    GHashTable *lengths; /* from a position's key to the most moves left in it */
} PuzzleTools;

extern const TaskKind SPROUTS_BOARDS, SPROUTS_LINES, SPROUTS_PUZZLES;

/* A game of random moves. A brief for a finished game is played to the end. */
Game *propose_sprouts(const Brief *brief, Workshop *workshop);

bool compose_one_spot_tree(Composer *composer, const Directive *directive, Problem *problem);
