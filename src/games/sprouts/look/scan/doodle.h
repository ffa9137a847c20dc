/* Spots and the lines between them, as read from a photo, before they are known to be a game.
 * Places are in pixels. */
#pragma once

#include "engine/record/record.h"
#include "games/sprouts/look/scan/trellis.h"

/* Two readings may put one spot this far apart. */
#define SAME_PLACE_MM 5.0

typedef struct {
    Vec at;
    const MazeNode *node;
    int line_count;
} DoodleSpot;

typedef struct {
    int ends[2];
    GArray *points; /* of Vec, from spot to spot */
} DoodleLine;

/* Owns its arrays. */
typedef struct {
    GArray *spots, *lines;
    GArray *edges; /* of int: those of the maze that its lines follow */
    Vec low, high; /* the corners of a box round it */
} Doodle;

Doodle *doodle_new(void);
void doodle_free(Doodle *doodle);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Doodle, doodle_free)

static inline DoodleSpot *doodle_spot(const Doodle *doodle, int index) {
    return &g_array_index(doodle->spots, DoodleSpot, index);
}

static inline const DoodleLine *doodle_line(const Doodle *doodle, int index) {
    return &g_array_index(doodle->lines, DoodleLine, index);
}

static inline bool doodle_spot_is_printed(const DoodleSpot *spot) {
    return spot->node->dot && spot->node->dot->kind == DOT_PRINTED;
}

/* The longer side of its box. */
static inline double doodle_side(const Doodle *doodle) {
    return fmax(doodle->high.x - doodle->low.x, doodle->high.y - doodle->low.y);
}

int doodle_printed_count(const Doodle *doodle);

/* How many of its spots are marked past mistaking. */
int doodle_sure_count(const Doodle *doodle);

/* The mean darkness of its lines. */
double doodle_shade(const Doodle *doodle, const Maze *maze);

/* Of all its lines. */
double doodle_length(const Doodle *doodle);

/* The connected pieces that a joining gives, as an array of Doodle that frees them. `places` gives
 * each node's place in the island. */
GPtrArray *doodle_pieces(const Maze *maze, const GArray *island, const int *places,
                         const Joining *joining);

void doodle_add_spot(Doodle *doodle, const MazeNode *node);

/* Adds a copy of another. */
void doodle_add(Doodle *doodle, const Doodle *other);

/* Whether they join the same places, give or take `slack`. If not, says where they differ. */
bool doodle_same(const Doodle *first, const Doodle *second, double slack, Vec *where);

/* Its lines lie every way from the place. */
bool doodle_surrounds(const Doodle *doodle, Vec at);
