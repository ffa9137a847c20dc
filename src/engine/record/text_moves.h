/* Reads the moves and notes in one game's lines of notation. */
#pragma once

#include "engine/record/record_line.h"

/* The transcript has its rules, but for the starting spots when they were not given. Reading stops
 * at the first fault, which ends up in the transcript. */
void text_moves_read(const GPtrArray *lines, bool spots_given, Transcript *transcript);
