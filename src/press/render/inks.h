/* Private to render/: screen colours as a press's four inks. */
#pragma once

#include "press/scene/paint.h"

enum { INK_CYAN, INK_MAGENTA, INK_YELLOW, INK_BLACK, INK_COUNT };

/* Each from 0 to 1, and together no more than 3, which coated paper can dry. */
typedef struct {
    double amounts[INK_COUNT];
} Inks;

/* Whether no two of red, green and blue differ by more than `tolerance`. */
bool colour_is_grey(Colour colour, double tolerance);

/* From 0 for black to 1 for white, as the eye weighs red, green and blue. */
double colour_lightness(Colour colour);

/* Black ink alone, as dark as the colour. */
Inks inks_black_only(Colour colour);

/* The mixture that looks most like the colour, on coated paper. */
Inks inks_matching(Colour colour);
