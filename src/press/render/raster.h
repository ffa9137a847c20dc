/* A scene as rows of pixels, for the formats that store them and for comparing with photos. */
#pragma once

#include "press/render/render.h"

#include <stdint.h>

typedef struct {
    int width, height;
    int samples; /* bytes in a pixel: red, green, blue, and alpha when it is transparent */
} RasterSize;

RasterSize raster_size(const Scene *scene, const RenderOptions *options);

/* Takes the next row, from the top. False ends the drawing. */
typedef bool (*RowTaker)(const uint8_t *row, void *context);

/* Draws bands of rows on any thread, so that a poster needs little memory, and hands them over in
 * order. False when memory ran out or the taker gave up. */
bool raster_draw(const Scene *scene, const RenderOptions *options, RowTaker take, void *context);

/* The problem for a picture that could not be drawn or encoded. Returns false. */
bool raster_refuse(Problem *problem);
