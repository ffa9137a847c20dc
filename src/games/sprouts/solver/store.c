#include "games/sprouts/solver/store.h"

#include "base/random.h"
#include "games/sprouts/solver/land.h"

#include <stdlib.h>
#include <string.h>

enum { BLOCK_BYTES = 1 << 16, FIRST_SLOTS = 1 << 8, SHORT_LIST = 24 };

/* GHashTable would need a node built for each look-up, and its memory could not be counted. */
struct Store {
    GPtrArray *blocks;
    size_t block_bytes; /* in all of them */
    char *free_space;
    size_t free_bytes;
    Node **slots;     /* open addressing */
    uint32_t *hashes; /* by slot, and never 0 in one that is taken */
    uint32_t slot_count, node_count;
};

static int compare_serials(const void *first, const void *second) {
    uint32_t one = (*(Node *const *)first)->serial;
    uint32_t other = (*(Node *const *)second)->serial;
    return (one > other) - (one < other);
}

void nodes_sort(Node **nodes, int count) {
    if (count > SHORT_LIST) {
        qsort(nodes, (size_t)count, sizeof(Node *), compare_serials);
        return;
    }
    for (int i = 1; i < count; i++) {
        Node *node = nodes[i];
        int at = i;
        for (; at > 0 && nodes[at - 1]->serial > node->serial; at--) {
            nodes[at] = nodes[at - 1];
        }
        nodes[at] = node;
    }
}

int nodes_sort_distinct(Node **nodes, int count) {
    nodes_sort(nodes, count);
    int kept = 0;
    for (int i = 0; i < count; i++) {
        if (kept == 0 || nodes[i] != nodes[kept - 1]) {
            nodes[kept++] = nodes[i];
        }
    }
    return kept;
}

Store *store_new(void) {
    Store *store = g_new0(Store, 1);
    store->blocks = g_ptr_array_new_with_free_func(g_free);
    store->slot_count = FIRST_SLOTS;
    store->slots = g_new0(Node *, FIRST_SLOTS);
    store->hashes = g_new0(uint32_t, FIRST_SLOTS);
    return store;
}

void store_free(Store *store) {
    g_ptr_array_unref(store->blocks);
    g_free(store->slots);
    g_free(store->hashes);
    g_free(store);
}

void *store_allocate(Store *store, size_t bytes) {
    bytes = (bytes + sizeof(int64_t) - 1) / sizeof(int64_t) * sizeof(int64_t);
    if (bytes > store->free_bytes) {
        store->free_bytes = MAX(bytes, BLOCK_BYTES);
        store->free_space = g_malloc(store->free_bytes);
        store->block_bytes += store->free_bytes;
        g_ptr_array_add(store->blocks, store->free_space);
    }
    void *space = store->free_space;
    store->free_space += bytes;
    store->free_bytes -= bytes;
    return space;
}

static bool is_crowded(uint32_t node_count, uint32_t slot_count) {
    return node_count >= slot_count / 4 * 3;
}

size_t store_bytes(const Store *store) {
    size_t table_bytes = store->slot_count * (sizeof(Node *) + sizeof(uint32_t));
    bool growing = is_crowded(store->node_count + MAX_MARKS, store->slot_count);
    return store->block_bytes + table_bytes * (growing ? 3 : 1);
}

static uint32_t hash_key(StoredKind kind, const void *key, size_t size) {
    const uint8_t *bytes = key;
    uint64_t hash = size * 4 + kind;
    uint64_t word = 0;
    for (; size >= sizeof word; size -= sizeof word, bytes += sizeof word) {
        memcpy(&word, bytes, sizeof word);
        hash = hash_join(hash, word);
    }
    for (word = 0; size > 0; size--) {
        word = word << 8 | bytes[size - 1];
    }
    return (uint32_t)hash_join(hash, word) | UINT32_C(1) << 31;
}

static void grow(Store *store) {
    g_autofree Node **slots = store->slots;
    g_autofree uint32_t *hashes = store->hashes;
    uint32_t old_count = store->slot_count;
    store->slot_count *= 2;
    store->slots = g_new0(Node *, store->slot_count);
    store->hashes = g_new0(uint32_t, store->slot_count);
    uint32_t mask = store->slot_count - 1;
    for (uint32_t old = 0; old < old_count; old++) {
        if (hashes[old] != 0) {
            uint32_t slot = hashes[old] & mask;
            while (store->hashes[slot] != 0) {
                slot = (slot + 1) & mask;
            }
            store->hashes[slot] = hashes[old];
            store->slots[slot] = slots[old];
        }
    }
}

