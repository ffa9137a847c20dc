/* What a sheet is lying on. */
#pragma once

#include "scan/plane.h"

/* Clears from a plane whatever reaches the picture's edge and is plainly not paper, by its colour,
 * and the paper's own edge beside it. A pale desk stays. */
void desk_clear(const Pixmap *seen, Plane *plane);

/* Whether a place has the same paper to either side, as a pen's line does and an edge does not.
 * `aside` leads to one side. */
bool desk_sides_match(const Pixmap *seen, Vec at, Vec aside);
