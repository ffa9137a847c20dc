/* A diagram's commentary on a Sprouts game, from the solver. */
#pragma once

#include "games/sprouts/solver/solver.h"
#include "print/sheets/report.h"

/* One MoveVerdict for each move, within a fixed amount of work. The caller unrefs the array. */
GArray *analysis_verdicts(const Game *game);

/* A few words for under the move's picture. The caller frees them. */
char *analysis_caption(const Report *report, const GArray *verdicts, int index);

/* False when even the last position was too hard. */
bool analysis_judged_any(const GArray *verdicts);

/* Adds a paragraph that says who could win, and which moves threw a win away. */
void analysis_add_summary(const Report *report, const GArray *verdicts);

/* Adds each of the shown moves that threw a win away beside a better one, if there are any. `shown`
 * holds the indexes of moves. */
void analysis_add_better_moves(const Report *report, const GArray *verdicts, const GArray *shown);
