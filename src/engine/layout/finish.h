/* From a sketch to a drawing on the record grid. */
#pragma once

#include "engine/drawing/drawing.h"
#include "engine/layout/web.h"

/* How far a line may stray from its curve, in units: 0.05 mm on a poster a metre wide. */
#define FINISH_FLATNESS 0.005

/* Each returns NULL unless its drawing is a true picture of the map, inside the disc. */

/* Smooth curves through the beads; or, where those would touch, curves as smooth as there is room
 * for. The web must be surveyed. */
Drawing *finish_smoothly(Web *web);

/* Straight from bead to bead. */
Drawing *finish_plainly(const Sketch *sketch);
