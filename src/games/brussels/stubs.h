/* A game with a short loose edge for each free arm, so that whatever moves lines gives it room. */
#pragma once

#include "games/brussels/brussels.h"

typedef struct {
    DartId darts[ARM_COUNT];
} CrossDarts;

/* The stubs come in order of cross and arm. Each counts as a move, so that the real moves keep
 * their vertices. Fills in every cross's darts. The caller frees the game. */
Game *brussels_with_stubs(const Game *game, CrossDarts *crosses);
