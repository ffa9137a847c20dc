/* Which parts of a drawing lie inside which. */
#pragma once

#include "engine/drawing/drawing.h"

/* For a drawing whose lines do not cross: every piece lies in the face that the map gives it. */
bool nesting_check(const Drawing *drawing, const PlanarMap *map, Problem *problem);
