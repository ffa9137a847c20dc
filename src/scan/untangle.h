/* Lines that run together on paper cross back and forth when they are traced. */
#pragma once

#include "engine/geometry/polyline.h"

/* Parts an array of Polyline, so that they meet only at their ends. Each keeps its first point.
 * Lines with the same first point may have exchanged their last; so have any two that truly cross.
 */
void untangle_lines(GArray *lines);
