/* One byte for each pixel of a picture: how dark it is, or whether it is ink. Every function that
 * returns a plane makes a new one. */
#pragma once

#include "press/scene/scene.h"
#include "scan/pixmap.h"

typedef struct {
    int width, height;
    uint8_t values[]; /* row by row; a mask has 0 and 1 */
} Plane;

/* All 0. Free with g_free. */
Plane *plane_new(int width, int height);
Plane *plane_copy(const Plane *plane);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Plane, g_free)

static inline size_t plane_size(const Plane *plane) {
    return (size_t)plane->width * (size_t)plane->height;
}

static inline bool plane_holds(const Plane *plane, int x, int y) {
    return x >= 0 && y >= 0 && x < plane->width && y < plane->height;
}

/* Beyond the edge, reading gives 0 and writing does nothing. */
static inline int plane_at(const Plane *plane, int x, int y) {
    return plane_holds(plane, x, y) ? plane->values[y * plane->width + x] : 0;
}

static inline void plane_set(Plane *plane, int x, int y, int value) {
    if (plane_holds(plane, x, y)) {
        plane->values[y * plane->width + x] = (uint8_t)value;
    }
}

/* At the nearest pixel. */
static inline int plane_near(const Plane *plane, Vec at) {
    return plane_at(plane, (int)(at.x + 1.5) - 1, (int)(at.y + 1.5) - 1);
}

/* Between pixels. */
static inline double plane_sample(const Plane *plane, Vec at) {
    if (!(at.x >= 0 && at.y >= 0 && at.x < plane->width - 1 && at.y < plane->height - 1)) {
        return 0;
    }
    const int x = (int)at.x, y = (int)at.y;
    const uint8_t *above = &plane->values[y * plane->width + x], *below = above + plane->width;
    const double top = above[0] + (at.x - x) * (above[1] - above[0]);
    const double bottom = below[0] + (at.x - x) * (below[1] - below[0]);
    return top + (at.y - y) * (bottom - top);
}

void plane_fill_disc(Plane *plane, Vec centre, double radius, int value);

/* These work in a square that goes `reach` pixels each way. The first gives its mean, the second
 * its highest value, and the third fills every hollow that the square does not fit into. */
Plane *plane_blur(const Plane *plane, int reach);
Plane *plane_dilate(const Plane *plane, int reach);
Plane *plane_close(const Plane *plane, int reach);

/* Roughly the median in such a square, which changes smoothly. */
Plane *plane_median(const Plane *plane, int reach);

/* How dark a scene is, at so many pixels to the millimetre. */
Plane *plane_of_scene(const Scene *scene, double px_per_mm);

/* A mask's lines, one pixel wide. */
Plane *plane_thin(const Plane *mask);

/* How far each pixel of a mask is from the nearest that is 0, in thirds of a pixel. */
enum { DEPTH_PER_PIXEL = 3 };
Plane *plane_depth(const Plane *mask);

/* One connected part of a mask. */
typedef struct {
    int x, y; /* of the top left corner */
    Plane *mask;
} Blot;

/* An array of Blot that frees its elements: those at least `least_side` pixels wide and high. */
GArray *plane_blots(const Plane *mask, int least_side);

/* Those that fit in a square, counting as connected only the pixels that share a side. */
GArray *plane_blots_within(const Plane *mask, int most_side);
