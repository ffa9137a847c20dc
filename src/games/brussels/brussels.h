/* The rules of Brussels Sprouts. Cross 1 is vertex 0. A move adds two edges: from its first end to
 * the new cross, and from there to its second end. A free arm is no edge: it lies in a corner. */
#pragma once

#include "engine/game/game.h"

enum { MAX_START_CROSSES = 100 };

/* Clockwise. A new cross has `a` towards its line's first end, and so `b` on the left. */
typedef enum { ARM_A, ARM_B, ARM_C, ARM_D, ARM_COUNT } ArmLetter;

typedef struct {
    VertexId cross;
    ArmLetter letter;
} CrossArm;

typedef struct {
    CrossArm from, to;
    /* When the line closes a region: the region's other pieces that have a cross in this set end up
     * on the left, walking from `from` to `to`, and the rest on the right. */
    VertexSet left;
} BrusselsMove;

Game *brussels_new(const RuleSet *rules);

/* A refused move leaves the game as it was. */
bool brussels_play(Game *game, const BrusselsMove *move, Problem *problem);

/* Whether both arms exist and are free, and a line may join them. */
bool brussels_check_ends(const Game *game, CrossArm from, CrossArm to, Problem *problem);
bool brussels_check_cross(const Game *game, VertexId cross, Problem *problem);

/* The last move, with the lowest cross of each piece on its left. */
BrusselsMove brussels_last_move(const Game *game);

/* The dart that leaves along each arm, or NO_DART for a free one. */
void brussels_arm_darts(const Game *game, VertexId cross, DartId darts[ARM_COUNT]);

/* The corner that a free arm lies in, and its region. */
Corner brussels_arm_corner(const Game *game, CrossArm arm);
FaceId brussels_arm_region(const Game *game, CrossArm arm);

/* The same corner, where its cross has these darts. */
Corner brussels_corner_among(const DartId darts[ARM_COUNT], CrossArm arm);

/* Of CrossArm, in order. The caller unrefs it. */
GArray *brussels_free_arms(const Game *game);
int brussels_lives(const Game *game);

/* The pieces that a line between two free arms may put on either side, as planar_boundaries gives
 * them: none if it closes nothing. */
int brussels_free_pieces(const Game *game, const BrusselsMove *move,
                         Corner pieces[MAX_START_CROSSES]);

/* Every finished game has this many moves, however it is played. */
static inline int brussels_length(const RuleSet *rules) {
    return 5 * rules->spots - 2;
}

static inline Player brussels_winner(const RuleSet *rules) {
    return player_of_turn(brussels_length(rules) - 1);
}

typedef struct {
    char text[16];
} ArmName;

/* Such as "3b". */
ArmName brussels_arm_name(CrossArm arm);
