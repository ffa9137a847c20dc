/* Finds what is near what in a web, so that a step need not compare everything. */
#pragma once

#include "engine/layout/web.h"

/* Lists the encounters and fills in the stations, for the web's scale and guard. It shrinks both
 * when the beads are too crowded for them. */
void survey_web(Web *web);

/* For each bead, the least distance in any encounter that it or its links take part in, and to the
 * rim; at most the guard. The caller frees the array. */
double *survey_clearances(Web *web);
