/* How well two lists of numbers go together. Start with {0}, and add each pair. */
#pragma once

#include <math.h>

typedef struct {
    double count, sums[2], squares[2], products;
} Correlation;

static inline void correlation_add(Correlation *so_far, double one, double other) {
    so_far->count++;
    so_far->sums[0] += one;
    so_far->sums[1] += other;
    so_far->squares[0] += one * one;
    so_far->squares[1] += other * other;
    so_far->products += one * other;
}

/* From -1 to 1. */
static inline double correlation_of(const Correlation *all) {
    const double n = all->count, *sums = all->sums;
    const double spreads =
        (n * all->squares[0] - sums[0] * sums[0]) * (n * all->squares[1] - sums[1] * sums[1]);
    return (n * all->products - sums[0] * sums[1]) / sqrt(fmax(spreads, 1));
}
