/* The first sketch of a game of lines on an open board. */
#pragma once

#include "engine/layout/sketch.h"

/* As LayoutStyle.start. At most four edges may meet at a vertex. */
Sketch *open_start(const Plan *plan, int variant);
