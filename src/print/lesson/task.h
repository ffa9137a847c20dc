/* A task is one board with a question about it, and the engine's answers. */
#pragma once

#include "base/random.h"
#include "print/exhibit/exhibit.h"

/* What is measured of a task. A lesson asks for tasks by these, so they are what its variants have
 * in common. The order goes into each sheet's code. */
typedef enum {
    MEASURE_SPOTS, /* at the start */
    MEASURE_ANCHORS,
    MEASURE_MOVES,
    MEASURE_FINISHED,
    MEASURE_PIECES,
    MEASURE_REGIONS,
    MEASURE_SCORE, /* both players' */
    MEASURE_FAULT,
    MEASURE_MISERE,
    MEASURE_TOKEN,
    MEASURE_LEFT,     /* the most moves that play could still last */
    MEASURE_CHOICES,  /* moves open to the player */
    MEASURE_WINS,     /* those of them that win, or are best */
    MEASURE_SHARE,    /* the same as a whole percentage */
    MEASURE_GAIN,     /* what the best move adds to the mover's lead */
    MEASURE_PICTURES, /* that the key needs for its answers */
    MEASURE_COUNT
} Measure;

typedef struct {
    int least, most;
} Bounds;

#define BOUNDS_OPEN ((Bounds){G_MININT, G_MAXINT})

/* How a lesson writes a measure: as numbers within limits, or as one of some words. */
typedef struct {
    const char *key;
    Bounds limits;
    const char *const *words;
} MeasureKey;

/* The game's own, or else the one that all games share. Its key is NULL when there is neither. */
const MeasureKey *measure_key(GameKind game, Measure measure);

extern const char *const NO_OR_YES[];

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
    char *ends;  /* or NULL: `words` and `also` as one list, starred if another route loses */
    char *brief; /* or NULL: the same in few letters, for a grid */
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
    bool points_out; /* its solution marks these vertices */
    VertexSet ringed, boxed;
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
    RuleSet rules[GAME_KIND_COUNT]; /* what the briefs vary */
    void *tools[GAME_KIND_COUNT];
} Workshop;

int bounds_pick(Bounds bounds, Random *random);

typedef enum { DEMAND_EASY, DEMAND_MODERATE, DEMAND_HARD, DEMAND_VERY_HARD } Demand;

/* The demand of something that is easy up to `easy`, and one grade harder for each `step` more. */
static inline Demand demand_of(int amount, int easy, int step) {
    return (Demand)CLAMP((amount - easy + step - 1) / step, DEMAND_EASY, DEMAND_VERY_HARD);
}

struct TaskKind {
    GameKind game;
    /* A random position with the brief's spots or anchors and moves, or NULL this time. */
    Game *(*propose)(const Brief *brief, Workshop *workshop);
    /* Takes the measures that cost more, and finds the answers. False when the task will not do.
     * May be NULL. */
    bool (*solve)(Task *task, const Brief *brief, Workshop *workshop);
    Bounds usual[MEASURE_COUNT]; /* where a lesson does not say; {0, 0} for no limit */
    /* What the teacher is told. "{moves move}" is a measure's key and what it counts. */
    const char *wording;
    Demand (*demand)(const Task *task);
    const char *slide; /* what a lesson with no slides of its own says beside such a board */
};

/* What a game brings to lessons. Any member may be left empty. */
struct LessonPart {
    Vocabulary vocabulary;              /* no other game may use its names */
    MeasureKey measures[MEASURE_COUNT]; /* those that it words in its own way */
    const char *rule_set;               /* the built-in one that its tasks vary, if not the usual */
    bool takes_rules;                   /* its lessons play by the rules that a teacher chooses */
    void *(*tools_new)(void);           /* for the workshop */
    void (*tools_free)(void *tools);
    /* A new text shared by positions that play alike; or NULL, to go by the picture. */
    char *(*likeness)(const Game *game);
};

/* A text that is equal for two positions if one is the other relabelled, turned, mirrored or with
 * the players swapped, or if their game finds them alike. The caller frees it. */
char *position_likeness(const Game *game);
