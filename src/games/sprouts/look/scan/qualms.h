/* What is doubtful about a piece of play, and where. */
#pragma once

#include "games/sprouts/look/scan/doodle.h"
#include "games/sprouts/look/scan/weights.h"

/* The gravest first. */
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

static inline SeenPiece *piece_at(const GArray *pieces, guint index) {
    return &g_array_index(pieces, SeenPiece, index);
}

/* Gives one to the nearest SeenPiece from `first` on, if that is within `reach`. */
void qualms_add(GArray *pieces, guint first, QualmKind kind, Vec at, double reach);

/* Adds one for each long, bold line that no game has, if it lies inside one or leaves a
 * spot: a piece, or a whole board, that could not be read. */
void qualms_of_unread(const Maze *maze, GArray *games);

/* An island, and how it was read. */
typedef struct {
    const Maze *maze;
    const GArray *island;

    const Joining *joining;
    const Doodle *whole;
    UsualLine usual;
} InkReview;

/* Adds those for bold ink that was left out, and for marks on the lines that were not. */
void qualms_review(const InkReview *review, GArray *pieces, guint first);
