/* Writing Sprouts moves in club notation, with our own marks only where it falls short. */
#pragma once

#include "games/sprouts/sprouts.h"

/* The shortest text that, written next, means this move or one that plays just the same, such as
 * its mirror image. The caller frees it. */
char *sprouts_move_text(const Game *game, const SproutsMove *move);

/* The move that sprouts_move_text's text is read as. A game made of these needs the fewest marks.
 */
SproutsMove sprouts_plainest_move(const Game *game, const SproutsMove *move);

/* One text for each move, which together read back as exactly this map. Free with g_strfreev. */
GStrv sprouts_game_texts(const Game *game);
