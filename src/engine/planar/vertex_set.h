/* A set of vertices, as a plain value. {0} is the empty set. */
#pragma once

#include <stdbool.h>
#include <stdint.h>

typedef int VertexId;

enum { NO_VERTEX = -1, PLANAR_MAX_VERTICES = 1216, VERTEX_SET_WORDS = PLANAR_MAX_VERTICES / 64 };

typedef struct {
    uint64_t bits[VERTEX_SET_WORDS];
} VertexSet;

static inline void vertex_set_add(VertexSet *set, VertexId vertex) {
    set->bits[(unsigned)vertex / 64] |= UINT64_C(1) << ((unsigned)vertex % 64);
}

static inline bool vertex_set_has(const VertexSet *set, VertexId vertex) {
    return (set->bits[(unsigned)vertex / 64] >> ((unsigned)vertex % 64)) & 1;
}

/* The lowest member that is at least `from`, or NO_VERTEX. */
static inline VertexId vertex_set_next(const VertexSet *set, VertexId from) {
    uint64_t wanted = UINT64_MAX << ((unsigned)from % 64);
    for (int word = from / 64; word < VERTEX_SET_WORDS; word++, wanted = UINT64_MAX) {
        if (set->bits[word] & wanted) {
            return word * 64 + __builtin_ctzll(set->bits[word] & wanted);
        }
    }
    return NO_VERTEX;
}

int vertex_set_count(const VertexSet *set);
bool vertex_sets_meet(const VertexSet *first, const VertexSet *second);
void vertex_set_unite(VertexSet *set, const VertexSet *more);
void vertex_set_subtract(VertexSet *set, const VertexSet *unwanted);