static void measure(Node *node) {
    LandSize size = {0, 0};
    if (node->kind == NODE_LAND) {
        size = land_measure((const uint8_t *)node->key, node->key_size);
    }
    for (int i = 0; node->kind != NODE_LAND && i < node_member_count(node); i++) {
        const Node *member = node->key[i];
        g_assert(member != NULL);
        if (node->kind == NODE_SUM) {
            size.lives += member->lives;
            size.moves = MIN(size.moves + member->moves, MOST_MOVES);
        } else {
            size.lives = MAX(size.lives, MAX(member->lives, 1) + 1);
            size.moves++;
        }
    }
    node->lives = (int16_t)size.lives;
    node->moves = size.moves;
}

static Node *intern(Store *store, StoredKind kind, const void *key, size_t size) {
    uint32_t hash = hash_key(kind, key, size);
    uint32_t mask = store->slot_count - 1;
    uint32_t slot = hash & mask;
    for (; store->hashes[slot] != 0; slot = (slot + 1) & mask) {
        Node *node = store->hashes[slot] == hash ? store->slots[slot] : NULL;
        if (node && node->kind == kind && (size_t)node->key_size == size &&
            memcmp(node->key, key, size) == 0) {
            return node;
        }
    }
    Node *node = store_allocate(store, sizeof(Node) + size);
    *node = (Node){.serial = store->node_count++,
                   .key_size = (int32_t)size,
                   .losing_heap = NO_HEAP,
                   .kind = (uint8_t)kind};
    memcpy(node->key, key, size);
    measure(node);
    store->hashes[slot] = hash;
    store->slots[slot] = node;
    if (is_crowded(store->node_count, store->slot_count)) {
        grow(store);
    }
    return node;
}

Node *store_land(Store *store, const uint8_t *key, int size) {
    return intern(store, NODE_LAND, key, (size_t)size);
}

Node *store_sum(Store *store, Node **parts, int count) {
    if (count == 1) {
        return parts[0];
    }
    nodes_sort(parts, count);
    return intern(store, NODE_SUM, parts, (size_t)count * sizeof(Node *));
}

Node *store_tree(Store *store, Node *const *options, int count) {
    return intern(store, count > 0 ? NODE_TREE : NODE_SUM, options, (size_t)count * sizeof(Node *));
}

static bool has_proof(const Node *node) {
    return node->winning_heaps != 0 || node->losing_heap != NO_HEAP;
}

/* Copies a node and what is proved of it. Its `form` then points to the copy. */
static Node *move_node(Store *to, Node *node) {
    if (node->form) {
        return node->form;
    }
    if (node->kind != NODE_LAND) {
        for (int i = 0; i < node_member_count(node); i++) {
            node->key[i] = move_node(to, node->key[i]);
        }
        nodes_sort(node->key, node_member_count(node));
    }
    Node *copy = intern(to, node->kind, node->key, (size_t)node->key_size);
    copy->winning_heaps = node->winning_heaps;
    copy->losing_heap = node->losing_heap;
    copy->genus = node->genus;
    for (const ProofAttempt *attempt = node->attempts; attempt; attempt = attempt->next) {
        ProofAttempt *kept = store_allocate(to, sizeof(ProofAttempt));
        *kept = (ProofAttempt){copy->attempts, attempt->effort, attempt->heap};
        copy->attempts = kept;
    }
    node->form = copy;
    return copy;
}

int64_t store_compact(Store *store) {
    /* The table is no longer needed as one, and its order depends on addresses. */
    uint32_t count = 0;
    for (uint32_t slot = 0; slot < store->slot_count; slot++) {
        Node *node = store->slots[slot];
        if (node) {
            node->form = NULL;
        }
        if (node && (node->attempts || has_proof(node))) {
            store->slots[count++] = node;
        }
    }
    nodes_sort(store->slots, (int)count);
    Store *kept = store_new();
    int64_t proofs = 0;
    for (uint32_t i = 0; i < count; i++) {
        proofs += has_proof(move_node(kept, store->slots[i]));
    }
    Store old = *store;
    *store = *kept;
    *kept = old;
    store_free(kept);
    return proofs;
}
