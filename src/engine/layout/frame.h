/* Hangs a picture straight in its round window. */
#pragma once

#include "engine/layout/sketch.h"

/* Centres a sketch that has no anchors, and turns its first vertex to the top. */
void frame_sketch(Sketch *sketch);
