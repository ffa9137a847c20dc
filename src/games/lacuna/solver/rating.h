/* One pass over the moves of a real position, to a given depth. */
#pragma once

#include "games/lacuna/solver/search.h"
#include "games/lacuna/solver/solver.h"

/* The question has its bag filled in. Unknown when the search fails. */
Appraisal rate_position(DrawSearch *search, const Game *game, const AppraisalQuestion *question,
                        int depth);
