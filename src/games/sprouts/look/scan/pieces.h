/* The connected pieces of play on one island of a maze: of all the ways to join its ink, the
 * likeliest that the rules allow. */
#pragma once

#include "games/sprouts/look/scan/doodle.h"

typedef enum {
    QUALM_NO_GAME,
    QUALM_CROSSING,
    QUALM_STRAY_LINE,
    QUALM_RIVAL,
    QUALM_MENDED,
    QUALM_STRUCK,
    QUALM_LONE_DOT,
    QUALM_APART,
} QualmKind;

typedef struct {
    QualmKind kind;
    Vec at;
} Qualm;

/* Owns its doodle and its array. */
typedef struct {
    Doodle *doodle;
    bool is_legal, is_finished; /* taken alone */
    GArray *qualms;             /* of Qualm; at least one if it is not legal */
} SeenPiece;

/* An array of SeenPiece that frees its elements, from every island. */
GArray *pieces_find(Maze *maze, const RuleSet *rules);
