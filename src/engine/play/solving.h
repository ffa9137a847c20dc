/* The optional part of a game's rules that says who wins a position, in the game's own words. */
#pragma once

#include "engine/game/game_rules.h"
#include "engine/play/analysis.h"
#include "engine/play/meter.h"

#include <jansson.h>

typedef struct {
    double seconds;
    int at_once;      /* how many games are being solved, which share the memory */
    bool winner_only; /* or, in a game of chance, the value */
    bool with_line;   /* a line of best play to the end as well */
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

/* For the games' answers. One independent part in JSON: its vertices' numbers under `key`, and its
 * nimber, which is unknown if negative. */
json_t *solving_part(const char *key, const VertexSet *vertices, int nimber);

/* An array of those in words, if it has more than one. */
void solving_append_parts(GString *text, const json_t *parts, const char *key);

/* An array of the moves that follow a game's own; NULL when they are unknown. */
void solving_append_line(GString *text, const json_t *line, const Game *game);

struct GameSolver {
    /* About the record's last position. `record->file` is NULL for the start of a game. */
    SolveAnswer (*answer)(const Record *record, const SolveQuestion *question);
    /* Fills in a blank analysis of a record that has moves, in the order of play. */
    void (*analyse)(const Record *record, const AnalysisQuestion *question, Analysis *analysis);
    bool has_luck; /* so that there is no one line of best play */
    /* Optional: refuses a game of which the question cannot be asked. */
    bool (*accepts)(const Game *game, Problem *problem);
};
