#include "engine/planar/vertex_set.h"

int vertex_set_count(const VertexSet *set) {
    int count = 0;
    for (int word = 0; word < VERTEX_SET_WORDS; word++) {
        count += set->bits[word] ? __builtin_popcountll(set->bits[word]) : 0;
    }
    return count;
}

bool vertex_sets_meet(const VertexSet *first, const VertexSet *second) {
    uint64_t common = 0;
    for (int word = 0; word < VERTEX_SET_WORDS; word++) {
        common |= first->bits[word] & second->bits[word];
    }
    return common != 0;
}

void vertex_set_unite(VertexSet *set, const VertexSet *more) {
    for (int word = 0; word < VERTEX_SET_WORDS; word++) {
        set->bits[word] |= more->bits[word];
    }
}

void vertex_set_subtract(VertexSet *set, const VertexSet *unwanted) {
    for (int word = 0; word < VERTEX_SET_WORDS; word++) {
        set->bits[word] &= ~unwanted->bits[word];
    }
}
