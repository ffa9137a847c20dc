/* A picture made of pixels, such as a school's badge. It never changes, and holds nothing of its
 * file but the pixels: no place, date or camera. */
#pragma once

#include "base/problem.h"

enum { BITMAP_MOST_BYTES = 32 << 20 };

typedef struct {
    int width, height;
    guint32 *pixels; /* row by row: 0xAARRGGBB, premultiplied */
    bool is_photo;   /* it was a JPEG, and is best stored as one */
    char *digest;    /* the same for the same pixels */
} Bitmap;

/* A PNG or JPEG, turned upright and shrunk to `most_side_px`. `name` is for messages. */
Bitmap *bitmap_decode(const char *name, GBytes *bytes, int most_side_px, Problem *problem);

/* The bytes of a picture's file. Reading stops just past the limit, for bitmap_decode to refuse. */
GBytes *bitmap_file_bytes(const char *path, Problem *problem);

/* A photo, from red, green and blue for each pixel. */
Bitmap *bitmap_of_rgb(const guint8 *rgb, int width, int height);

/* A copy for black ink. */
Bitmap *bitmap_in_grey(const Bitmap *bitmap);

/* A new JPEG if it is a photo, and otherwise a PNG. */
GBytes *bitmap_encode(const Bitmap *bitmap);

/* Red, green, blue and alpha for each pixel, not premultiplied. The caller frees them. */
guint8 *bitmap_samples(const Bitmap *bitmap);

Bitmap *bitmap_ref(Bitmap *bitmap);
void bitmap_unref(Bitmap *bitmap);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Bitmap, bitmap_unref)
