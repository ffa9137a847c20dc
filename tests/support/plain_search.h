/* Sprouts solved the slow way, over the engine's own moves and with no theory, as a check on the
 * solver. It remembers numbered pictures only, so it suits about eight lives. */
#pragma once

#include "games/sprouts/sprouts.h"

typedef struct {
    int nimber;
    bool wins_misere; /* for the player to move */
    uint64_t tree;    /* a digest of the whole game tree */
} PlainValue;

typedef struct PlainSearch PlainSearch;

PlainSearch *plain_search_new(void);
void plain_search_free(PlainSearch *search);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(PlainSearch, plain_search_free)

/* Both leave the game as they found it. */
PlainValue plain_search_value(PlainSearch *search, Game *game);

/* Under the game's own rules. This stops at the first winning move, so it is much the quicker. */
Player plain_search_winner(PlainSearch *search, Game *game);
