/* First sketches: plain, but true by construction, and with no gap that shrinks faster than the
 * game grows. Each `variant` gives a different one, for another try. */
#pragma once

#include "engine/layout/sketch.h"

Sketch *start_sprouts(const Plan *plan, int variant);
Sketch *start_lacuna(const Plan *plan, int variant);
