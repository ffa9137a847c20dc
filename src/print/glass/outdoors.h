/* What stands behind a window: the sun, the sky and a line of trees, all out of focus. */
#pragma once

#include "engine/geometry/vec.h"
#include "print/glass/theme.h"

#include <stdint.h>

typedef struct Outdoors Outdoors;

/* The caller frees it with g_free. */
Outdoors *outdoors_new(const Theme *theme, Vec sun, uint32_t seed);

/* What the light from a place adds to the tone of glass, or takes from it. */
double outdoors_light(const Outdoors *outdoors, Vec at);
