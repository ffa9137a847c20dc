/* A land is a part of a position that shares no spot with the rest, and so is a game by itself.
 * Its key is the few bytes that it is stored as: one for each mark, as a rule. */
#pragma once

#include "games/sprouts/solver/position.h"

enum { MAX_KEY_BYTES = 3 * MAX_MARKS, MOST_MOVES = 1 << 24 };

typedef struct {
    int size;
    uint8_t bytes[MAX_KEY_BYTES];
} LandKey;

/* The low bits of a byte say what ends at its mark, and the rest hold a code. Codes 1 to 3 are a
 * mark's lives. A spot's second mark gives the distance back to its first instead. */
enum {
    KEY_ENDS_BOUNDARY = 1,
    KEY_ENDS_REGION = 2,
    KEY_CODE_SHIFT = 2,
    KEY_FAR_TWIN = 0, /* the code for a distance that follows in two bytes */
    KEY_NEAR_TWIN_MOST = (UINT8_MAX >> KEY_CODE_SHIFT) - SPOT_LIVES,
};

/* `twin_distance` is 0 unless the spot already has a mark in the key. */
static inline void land_key_add(LandKey *key, int lives, int twin_distance, int ends) {
    if (twin_distance <= KEY_NEAR_TWIN_MOST) {
        int code = twin_distance == 0 ? lives : SPOT_LIVES + twin_distance;
        key->bytes[key->size++] = (uint8_t)(code << KEY_CODE_SHIFT | ends);
        return;
    }
    key->bytes[key->size++] = (uint8_t)(KEY_FAR_TWIN << KEY_CODE_SHIFT | ends);
    key->bytes[key->size++] = (uint8_t)(twin_distance >> 8);
    key->bytes[key->size++] = (uint8_t)twin_distance;
}

/* The position's marks are in the key's order. */
void land_unpack(Position *land, const uint8_t *key, int size);

typedef struct {
    int lives;
    int moves; /* a rough count of the different moves, from 1 to MOST_MOVES */
} LandSize;

LandSize land_measure(const uint8_t *key, int size);

/* Such as "0.0.ab|ab": 0, 1 and 2 are spots with so many lines, and a letter is a spot with two
 * marks. Dots part boundaries and bars part regions. The caller frees it. */
char *land_text(const Position *land);
