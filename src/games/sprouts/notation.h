/* Writing Sprouts moves in club notation, with our own marks only where it falls short. */
#pragma once

#include "games/sprouts/sprouts.h"
#include "games/sprouts/written.h"

/* The shortest text that, written next, means this move or one that plays just the same, such as
 * its mirror image. The caller frees it. */
char *sprouts_move_text(const Game *game, const SproutsMove *move);

/* The shortest text that means this very move. The caller frees it. */
char *sprouts_exact_move_text(const Game *game, const SproutsMove *move);

/* Whether every best reading of a written move plays just the same as this move. */
bool sprouts_text_means(const Game *game, const WrittenMove *written, const SproutsMove *move);

/* The move that sprouts_move_text's text is read as. A game made of these needs the fewest marks.
 */
SproutsMove sprouts_plainest_move(const Game *game, const SproutsMove *move);

/* One text for each move, which together read back as exactly this map. Free with g_strfreev. */
GStrv sprouts_game_texts(const Game *game);
