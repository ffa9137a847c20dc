#include "games/lacuna/solver/memo.h"

enum { BUCKET = 4, FIRST_SIZE = 1 << 10 };

ValueMemo memo_new(size_t most_bytes) {
    return (ValueMemo){.entries = g_new0(MemoEntry, FIRST_SIZE),
                       .size = FIRST_SIZE,
                       .most_size = most_bytes / sizeof(MemoEntry)};
}

void memo_clear(ValueMemo *memo) {
    g_clear_pointer(&memo->entries, g_free);
}

static MemoEntry *bucket_of(const ValueMemo *memo, uint64_t key) {
    return &memo->entries[key & (memo->size - BUCKET)];
}

const MemoEntry *memo_find(const ValueMemo *memo, Fingerprint print) {
    const MemoEntry *bucket = bucket_of(memo, print.key);
    for (int i = 0; i < BUCKET; i++) {
        if (bucket[i].key == print.key && bucket[i].check == print.check && bucket[i].depth > 0) {
            return &bucket[i];
        }
    }
    return NULL;
}

/* Doubles in place: one more bit of its key says which half each entry belongs in. */
static void grow(ValueMemo *memo) {
    MemoEntry *entries = g_try_renew(MemoEntry, memo->entries, 2 * memo->size);
    if (!entries) {
        memo->most_size = memo->size;
        return;
    }
    for (size_t i = 0; i < memo->size; i++) {
        const MemoEntry entry = entries[i];
        const bool moves = (entry.key & memo->size) != 0;
        entries[i] = moves ? (MemoEntry){0} : entry;
        entries[memo->size + i] = moves ? entry : (MemoEntry){0};
    }
    memo->entries = entries;
    memo->size *= 2;
}

void memo_store(ValueMemo *memo, MemoEntry entry) {
    if (2 * memo->used > memo->size && 2 * memo->size <= memo->most_size) {
        grow(memo);
    }
    MemoEntry *bucket = bucket_of(memo, entry.key);
    MemoEntry *place = bucket;
    for (int i = 0; i < BUCKET; i++) {
        if (bucket[i].key == entry.key && bucket[i].check == entry.check) {
            place = &bucket[i];
            break;
        }
        place = bucket[i].turns < place->turns ? &bucket[i] : place;
    }
    memo->used += place->depth == 0;
    memo->stored++;
    *place = entry;
}
