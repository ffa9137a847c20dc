/* Seeded unevenness, for glass, lead and the view behind them. Features are about one unit across.
 */
#pragma once

#include "engine/geometry/vec.h"

#include <stdint.h>

/* Added to a place so that a cast rounds it down. */
enum { NOISE_ORIGIN = 4096 };

/* Each part from -1 to 1. */
static inline Vec lattice_vector(uint32_t seed, int x, int y) {
    uint32_t bits = seed + (uint32_t)x * 0x9e3779b1U + (uint32_t)y * 0x85ebca77U;
    bits = (bits ^ (bits >> 15)) * 0x2c1b3c6dU;
    bits = (bits ^ (bits >> 13)) * 0x297a2d39U;
    return (Vec){(bits >> 24) * (1 / 127.5) - 1, ((bits >> 16) & 0xff) * (1 / 127.5) - 1};
}

/* Perlin's gradient noise: smooth, and from about -1 to 1. */
static inline double noise(uint32_t seed, double x, double y) {
    int column = (int)(x + NOISE_ORIGIN), row = (int)(y + NOISE_ORIGIN);
    double dx = x + NOISE_ORIGIN - column, dy = y + NOISE_ORIGIN - row;
    double across = dx * dx * (3 - 2 * dx), down = dy * dy * (3 - 2 * dy);
    double top = vec_dot(lattice_vector(seed, column, row), (Vec){dx, dy}) * (1 - across) +
                 vec_dot(lattice_vector(seed, column + 1, row), (Vec){dx - 1, dy}) * across;
    double bottom =
        vec_dot(lattice_vector(seed, column, row + 1), (Vec){dx, dy - 1}) * (1 - across) +
        vec_dot(lattice_vector(seed, column + 1, row + 1), (Vec){dx - 1, dy - 1}) * across;
    return 2 * (top + (bottom - top) * down);
}

/* The slope of a surface beaten all over into dimples, with soft ridges between them. */
static inline Vec dimple_slope(uint32_t seed, double x, double y) {
    int column = (int)(x + NOISE_ORIGIN + 0.5), row = (int)(y + NOISE_ORIGIN + 0.5);
    Vec at = {x + NOISE_ORIGIN - column, y + NOISE_ORIGIN - row}, sum = {0, 0};
    double total = 1e-12;
    for (int down = -1; down <= 1; down++) {
        for (int across = -1; across <= 1; across++) {
            Vec blow = lattice_vector(seed, column + across, row + down);
            Vec out = vec_minus(at, vec_step((Vec){across, down}, blow, 0.42));
            double weight = positive_part(1 - 0.6 * vec_dot(out, out));
            weight *= weight;
            weight *= weight;
            weight *= weight * weight;
            sum = vec_step(sum, out, weight);
            total += weight;
        }
    }
    return vec_scale(sum, 2.5 / total);
}
