/* Colour refinement: a number for each part of a position that depends on its surroundings and not
 * on how the position happens to be written. Any region may be mirrored by itself without changing
 * play, so each part has a colour for each way round its region. */
#pragma once

#include "games/sprouts/solver/position.h"

typedef struct {
    uint64_t way[WAY_COUNT];
} TwoWayColour;

static inline uint64_t colour_either_way(TwoWayColour colour) {
    return colour.way[FORWARDS] + colour.way[BACKWARDS];
}

typedef struct {
    TwoWayColour marks[MAX_MARKS], boundaries[MAX_MARKS], regions[MAX_MARKS];
    TwoWayColour blended[MAX_MARKS]; /* working space */
} Colours;

/* Each round lets a colour see one mark and one region further. */
void colours_find(Colours *colours, const Position *position, int rounds);
