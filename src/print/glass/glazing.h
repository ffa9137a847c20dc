/* The glass of a window's panes: which it is, and how much light comes through. */
#pragma once

#include "print/glass/window.h"

/* Fills in the panes. An `outside` that is a region has first choice and takes the first glass.
 * Neighbours always differ when their set has six glasses or more. */
void choose_glass(Window *window, FaceId outside);

/* Fills in the grain and tone of every cell of the window's field. */
void tone_window(Window *window);
