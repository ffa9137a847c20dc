/* From squared paper to the round window. */
#pragma once

#include "base/random.h"
#include "engine/layout/sketch.h"

/* The same picture, bent into the disc; or coiled in it, when the paper is a long strip. */
Sketch *bend_paper(const Sketch *paper, Random *random);
