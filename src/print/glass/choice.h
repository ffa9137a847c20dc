/* Chooses glass so that neighbouring panes differ. */
#pragma once

#include "print/glass/window.h"

/* Fills in the panes. An `outside` that is a region has first choice and takes the first glass.
 * Neighbours always differ when their set has six glasses or more. */
void choose_glass(Window *window, FaceId outside);
