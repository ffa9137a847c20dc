/* The largest circle that fits in a region. */
#pragma once

#include "engine/drawing/drawing.h"
#include "engine/layout/disc.h"

/* Its radius in board units, a little low, and never more than `enough`. Not for the outside. */
double pocket_radius(const Drawing *drawing, const PlanarMap *map, FaceId face, double enough);
