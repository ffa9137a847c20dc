/* The one way in for a PNG or JPEG. */
#pragma once

#include "base/problem.h"

#include <gdk-pixbuf/gdk-pixbuf.h>

/* A JPEG is reduced as it is decoded, and a PNG only afterwards. */
enum { JPEG_MOST_MEGAPIXELS = 110, PNG_MOST_MEGAPIXELS = 40 };

typedef enum { PICTURE_UNKNOWN, PICTURE_PNG, PICTURE_JPEG } PictureFormat;

PictureFormat picture_format(const void *start, size_t size);

typedef struct {
    int most_side_px;
    bool by_halves; /* halve it until it fits, which is quicker and keeps fine lines sharper */
} Reduction;

/* Upright, as its EXIF orientation says. Too many pixels are refused before any is decoded. */
GdkPixbuf *picture_decode(GBytes *file, Reduction reduction, Problem *problem);
