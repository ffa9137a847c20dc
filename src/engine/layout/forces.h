/* The forces that shape a web: taut, springy lines round inflated faces, all keeping apart. */
#pragma once

#include "engine/layout/web.h"

/* Fills in each bead's load. Its stiffness says how fast the force changes as the bead moves, so
 * force over stiffness is a good step. Also lists, as touches, the encounters nearer than `close`.
 */
void forces_load(Web *web, double close);
