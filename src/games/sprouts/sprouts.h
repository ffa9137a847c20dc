/* The rules of Sprouts. Spot 1 is vertex 0. A move adds two edges: from its first end to the new
 * spot, and from there to its second end. */
#pragma once

#include "engine/game/game.h"

enum { SPOT_LIVES = 3 };

/* An exact move. A loop gives the same corner twice; on a spot that already has a line, it is
 * walked with that line on its right. */
typedef struct {
    Corner from, to;
    /* When the line closes a region: the region's other boundaries that have a spot in this set end
     * up on the left, walking from `from` to `to`, and the rest on the right. */
    VertexSet left;
} SproutsMove;

Game *sprouts_new(const RuleSet *rules);

/* A refused move leaves the game as it was. */
bool sprouts_play(Game *game, const SproutsMove *move, Problem *problem);

/* The same unchecked, for two corners of one region. It minds no lives. */
void sprouts_place(Game *game, const SproutsMove *move);

/* Whether both spots exist and have the lives for a line between them. */
bool sprouts_check_ends(const Game *game, VertexId from, VertexId to, Problem *problem);

/* The two halves of that check, for a reader that counts lives without a map. */
bool sprouts_check_spot(int spot_count, VertexId spot, Problem *problem);
bool sprouts_check_lives(VertexId from, int from_lives, VertexId to, int to_lives,
                         Problem *problem);

/* Writes the corners where a spot can take a line, and returns how many. A spot with two lines has
 * two: first `a`, which runs clockwise from its older line to its newer, and then `b`. */
int sprouts_open_corners(const Game *game, VertexId spot, Corner corners[2]);

/* The move with this index, ready to play on game_after(game, index). */
SproutsMove sprouts_move_made(const Game *game, int index);
SproutsMove sprouts_last_move(const Game *game);

static inline int sprouts_spot_lives(const Game *game, VertexId spot) {
    return SPOT_LIVES - planar_degree(game->map, spot);
}

int sprouts_lives(const Game *game);
VertexSet sprouts_live_spots(const Game *game);

/* Who wins a game that is over after this many moves. */
Player sprouts_winner_after(const RuleSet *rules, int move_count);

/* The lives of all the spots that a region touches. A move fits when there are two or more. */
int sprouts_region_lives(const Game *game, FaceId region);

/* Whether the move's line closes a region, and so has two sides. */
bool sprouts_move_closes(const Game *game, const SproutsMove *move);

/* Whether a line may join two open corners. */
bool sprouts_may_join(const Game *game, Corner from, Corner to);

/* One SproutsMove for each pair of corners that a line may join, with nothing on the left. */
GArray *sprouts_open_lines(const Game *game);

/* The boundaries that a closing line leaves free to go on either side, as planar_boundaries gives
 * them. Returns 0 for a line that closes nothing. `boundaries` has room for MAX_START_SPOTS. */
int sprouts_free_boundaries(const Game *game, const SproutsMove *move, Corner *boundaries);

/* Every legal SproutsMove. The count doubles with each free boundary, so this is for small games:
 * it returns NULL rather than list more than `most`. */
GArray *sprouts_legal_moves(const Game *game, int most);
