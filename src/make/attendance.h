/* Who is on a club's roster, and who of them plays tonight. */
#pragma once

#include "engine/club/club.h"
#include "make/deliver.h"

/* Makes the request's roster the first members of an empty club, shuffled if it gives a seed. */
bool attendance_enrol(const Run *run, Club *club, Problem *problem);

/* For each member, whether they sit out: those whom ⟦absent⟧ names, and those past the first
 * `enrolled`, who are warned of. NULL on failure. The caller frees it. */
bool *attendance_absences(const Run *run, const Club *club, int enrolled, Problem *problem);
