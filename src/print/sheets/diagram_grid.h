/* A diagram's pages of small positions, one for each move, all in the same layout. */
#pragma once

#include "print/sheets/report.h"
#include "print/sheets/sheets.h"

/* Adds the moves whose indexes are in `shown`, starting below what the flow already holds.
 * `verdicts` is from the game's analyst, or NULL. */
bool diagram_add_grid(const Report *report, const GArray *shown, SheetGrid grid,
                      const GArray *verdicts, Problem *problem);
