#include "scan/inks.h"

/* The paper's shade is judged in blocks of this many pixels each way, which evens out noise. */
enum { BLOCK = 4 };

static Plane *block_means(const Pixmap *pixmap, int channel) {
    Plane *means = plane_new(pixmap->width / BLOCK, pixmap->height / BLOCK);
    for (int y = 0; y < means->height; y++) {
        for (int x = 0; x < means->width; x++) {
            int sum = 0;
            for (int row = 0; row < BLOCK; row++) {
                const uint8_t *from =
                    pixmap->rgb + pixmap_offset(pixmap, x * BLOCK, y * BLOCK + row) + channel;
                sum += from[0] + from[3] + from[6] + from[9];
            }
            means->values[y * means->width + x] = (uint8_t)(sum / (BLOCK * BLOCK));
        }
    }
    return means;
}

static void divide_by_paper(const Pixmap *pixmap, int channel, const Plane *paper, Pixmap *flat) {
    enum { DARKEST_PAPER = 24 };
    g_autofree float *gains = g_new0(float, (size_t)paper->width + 2);
    for (int y = 0; y < pixmap->height; y++) {
        const double row = CLAMP((y + 0.5) / BLOCK - 0.5, 0, paper->height - 1.001);
        const uint8_t *above = paper->values + (ptrdiff_t)row * paper->width;
        const float down = (float)(row - (int)row);
        for (int x = 0; x < paper->width + 2; x++) {
            const uint8_t *at = above + CLAMP(x - 1, 0, paper->width - 1);
            const float shade = (float)at[0] + down * (float)(at[paper->width] - at[0]);
            gains[x] = 255 / MAX(shade, DARKEST_PAPER);
        }
        const size_t start = pixmap_offset(pixmap, 0, y) + (size_t)channel;
        const uint8_t *from = pixmap->rgb + start;
        uint8_t *to = flat->rgb + start;
        for (int x = 0, width = pixmap->width, last = paper->width; x < width; x++) {
            const int block = MIN((x + BLOCK / 2) / BLOCK, last);
            const float across = ((float)((x + BLOCK / 2) % BLOCK) + 0.5F) / BLOCK;
            const float gain = gains[block] + across * (gains[block + 1] - gains[block]);
            const int value = (int)((float)from[(ptrdiff_t)3 * x] * gain);
            to[(ptrdiff_t)3 * x] = (uint8_t)MIN(value, 255);
        }
    }
}

Pixmap *inks_flatten(const Pixmap *pixmap, int reach) {
    Pixmap *flat = pixmap_new(pixmap->width, pixmap->height);
    for (int channel = 0; channel < 3; channel++) {
        g_autoptr(Plane) means = block_means(pixmap, channel);
        g_autoptr(Plane) closed = plane_close(means, MAX(1, reach / BLOCK));
        g_autoptr(Plane) paper = plane_blur(closed, 1);
        divide_by_paper(pixmap, channel, paper, flat);
    }
    return flat;
}

/* Mostly brightness, which a JPEG keeps sharp; the rest lets a pale, bright pen count. */
Plane *inks_darkness(const Pixmap *flat) {
    Plane *darkness = plane_new(flat->width, flat->height);
    const uint8_t *rgb = flat->rgb;
    for (size_t i = 0, size = plane_size(darkness); i < size; i++, rgb += 3) {
        const int least = MIN(rgb[0], MIN(rgb[1], rgb[2]));
        darkness->values[i] = (uint8_t)(255 - (4 * rgb[0] + 7 * rgb[1] + rgb[2] + 4 * least) / 16);
    }
    return darkness;
}

Plane *inks_mask(const Plane *darkness, int least, int reach) {
    Plane *mask = plane_dilate(darkness, reach);
    for (size_t i = 0, size = plane_size(mask); i < size; i++) {
        const int value = darkness->values[i];
        mask->values[i] = value > least && 100 * value > 56 * mask->values[i];
    }
    return mask;
}

void inks_sample(InkSample *sample, const Pixmap *flat, Vec at) {
    const int x = (int)(at.x + 0.5), y = (int)(at.y + 0.5);
    if (x >= 0 && y >= 0 && x < flat->width && y < flat->height) {
        for (size_t channel = 0; channel < 3; channel++) {
            sample->taken[channel] += 255 - flat->rgb[pixmap_offset(flat, x, y) + channel];
        }
    }
}

void inks_add(InkSample *sample, InkSample more) {
    for (int channel = 0; channel < 3; channel++) {
        sample->taken[channel] += more.taken[channel];
    }
}

Vec inks_hue(InkSample sample) {
    const double *taken = sample.taken;
    const double total = taken[0] + taken[1] + taken[2] + 1e-9;
    return (Vec){(taken[1] - taken[0]) / total,
                 (taken[0] + taken[1] - 2 * taken[2]) / total / sqrt(3)};
}
