/* Private to render/: part of a scene, as pixels. */
#pragma once

#include "press/render/fonts.h"
#include "press/scene/replay.h"

#include <stdint.h>

/* Whole rows of a picture. A pixel is 0xAARRGGBB, with its colour already multiplied by alpha. */
typedef struct {
    uint32_t *pixels;
    int width;
    int top, height;
    int picture_height;
} Band;

/* Draws over what the band holds, with the scene filling the whole picture. False when memory runs
 * out. */
bool raster_draw(const Band *band, const Scene *scene, Fonts *fonts);
