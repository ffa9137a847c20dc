/* The words under a window: a title, who played in which glass, the result and the date. */
#pragma once

#include "press/scene/scene.h"
#include "print/glass/window.h"

/* Lengths are window units. A caption is wide, to go under the window, or tall, to go beside it. */
typedef struct {
    const char *title; /* NULL for the game's name */
    bool tall;
} CaptionStyle;

Vec caption_size(CaptionStyle style);

/* Paints with the middle of the caption's top edge at the origin. No text leaves its box. */
void paint_caption(Scene *scene, const Window *window, CaptionStyle style);

/* The same facts as one sentence, for people who cannot see the picture. The caller frees it. */
char *caption_description(const Window *window);
