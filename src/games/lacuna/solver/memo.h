/* The values found so far, by fingerprint. It grows to its limit, and then forgets the cheapest. */
#pragma once

#include "games/lacuna/solver/shapes.h"

typedef struct {
    uint64_t key;
    double value;
    uint32_t check;
    uint16_t depth;     /* of the search that found it; 0 in an empty place */
    uint8_t turns;      /* left in the position, as a measure of its cost */
    bool is_only_floor; /* the true value may be higher */
} MemoEntry;

typedef struct {
    MemoEntry *entries;
    size_t size, most_size, used; /* in entries */
    int64_t stored;               /* how many values it has been given */
} ValueMemo;

ValueMemo memo_new(size_t most_bytes);
void memo_clear(ValueMemo *memo);

/* NULL when there is none. It lasts until the next store. */
const MemoEntry *memo_find(const ValueMemo *memo, Fingerprint print);
void memo_store(ValueMemo *memo, MemoEntry entry);
