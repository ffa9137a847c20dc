/* Keeps a web's beads evenly spaced as its lines grow and shrink. Nothing is made to cross. */
#pragma once

#include "engine/layout/web.h"

/* Splits long links. With `thin`, which needs a survey, also drops crowded beads. */
void restring_evenly(Web *web, bool thin);

/* Slides each vertex that has just two edges a bead towards the middle of its curve. */
void restring_centre_vertices(Web *web);
