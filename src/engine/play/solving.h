/* The optional part of a game's rules that says who wins a position, in the game's own words. */
#pragma once

#include "engine/game/game_rules.h"
#include "engine/play/meter.h"
#include "engine/record/record.h"

typedef struct {
    double seconds;
    int at_once;      /* how many games are being solved, which share the memory */
    bool winner_only; /* or, in a game of chance, the value */
    bool as_json;     /* one line, in which what is unknown is null and listed under "unknown" */
} SolveQuestion;

/* A batch may use twice the memory of one game. */
static inline SolverBudget solve_budget(const SolveQuestion *question) {
    return (SolverBudget){.seconds = question->seconds,
                          .memory_bytes =
                              2 * SOLVER_DEFAULT_MEMORY / (size_t)MAX(question->at_once, 2)};
}

typedef struct {
    char *text;          /* ends with a newline; the caller frees it */
    const char *unknown; /* what was not proved, such as "the winner"; or NULL */
} SolveAnswer;

struct GameSolver {
    /* About the record's last position. `record->file` is NULL for the start of a game. */
    SolveAnswer (*answer)(const Record *record, const SolveQuestion *question);
    /* Optional: refuses a game of which the question cannot be asked. */
    bool (*accepts)(const Game *game, Problem *problem);
};
