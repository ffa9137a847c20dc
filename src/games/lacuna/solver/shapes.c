#include "games/lacuna/solver/shapes.h"

#include "base/random.h"

#include <string.h>

enum { BLOCK_BYTES = 1 << 18, ALIGNMENT = 8, INDEX_BYTES_PER_SHAPE = 40, MARKS_PER_SHAPE = 4 };

static guint hash_shape(gconstpointer shape) {
    return ((const RegionShape *)shape)->print.check;
}

static gboolean same_shape(gconstpointer first, gconstpointer second) {
    const RegionShape *one = first;
    const RegionShape *other = second;
    return one->count == other->count && memcmp(one->sides, other->sides, (size_t)one->count) == 0;
}

ShapeStore *shapes_new(const TokenKinds *kinds, Meter *meter, size_t most_bytes) {
    ShapeStore *store = g_new(ShapeStore, 1);
    *store = (ShapeStore){.kinds = *kinds,
                          .meter = meter,
                          .shapes = g_hash_table_new(hash_shape, same_shape),
                          .blocks = g_ptr_array_new_with_free_func(g_free),
                          .most_bytes = most_bytes};
    return store;
}

void shapes_free(ShapeStore *store) {
    if (store) {
        g_hash_table_unref(store->shapes);
        g_ptr_array_unref(store->blocks);
        g_free(store);
    }
}

void *shapes_allocate(ShapeStore *store, size_t bytes) {
    bytes = (bytes + ALIGNMENT - 1) / ALIGNMENT * ALIGNMENT;
    if (bytes > store->block_left) {
        store->block_left = MAX(bytes, BLOCK_BYTES);
        store->block_next = g_malloc0(store->block_left);
        store->bytes += store->block_left;
        g_ptr_array_add(store->blocks, store->block_next);
    }
    store->block_left -= bytes;
    store->block_next += bytes;
    return store->block_next - bytes;
}

/* Where the least turning of a word starts. The word is written out twice. */
static int least_turning(const uint8_t *twice, int count) {
    int best = 0;
    for (int rival = 1, same = 0; rival < count && same < count;) {
        if (twice[best + same] == twice[rival + same]) {
            same++;
            continue;
        }
        if (twice[best + same] > twice[rival + same]) {
            best = MAX(best + same + 1, rival);
            rival = best + 1;
        } else {
            rival += same + 1;
        }
        same = 0;
    }
    return best;
}

static ShapeTurn write_least_word(const Outline *outline, uint8_t *word) {
    const int count = outline->count;
    uint8_t ways[2][2 * MAX_ANCHORS];
    for (int i = 0; i < count; i++) {
        ways[0][i] = ways[0][count + i] = outline->sides[i];
        ways[1][i] = ways[1][count + i] = outline->sides[count - 1 - i];
    }
    const int starts[2] = {least_turning(ways[0], count), least_turning(ways[1], count)};
    const bool mirrored = memcmp(ways[1] + starts[1], ways[0] + starts[0], (size_t)count) < 0;
    memcpy(word, ways[mirrored] + starts[mirrored], (size_t)count);
    return (ShapeTurn){starts[mirrored], mirrored};
}

VertexId shape_anchor(const Outline *outline, ShapeTurn turn, int place) {
    const int along = turn.start + place;
    return outline->anchors[(turn.mirrored ? 2 * outline->count - along : along) % outline->count];
}

static Fingerprint word_print(const uint8_t *word, int count) {
    enum { SIDES_PER_STEP = 30 };
    uint64_t key = 0;
    uint64_t check = 1;
    for (int start = 0; start < count; start += SIDES_PER_STEP) {
        uint64_t packed = 1;
        for (int i = start; i < MIN(count, start + SIDES_PER_STEP); i++) {
            packed = packed << 2 | word[i];
        }
        key = hash_join(key, packed);
        check = hash_join(check, packed);
    }
    return (Fingerprint){key, (uint32_t)check};
}

/* A side of one's own colour spoils the opponent's pieces, and a Lacuna invites a raid. */
static int hold_on(const Outline *outline) {
    int hold = -2 * outline_worth(outline, PLAYER_FIRST);
    for (int i = 0; i < outline->count; i++) {
        hold += (outline->sides[i] == PLAYER_FIRST) - (outline->sides[i] == PLAYER_SECOND);
    }
    return outline->count > 2 ? hold : 0;
}

static RegionShape *add_shape(ShapeStore *store, const RegionShape *model, const Outline *outline) {
    RegionShape *shape = shapes_allocate(store, sizeof *shape);
    *shape = *model;
    shape->hold = hold_on(outline);
    shape->sides =
        memcpy(shapes_allocate(store, (size_t)model->count), model->sides, (size_t)model->count);
    for (Player player = PLAYER_FIRST; player <= PLAYER_SECOND; player++) {
        int gains[MAX_KINDS] = {0};
        outline_raise_gains(outline, player, store->kinds.values, store->kinds.count, gains);
        for (int kind = 0; kind < store->kinds.count && gains[kind] > 0; kind++) {
            shape->reach.of[seat_of(player)][kind] = (uint8_t)gains[kind];
            shape->kinds_that_fit = kind + 1;
        }
    }
    g_hash_table_add(store->shapes, shape);
    store->bytes += INDEX_BYTES_PER_SHAPE;
    return shape;
}

RegionShape *shape_of(ShapeStore *store, const Outline *outline, ShapeTurn *turn) {
    uint8_t word[MAX_ANCHORS];
    *turn = write_least_word(outline, word);
    RegionShape model = {.count = outline->count,
                         .sides = word,
                         .is_spare = outline->count == 2 && word[0] != NOBODY};
    if (model.is_spare) {
        word[0] = PLAYER_FIRST;
        word[1] = PLAYER_SECOND;
    }
    model.print = word_print(word, outline->count);
    meter_spend(store->meter, MARKS_PER_SHAPE + outline->count / 4);
    RegionShape *known = g_hash_table_lookup(store->shapes, &model);
    return known ? known : add_shape(store, &model, outline);
}
