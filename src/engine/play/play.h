/* Computer players. The same seed always gives the same game. */
#pragma once

#include "base/random.h"
#include "games/lacuna/lacuna.h"
#include "games/sprouts/sprouts.h"

typedef enum { SKILL_RANDOM, SKILL_STRONG, SKILL_COUNT } Skill;

/* By skill, and ended by NULL. */
extern const char *const SKILL_NAMES[SKILL_COUNT + 1];

/* A whole game, played to its last legal move. With `Tokens: any`, which never runs out, Lacuna
 * stops after as many turns as there are anchors. The caller frees the game. */
Game *play_game(const RuleSet *rules, Skill first, Skill second, Random *random);

/* One move for the player whose turn it is; the game must not be over. A Lacuna move includes the
 * draw from the bag. */
SproutsMove play_sprouts_move(const Game *game, Skill skill, Random *random);
LacunaMove play_lacuna_move(const Game *game, Skill skill, Random *random);

/* Plays on at random until the game has `moves` moves or is over. Quicker than play_sprouts_move,
 * since it does not look for the plainest way to write each move. */
void play_sprouts_at_random(Game *game, int moves, Random *random);
