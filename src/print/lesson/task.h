/* A task is one board with a question about it, and the engine's answers. */
#pragma once

#include "base/random.h"
#include "games/sprouts/solver/solver.h"
#include "print/figure/position.h"

/* What is measured of a task. A lesson asks for tasks by these, so they are what its variants have
 * in common. */
typedef enum {
    MEASURE_SPOTS, /* at the start */
    MEASURE_ANCHORS,
    MEASURE_MOVES,
    MEASURE_FINISHED,
    MEASURE_PIECES,
    MEASURE_REGIONS,
    MEASURE_LACUNAE, /* both players' */
    MEASURE_FAULT,
    MEASURE_MISERE,
    MEASURE_TOKEN,
    MEASURE_LEFT,    /* the most moves that play could still last */
    MEASURE_CHOICES, /* moves open to the player; in Sprouts, to distinct positions */
    MEASURE_WINS,    /* those of them that win, or in Lacuna are best */
    MEASURE_SHARE,   /* the same as a whole percentage */
    MEASURE_GAIN,    /* what the best move adds to the mover's lead */
    MEASURE_COUNT
} Measure;

typedef enum { FAULT_NONE, FAULT_CROSSING, FAULT_NO_LIVES } Fault;

/* As lessons spell them, ended by NULL. */
extern const char *const FAULT_NAMES[];

typedef struct {
    int least, most;
} Bounds;

#define BOUNDS_OPEN ((Bounds){G_MININT, G_MAXINT})

typedef struct TaskKind TaskKind;

/* What a lesson asks of one task. */
typedef struct {
    const TaskKind *kind;
    Bounds bounds[MEASURE_COUNT];
} Brief;

/* A winning or best move. Owns everything it points to. */
typedef struct {
    Game *after;
    Drawing *drawing;
    char *notation;
    char *words; /* "2 to 5", "A, D and G" */
    char *also;  /* other moves, in words, that come to the same position; may be empty */
    char *ends;  /* Sprouts: `words` and `also` as one list, starred where another route loses */
} Answer;

/* Owns everything it points to. */
typedef struct {
    const TaskKind *kind;
    Game *game;
    Drawing *drawing;
    char *key; /* from position_likeness */
    int measures[MEASURE_COUNT];
    GArray *answers; /* of Answer */
    Refusal verdict; /* on a line to be judged: the line itself, and any fault in it */
} Task;

Task *task_new(const TaskKind *kind, Game *game);
void task_free(Task *task);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Task, task_free)

/* Whether the measures from `first` to `last` are as the brief asks. */
bool task_fits(const Task *task, const Brief *brief, Measure first, Measure last);

/* Each lays out what has no drawing yet. False when something cannot be drawn. */
bool task_lay_out(Task *task);

/* What the makers of one handout's tasks share. */
typedef struct {
    Random random;
    RuleSet sprouts, lacuna; /* what the briefs vary */
    Solver *solver;
    GHashTable *lengths; /* from a position's key to the most moves left in it */
} Workshop;

int bounds_pick(Bounds bounds, Random *random);

struct TaskKind {
    /* A random position with the brief's spots or anchors and moves, or NULL this time. */
    Game *(*propose)(const Brief *brief, Workshop *workshop);
    /* Takes the measures that cost more, and finds the answers. False when the task will not do.
     * May be NULL. */
    bool (*solve)(Task *task, const Brief *brief, Workshop *workshop);
    Bounds usual[MEASURE_COUNT]; /* where a lesson does not say; {0, 0} for no limit */
    unsigned stated;             /* the measures that the teacher is told, one bit each */
};

extern const TaskKind SPROUTS_BOARDS, SPROUTS_LINES, SPROUTS_PUZZLES, LACUNA_BOARDS, LACUNA_PUZZLES;

/* A game of random moves. A brief for a finished game is played to the end. */
Game *propose_sprouts(const Brief *brief, Workshop *workshop);

/* A text that is equal for two positions if one is the other relabelled, turned, mirrored or with
 * the players swapped. Unfinished Sprouts positions are also alike when they play alike. The caller
 * frees it. */
char *position_likeness(const Game *game);
