/* The shapes of regions. What can happen in a region depends only on the owners of its sides, in
 * order, up to turning and mirroring. Each such word is stored once, with its ways to be split. */
#pragma once

#include "engine/play/meter.h"
#include "games/lacuna/outline.h"

/* A kind is a token's place among the different values in the bag, from the smallest. */
enum { MAX_KINDS = 16, MAX_KIND_VALUE = 254 };

typedef struct {
    int count;
    int values[MAX_KINDS];
} TokenKinds;

/* By seat and kind: the most that one move can add to a player's lead, or 0 if it does not fit. */
typedef struct {
    uint8_t of[2][MAX_KINDS];
} Reach;

static inline int seat_of(Player player) {
    return player == PLAYER_SECOND;
}

static inline void reach_raise(Reach *restrict reach, const Reach *restrict other) {
    for (int seat = 0; seat < 2; seat++) {
        for (int kind = 0; kind < MAX_KINDS; kind++) {
            reach->of[seat][kind] = MAX(reach->of[seat][kind], other->of[seat][kind]);
        }
    }
}

/* 96 bits that stand for a word or a position. A position's is a sum over its parts. */
typedef struct {
    uint64_t key;
    uint32_t check;
} Fingerprint;

typedef struct ShapeSplits ShapeSplits;

typedef struct {
    Reach reach;
    Fingerprint print;
    /* Two sides and no rim. Whoever plays here gains 1 and leaves more of the same, so all such
     * regions are one shape, and one of them is as good as many. */
    bool is_spare;
    int kinds_that_fit;
    int hold; /* the first player's: how much of its later splitting should go their way */
    ShapeSplits *splits[2]; /* by seat; made when first wanted */
    int count;
    const uint8_t *sides;
} RegionShape;

typedef struct {
    TokenKinds kinds;
    Meter *meter;
    GHashTable *shapes;
    GPtrArray *blocks;
    size_t block_left, bytes, most_bytes;
    char *block_next;
} ShapeStore;

ShapeStore *shapes_new(const TokenKinds *kinds, Meter *meter, size_t most_bytes);
void shapes_free(ShapeStore *store);

/* Zeroed memory that lasts as long as the store. */
void *shapes_allocate(ShapeStore *store, size_t bytes);

static inline bool shapes_are_full(const ShapeStore *store) {
    return store->bytes > store->most_bytes;
}

/* How an outline lies against its shape. */
typedef struct {
    int start;
    bool mirrored;
} ShapeTurn;

RegionShape *shape_of(ShapeStore *store, const Outline *outline, ShapeTurn *turn);

/* The anchor of the outline that is at this place round its shape. */
VertexId shape_anchor(const Outline *outline, ShapeTurn turn, int place);
