/* How much light comes through each part of each pane. */
#pragma once

#include "print/glass/window.h"

/* Fills in the grain and tone of every cell of the window's field. */
void tone_window(Window *window);
