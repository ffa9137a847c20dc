/* The rules of Lacuna. Anchor A is vertex 0, and the rest follow clockwise. Edge i is the rim from
 * anchor i to the next. A move adds one edge for each strand, from its node, in order of anchor. */
#pragma once

#include "engine/game/game.h"

enum { LACUNA_OUTSIDE = 0 }; /* the face beyond the rim; the regions are all the others */

/* Each move adds a face, and one more for each unit of slack that it spends. */
enum { LACUNA_MAX_FACES = MAX_TOKENS + MAX_ANCHORS };

typedef struct {
    int strand_count;
    VertexId anchors[MAX_ANCHORS]; /* in any order */
    int region_number;             /* the n of "/n", or 0 when not given */
    int drew[2];                   /* the tokens drawn, or 0 where not recorded */
} LacunaMove;

Game *lacuna_new(const RuleSet *rules);

/* A refused move leaves the game as it was. */
bool lacuna_play(Game *game, const LacunaMove *move, Problem *problem);

/* The checks that come before any question of region: anchors, then tokens. */
bool lacuna_check_strands(const Game *game, const LacunaMove *move, Problem *problem);

/* The move with this index, ready to play on game_after(game, index). Its anchors are in order, and
 * it has a region number only where it needs one. */
LacunaMove lacuna_move_made(const Game *game, int index);

/* The same with no region number, which is much less work. */
LacunaMove lacuna_move_strands(const Game *game, int index);

/* Plays a move for a given player in a given region, for a finished sheet and for look-ahead. The
 * region must touch all the anchors. */
void lacuna_place(Game *game, const LacunaMove *move, FaceId region, Player player);

/* Writes the anchors on a region's edge, in order, and returns how many. `anchors` has room for
 * MAX_ANCHORS. */
int lacuna_region_anchors(const Game *game, FaceId region, VertexId *anchors);

/* Writes the regions that touch both anchors, /1 first, and returns how many. `regions` has room
 * for LACUNA_MAX_SHARED. */
enum { LACUNA_MAX_SHARED = MAX_TOKENS + 1 };
int lacuna_shared_regions(const Game *game, VertexId first, VertexId second, FaceId *regions);

/* The same for all the anchors of a move that has passed lacuna_check_strands. */
int lacuna_move_regions(const Game *game, const LacunaMove *move, FaceId *regions);

/* Of two anchors, the one from which the stretch of rim that /n counts from runs clockwise. */
VertexId lacuna_stretch_start(int anchor_count, VertexId first, VertexId second);

/* "the region that touches A and D, between the nodes of moves 1 and 3", for one of several that
 * share two anchors. The caller frees it. */
char *lacuna_region_words(const Game *game, FaceId region);

/* Gives a move the region number, if it needs one, that puts it in this region. */
void lacuna_aim_at(const Game *game, FaceId region, LacunaMove *move);

/* NOBODY for an arc of the rim. */
Player lacuna_edge_owner(const Game *game, EdgeId edge);

/* A region is a Lacuna when all its strands are one player's. Rim arcs are neutral, so the empty
 * circle, which has no strand at all, is nobody's. */
Player lacuna_region_owner(const Game *game, FaceId region);
int lacuna_score(const Game *game, Player player);

/* The tokens not yet spent, whether or not they still fit. */
TokenBag lacuna_tokens_left(const Game *game);

/* Those that some region can still take: what a player draws from. */
TokenBag lacuna_tokens_that_fit(const Game *game);

/* The most anchors that any one region touches: the largest token that fits. */
int lacuna_widest_region(const Game *game);

/* The sum over the regions of the anchors each touches, less two. */
int lacuna_slack(const Game *game);
