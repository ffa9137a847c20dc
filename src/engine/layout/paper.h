/* Sketches on squared paper: beads at whole numbers from 0 up, and every link level or upright. */
#pragma once

#include "engine/layout/sketch.h"

/* Slides the lines together, across and down by turns, with none passing through another. */
void paper_compact(Sketch *paper);

/* The columns and rows in use. */
Vec paper_size(const Sketch *paper);
