/* A picture in colour. A pixel's centre is at whole coordinates, from the top left. */
#pragma once

#include "base/problem.h"
#include "engine/geometry/vec.h"

#include <stdint.h>

enum { PHOTO_MAX_BYTES = 100 << 20 };

typedef struct {
    int width, height;
    uint8_t rgb[]; /* row by row */
} Pixmap;

/* White. Free with g_free. */
Pixmap *pixmap_new(int width, int height);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Pixmap, g_free)

static inline size_t pixmap_offset(const Pixmap *pixmap, int x, int y) {
    return 3 * ((size_t)y * (size_t)pixmap->width + (size_t)x);
}

/* Whether a file that starts so is one that pixmap_load reads: a JPEG or a PNG. */
enum { PIXMAP_SIGNATURE_BYTES = 8 };
bool pixmap_can_load(const void *start, size_t size);

/* Upright, as its EXIF orientation says, and halved until it is no more than about 3,000 pixels
 * long. Nothing else of the file is kept. */
Pixmap *pixmap_load(GBytes *file, Problem *problem);
