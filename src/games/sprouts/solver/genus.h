/* Conway's theory of tame games, which settles most misère endgames with no search. */
#pragma once

#include "games/sprouts/solver/store.h"

/* Each is wild unless all the given games are tame. */
Genus genus_of_options(Node *const *options, int count);
Genus genus_of_sum(Node *const *parts, int count);

/* Whether the player to move wins a tame game in misère play. */
bool genus_wins(Genus genus);
