/* What `solve` prints about one game. Each text ends with a newline, and the caller frees it.
 *
 * A solution with no list of moves is one for which the winner alone was asked. */
#pragma once

#include "engine/record/record.h"
#include "games/sprouts/solver/solver.h"

char *solution_words(const Record *record, const Solution *solution);

/* One line. What is unknown is null, and its key is listed under "unknown". */
char *solution_json(const Record *record, const Solution *solution);
