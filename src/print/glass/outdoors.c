#include "print/glass/outdoors.h"

#include "print/glass/frame.h"
#include "print/glass/noise.h"

/* One sample to a unit, and room for glass to bend the sight well beyond the border. */
enum { SAMPLES_ACROSS = 150 };

struct Outdoors {
    float light[SAMPLES_ACROSS][SAMPLES_ACROSS];
};

static double sunlight(Vec sun, Vec at) {
    Vec apart = vec_minus(at, sun);
    double squared = vec_dot(apart, apart);
    return 0.55 / (1 + squared / (60 * 60)) + 0.45 * exp(-squared / (25 * 25));
}

/* From 0 in open sky to 1 in thick leaves. The trees stand tallest away from the sun. */
static double leafiness(uint32_t seed, Vec sun, Vec at) {
    double skyline = 14 + 14 * noise(seed, at.x / 38, 0.5) - 0.36 * fabs(at.x - sun.x);
    double boughs = 0.6 * noise(seed + 1, at.x / 15, at.y / 12) +
                    0.8 * noise(seed + 2, at.x / 6.5, at.y / 5.5) +
                    0.55 * noise(seed + 3, at.x / 3.3, at.y / 3.3);
    return ease(-0.3, 0.42, CLAMP((at.y - skyline) / 22, -0.7, 0.17) + 0.75 * boughs);
}

/* From 0 in blue sky to 1 in the white of a cloud. */
static double sunlit_cloud(uint32_t seed, Vec at) {
    return ease(-0.3, 0.85,
                0.8 * noise(seed + 4, at.x / 15, at.y / 11) +
                    0.6 * noise(seed + 5, at.x / 6.5, at.y / 5.5));
}

Outdoors *outdoors_new(const Theme *theme, Vec sun, uint32_t seed) {
    Outdoors *outdoors = g_new(Outdoors, 1);
    for (int row = 0; row < SAMPLES_ACROSS; row++) {
        for (int column = 0; column < SAMPLES_ACROSS; column++) {
            Vec at = {column - SAMPLES_ACROSS / 2.0, row - SAMPLES_ACROSS / 2.0};
            double leaves = leafiness(seed, sun, at), sunshine = sunlight(sun, at);
            double view = 0.02 - 0.15 * leaves +
                          sunlit_cloud(seed, at) * (0.24 + 0.24 * sunshine) * (1 - 0.6 * leaves);
            outdoors->light[row][column] =
                (float)(theme->light.strength * 0.55 * (sunshine - 0.46) +
                        theme->light.view * view);
        }
    }
    return outdoors;
}

double outdoors_light(const Outdoors *outdoors, Vec at) {
    double x = CLAMP(at.x + SAMPLES_ACROSS / 2.0, 0, SAMPLES_ACROSS - 2);
    double y = CLAMP(at.y + SAMPLES_ACROSS / 2.0, 0, SAMPLES_ACROSS - 2);
    int column = (int)x, row = (int)y;
    const float *above = &outdoors->light[row][column], *below = &outdoors->light[row + 1][column];
    double top = above[0] + (above[1] - above[0]) * (x - column);
    double bottom = below[0] + (below[1] - below[0]) * (x - column);
    return top + (bottom - top) * (y - row);
}
