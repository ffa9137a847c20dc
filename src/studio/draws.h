/* The tokens that the studio draws. A turn's draw comes from the secret seed, and once it has been
 * shown it is kept, so that no undo can fish for another. */
#pragma once

#include "studio/kept_game.h"

/* The tokens on the table, smaller first; empty when there is no bag or no turn. A turn that comes
 * round again has its old tokens, but for any whose last copy has been played since. */
Hand draws_hand(const KeptGame *kept, const LiveGame *live);

/* Keeps this turn's draw, unless one is kept already. */
void draws_keep(KeptGame *kept, const LiveGame *live);

/* The tokens in a hand, or JSON's null. */
json_t *hand_json(Hand hand);
