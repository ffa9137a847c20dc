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

/* What each byte in a row of the picture is multiplied by, level with the middle of some blocks. */
static void spread_gains(Plane *const papers[3], int row, int width, float *gains) {
    enum { DARKEST_PAPER = 24 };
    for (int channel = 0; channel < 3; channel++) {
        const Plane *paper = papers[channel];
        const int y = CLAMP(row, 0, paper->height - 1);
        float left = 255.0F / (float)MAX(plane_at(paper, 0, y), DARKEST_PAPER);
        for (int block = 0, x = -BLOCK / 2; x < width; block++) {
            const int shade = plane_at(paper, MIN(block, paper->width - 1), y);
            const float right = 255.0F / (float)MAX(shade, DARKEST_PAPER);
            for (int step = 0; step < BLOCK && x < width; step++, x++) {
                gains[3 * MAX(x, 0) + channel] =
                    left + ((float)step + 0.5F) / BLOCK * (right - left);
            }
            left = right;
        }
    }
}

static void brighten_row(const uint8_t *restrict from, const float *above, const float *below,
                         float down, int bytes, uint8_t *restrict to) {
    for (int i = 0; i < bytes; i++) {
        const int value = (int)((float)from[i] * (above[i] + down * (below[i] - above[i])));
        to[i] = (uint8_t)MIN(value, 255);
    }
}

static Plane *paper_shade(const Pixmap *pixmap, int channel, int reach) {
    g_autoptr(Plane) means = block_means(pixmap, channel);
    g_autoptr(Plane) closed = plane_close(means, MAX(1, reach / BLOCK));
    return plane_blur(closed, 1);
}

Pixmap *inks_flatten(const Pixmap *pixmap, int reach) {
    g_autoptr(Plane) red = paper_shade(pixmap, 0, reach);
    g_autoptr(Plane) green = paper_shade(pixmap, 1, reach);
    g_autoptr(Plane) blue = paper_shade(pixmap, 2, reach);
    Plane *const papers[] = {red, green, blue};
    Pixmap *flat = pixmap_new(pixmap->width, pixmap->height);
    const int bytes = 3 * pixmap->width;
    g_autofree float *both = g_new0(float, 2 * (size_t)bytes);
    float *const gains[] = {both, both + bytes};
    spread_gains(papers, 0, pixmap->width, gains[1]);
    for (int row = 0, y = -BLOCK / 2; y < pixmap->height; row++) {
        spread_gains(papers, row, pixmap->width, gains[row % 2]);
        for (int step = 0; step < BLOCK && y < pixmap->height; step++, y++) {
            const size_t start = pixmap_offset(pixmap, 0, MAX(y, 0));
            brighten_row(pixmap->rgb + start, gains[!(row % 2)], gains[row % 2],
                         ((float)step + 0.5F) / BLOCK, bytes, flat->rgb + start);
        }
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
