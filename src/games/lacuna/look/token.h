/* Lacuna's tension tokens. The caller unrefs each scene. */
#pragma once

#include "press/scene/scene.h"

/* One square token: its value, with that many strands round it. */
Scene *token_figure(int value, double size_mm, bool mono);

/* Each value has a colour of its own, and none is a player's. */
Colour token_colour(int value, bool mono);
