/* How games of Sprouts end: the part each spot plays at the finish, and the shortest and longest
 * games. */
#pragma once

#include "games/sprouts/sprouts.h"

/* Every spot of a finished game is of exactly one kind. */
typedef struct {
    VertexSet survivors; /* still alive */
    VertexSet guards;    /* the two dead spots nearest to each survivor */
    VertexSet pharisees; /* the other dead spots */
    int survivor_count, guard_count, pharisee_count;
} SproutsCensus;

/* Counted on the map. The game must be over. */
SproutsCensus sprouts_census(const Game *game);

/* The bounds on the length of a finished game. */
static inline int sprouts_fewest_moves(int spots) {
    return 2 * spots;
}

static inline int sprouts_most_moves(int spots) {
    return SPOT_LIVES * spots - 1;
}

/* A finished game of any length within those bounds, and at each. The caller frees them. */
Game *sprouts_game_lasting(const RuleSet *rules, int moves);
Game *sprouts_shortest_game(const RuleSet *rules);
Game *sprouts_longest_game(const RuleSet *rules);
