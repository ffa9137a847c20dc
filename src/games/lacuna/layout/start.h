/* The first sketch of a game of Lacuna. */
#pragma once

#include "engine/layout/sketch.h"

/* As LayoutStyle.start. */
Sketch *lacuna_start_sketch(const Plan *plan, int variant);
