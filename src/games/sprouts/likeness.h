/* Digests that say when two readings of one record have come to the same thing. */
#pragma once

#include "games/sprouts/sprouts.h"

/* Working space, for one thread. */
typedef struct Likeness Likeness;

/* The caller frees it with g_free. */
Likeness *likeness_new(void);

/* Equal when the given spots lie in the same order round the same regions, so that moves naming
 * only those spots fare alike. Club notation cannot tell a region from its mirror image; `handed`
 * asks for what our own marks can tell as well. */
uint64_t likeness_of_spots(Likeness *likeness, const Game *game, const VertexSet *spots,
                           bool handed);

/* Equal for positions that differ only by mirror images, dead spots and swaps of like spots. */
uint64_t likeness_of_play(Likeness *likeness, const Game *game);
