#include "scan/desk.h"

#include <string.h>

/* As logarithms of ratios. A shadow or a lamp changes paper by less than these. */
#define OTHER_HUE 0.45
#define MUCH_DARKER 1.5
#define OTHER_SIDE 0.14

enum { BLOCKS_ALONG = 160 };

typedef struct {
    float light, warmth, green;
} DeskShade;

static const uint8_t *pixel_at(const Pixmap *seen, int x, int y) {
    return seen->rgb +
           pixmap_offset(seen, CLAMP(x, 0, seen->width - 1), CLAMP(y, 0, seen->height - 1));
}

static DeskShade shade_of(const Pixmap *seen, int left, int top, int side) {
    enum { STRIDE = 3, FLOOR = 6 };
    float sums[3] = {0}, count = 0;
    for (int y = top; y < top + side; y += STRIDE) {
        for (int x = left; x < left + side; x += STRIDE) {
            const uint8_t *rgb = pixel_at(seen, x, y);
            for (int channel = 0; channel < 3; channel++) {
                sums[channel] += (float)(rgb[channel] + FLOOR);
            }
            count++;
        }
    }
    return (DeskShade){logf(sums[1] / count), logf(sums[0] / sums[2]),
                       logf(sums[1] * sums[1] / (sums[0] * sums[2])) / 2};
}

static int lighter_first(const void *a, const void *b) {
    const float difference = ((const DeskShade *)b)->light - ((const DeskShade *)a)->light;
    return (difference > 0) - (difference < 0);
}

/* The mean of the lighter part of the picture's middle. */
static DeskShade paper_shade(const DeskShade *shades, int columns, int rows) {
    g_autoptr(GArray) middle = g_array_new(FALSE, FALSE, sizeof(DeskShade));
    for (int y = rows / 4; y <= 3 * rows / 4; y++) {
        g_array_append_vals(middle, &shades[y * columns + columns / 4], (guint)columns / 2 + 1);
    }
    g_array_sort(middle, lighter_first);
    const guint count = middle->len / 3 + 1;
    DeskShade mean = {0};
    for (guint i = 0; i < count; i++) {
        const DeskShade *shade = &g_array_index(middle, DeskShade, i);
        mean.light += shade->light / (float)count;
        mean.warmth += shade->warmth / (float)count;
        mean.green += shade->green / (float)count;
    }
    return mean;
}

/* A mask of the blocks that are not paper and reach the edge. */
static Plane *find_desk(const DeskShade *shades, int columns, int rows) {
    const DeskShade paper = paper_shade(shades, columns, rows);
    g_autoptr(Plane) unlike = plane_new(columns, rows);
    for (int i = 0; i < columns * rows; i++) {
        unlike->values[i] =
            paper.light - shades[i].light > MUCH_DARKER ||
            hypotf(shades[i].warmth - paper.warmth, shades[i].green - paper.green) > OTHER_HUE;
    }
    g_autoptr(GArray) blots = plane_blots(unlike, 1);
    g_autoptr(Plane) desk = plane_new(columns, rows);
    for (guint i = 0; i < blots->len; i++) {
        const Blot *blot = &g_array_index(blots, Blot, i);
        const int width = blot->mask->width, height = blot->mask->height;
        const bool at_edge =
            blot->x == 0 || blot->y == 0 || blot->x + width == columns || blot->y + height == rows;
        for (int k = 0; at_edge && k < width * height; k++) {
            desk->values[(blot->y + k / width) * columns + blot->x + k % width] |=
                blot->mask->values[k];
        }
    }
    g_autoptr(Plane) whole = plane_close(desk, 2);
    return plane_dilate(whole, 1);
}

void desk_clear(const Pixmap *seen, Plane *plane) {
    const int side = MAX(4, MAX(seen->width, seen->height) / BLOCKS_ALONG);
    const int columns = (seen->width + side - 1) / side, rows = (seen->height + side - 1) / side;
    g_autofree DeskShade *shades = g_new0(DeskShade, (gsize)columns * (gsize)rows);
    for (int i = 0; i < columns * rows; i++) {
        shades[i] = shade_of(seen, i % columns * side, i / columns * side, side);
    }
    g_autoptr(Plane) desk = find_desk(shades, columns, rows);
    for (int y = 0; y < plane->height; y++) {
        for (int column = 0; column < columns; column++) {
            if (desk->values[y / side * columns + column]) {
                memset(&plane->values[y * plane->width + column * side], 0,
                       (size_t)MIN(side, plane->width - column * side));
            }
        }
    }
}

/* The lightest a little way out, which looks past a ruled line. */
static double lightness_beside(const Pixmap *seen, Vec at, Vec aside) {
    double lightest = 1;
    for (int step = 2; step <= 4; step++) {
        const Vec place = vec_step(at, aside, step / 3.0);
        const uint8_t *rgb = pixel_at(seen, (int)place.x, (int)place.y);
        lightest = fmax(lightest, rgb[0] + rgb[1] + rgb[2]);
    }
    return lightest;
}

bool desk_sides_match(const Pixmap *seen, Vec at, Vec aside) {
    return fabs(log(lightness_beside(seen, at, aside) /
                    lightness_beside(seen, at, vec_scale(aside, -1)))) < OTHER_SIDE;
}
