/* A slide is set small, in the type and line weights of a sheet, and then enlarged whole. */
#pragma once

#include "print/lesson/reading.h"

#define SLIDE_ZOOM 2.5
/* 13⅓ by 7½ inches, once enlarged. */
#define SLIDE_WIDTH_MM (25.4 * 40 / 3 / SLIDE_ZOOM)
#define SLIDE_HEIGHT_MM (25.4 * 7.5 / SLIDE_ZOOM)
#define SLIDE_MARGIN_MM 6.0

/* The dark ground of a title, and the gold beside it; black and white in one ink. */
Colour slide_ground(bool mono);
Colour slide_gold(bool mono);

/* Enlarges a slide and adds it. With a title, it is bookmarked. */
void deck_add(Pages *deck, Scene *slide, const char *title);
