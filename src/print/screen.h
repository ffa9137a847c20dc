/* What the studio's board needs of one game, beyond its Subject. Its words and guided first moves
 * are in rules/screen/NAME.json. */
#pragma once

#include "engine/drawing/drawing.h"
#include "engine/game/game.h"
#include "print/look.h"

/* How a move is drawn. */
typedef enum {
    GESTURE_LINE, /* one line from a vertex to a vertex, with the new vertex on it */
    GESTURE_STAR, /* the new vertex first, then a line from it to each of several others */
} Gesture;

/* Where lines end on arms, the tip of a free one. */
typedef struct {
    VertexId hub;
    Point at;
    char name[16];
} ArmTip;

typedef struct {
    const char *typed;   /* a # stands for the number of the vertex that the move adds */
    const char *meaning; /* a word or two */
} KeypadSign;

enum { MOST_KEYPAD_SIGNS = 12 };

/* A paper scoresheet is tapped in with a key for each vertex that has a name, and these signs. */
typedef struct {
    const char *guide;                       /* a sentence on how to tap one move */
    const char *after_name;                  /* what a vertex's key types after its name */
    KeypadSign signs[MOST_KEYPAD_SIGNS + 1]; /* ended by a blank one */
} Keypad;

/* A theorem about a count, in every game that is played to its end. */
typedef struct {
    const char *formula; /* n is the size of the board */
    int (*value)(const RuleSet *rules);
} CountBound;

/* Something that a class counts in its finished games. Either bound may be blank. */
typedef struct {
    const char *title;
    int (*count)(const Game *game);
    CountBound least, most;
} ClassCount;

enum { MOST_CLASS_COUNTS = 4 };

static inline int class_count_moves(const Game *game) {
    return game->move_count;
}

struct Screen {
    const char *pitch; /* the game in one short sentence */
    Keypad keypad;
    Gesture gesture;
    const char *mark_key; /* for GESTURE_LINE: how a drawn move says where its new vertex goes */
    /* As notation has it; NULL for a vertex that no move can name. The caller frees it. */
    char *(*vertex_name)(const Game *game, VertexId vertex);
    /* Optional, for pips: how many more lines a vertex can take. */
    int (*lives)(const Game *game, VertexId vertex);
    /* Optional: appends an ArmTip for each free arm. */
    void (*add_tips)(const Game *game, const Drawing *drawing, GArray *tips);
    /* Optional: no game is longer than this. */
    int (*most_moves)(const RuleSet *rules);
    /* Optional: the tokens not yet spent. */
    TokenBag (*tokens_left)(const Game *game);
    /* What its lessons ask a class to gather; ended by a blank one. */
    ClassCount class_counts[MOST_CLASS_COUNTS + 1];
};
