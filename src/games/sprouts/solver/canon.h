/* Splits a position into lands, and writes each in a standard order so that like lands meet.
 *
 * A key always describes its land exactly. Colours only choose among the ways of writing it, so
 * too few rounds can give one land two keys, but never give two lands one. */
#pragma once

#include "games/sprouts/solver/land.h"

/* Colour refinement: a number for each part of a position that depends on its surroundings and not
 * on how the position happens to be written. Any region may be mirrored by itself without changing
 * play, so each part has a colour for each way round its region. */
typedef struct {
    uint64_t way[WAY_COUNT];
} TwoWayColour;

typedef struct {
    TwoWayColour marks[MAX_MARKS], boundaries[MAX_MARKS], regions[MAX_MARKS];
    TwoWayColour blended[MAX_MARKS]; /* working space */
} Colours;

/* Each round lets a colour see one mark and one region further. */
void colours_find(Colours *colours, const Position *position, int rounds);

enum {
    CANON_QUICK = 1,     /* rounds of colouring, for the search */
    CANON_THOROUGH = 12, /* for what people see */
};

typedef struct {
    /* The latest land. */
    LandKey key;
    int mark_count;
    int order[MAX_MARKS]; /* the position's mark at each place in the key */

    /* The rest is private. */
    const Position *position;
    Colours colours;
    int place[MAX_MARKS];   /* by mark: where it is in its key, or NO_MARK */
    int turn[MAX_MARKS];    /* by region: where it is in the queue, from 1; or 0 */
    int entries[MAX_MARKS]; /* the queue: the mark by which each region was first reached */
    int queued, written;    /* regions */
} Canon;

/* The position must last until the final canon_next_land. */
void canon_begin(Canon *canon, const Position *position, int rounds);

/* False when no land is left. */
bool canon_next_land(Canon *canon);
