/* Chooses glass so that neighbouring panes differ. */
#pragma once

#include "print/glass/window.h"

/* Glazes each face from its own set, or leaves it when that is NULL. `outside` has first choice and
 * takes the first glass. Neighbours always differ when their set has six glasses or more. */
void choose_glass(Window *window, const GlassSet *const *sets, FaceId outside);
