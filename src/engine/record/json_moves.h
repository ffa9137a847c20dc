/* Reads the moves of a drawn record. */
#pragma once

#include "engine/record/json_values.h"

/* The transcript has its rules. Reading stops at the first fault, which ends up in the transcript.
 */
void json_moves_read(const JsonStep *moves);

/* "resign": true or "end": true may also stand beside the list of moves, and then comes after them.
 */
bool json_is_ending(const JsonStep *member);
void json_ending_read(const JsonStep *game);
