/* Where a trace needs a node although it has no fork. A line may run on into a number, or into
 * another line, just where it should have met its dot; or stop short of a spot too small to see. */
#pragma once

#include "games/sprouts/look/scan/page.h"
#include "scan/skeleton.h"

/* The page's dots, and then the loose ends of its long lines, for cuts_find. */
GArray *cuts_places(const InkedPage *page, const Skeleton *skeleton);

/* An array of int, in order: the steps at which the trace comes nearest to one of those or has a
 * tick, and enough more to open a loop. */
GArray *cuts_find(const InkedPage *page, const GArray *places, const Trace *trace);
