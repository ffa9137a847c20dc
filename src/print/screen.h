/* What the studio's board needs of one game, beyond its Subject. Its words and guided first moves
 * are in rules/screen/NAME.json. */
#pragma once

#include "engine/game/game.h"
#include "print/look.h"

/* How a move is drawn. */
typedef enum {
    GESTURE_LINE, /* one line from a vertex to a vertex, with the new vertex on it */
    GESTURE_STAR, /* the new vertex first, then a line from it to each of several others */
} Gesture;

struct Screen {
    Gesture gesture;
    /* As notation has it; NULL for a vertex that no move can name. The caller frees it. */
    char *(*vertex_name)(const Game *game, VertexId vertex);
    /* Optional, for pips: how many more lines a vertex can take. */
    int (*lives)(const Game *game, VertexId vertex);
    /* Optional: no game is longer than this. */
    int (*most_moves)(const RuleSet *rules);
    /* Optional: the tokens not yet spent. */
    TokenBag (*tokens_left)(const Game *game);
};
