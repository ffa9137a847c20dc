/* The most pairs that a graph allows, by Edmonds's blossom method. */
#pragma once

#include <stdbool.h>

enum { UNMATCHED = -1 };

/* Borrows its arrays. */
typedef struct {
    int count;
    const bool *may_pair; /* count by count, symmetric, and false on the diagonal */
    const bool *is_taken; /* vertices to leave out */
    int *mate;            /* or UNMATCHED */
} Matching;

/* Finds a mate for `root`, if it needs one and others can change partners to make room. Whoever had
 * a mate still has one. Trying each vertex once gives the most pairs possible. */
bool matching_grow(const Matching *matching, int root);
