/* Computer players. The same seed always gives the same game. */
#pragma once

#include "base/random.h"
#include "engine/record/record.h"

typedef enum { SKILL_RANDOM, SKILL_STRONG, SKILL_EXPERT, SKILL_COUNT } Skill;

/* By skill, and ended by NULL. */
extern const char *const SKILL_NAMES[SKILL_COUNT + 1];

/* The opponents that a person is offered. */
typedef enum { OPPONENT_EASY, OPPONENT_MIDDLING, OPPONENT_EXPERT, OPPONENT_COUNT } Opponent;

/* By opponent, and ended by NULL. */
extern const char *const OPPONENT_NAMES[OPPONENT_COUNT + 1];

/* The tokens that a player chooses between, in the order that they left the bag; 0 for none. */
typedef struct {
    int tokens[2];
} Hand;

/* Each is asked only while the game is not over. A move is an exact one, as live_play takes it, and
 * the caller frees it with g_free. */
struct ComputerPlayer {
    void *(*choose)(const Game *game, Hand hand, Skill skill, Random *random);
    /* The rest are optional. */
    Hand (*draw)(const Game *game, Random *random);
    /* A random move, with no care for how plainly it can be written. */
    void *(*choose_quickly)(const Game *game, Random *random);
    /* For rules under which the moves never run out. */
    bool (*has_played_enough)(const Game *game);
    /* Where the strong player is never wrong: the turns on which a middling one only guesses. */
    bool (*middling_guesses)(const Game *game);
};

/* The skill with which this opponent takes the next turn. */
Skill play_skill(const Game *game, Opponent opponent);

/* The two steps of a turn, which may use different streams of random numbers. A game with no tokens
 * draws an empty hand; under `Tokens: any` the hand is imagined, and only guides the computer. */
Hand play_draw(const Game *game, Random *random);
void *play_choose(const Game *game, Hand hand, Skill skill, Random *random);

/* A whole game, played to its last legal move, or ended if it would have none. The caller frees
 * it. */
Record *play_record(const RuleSet *rules, Skill first, Skill second, Random *random);
Game *play_game(const RuleSet *rules, Skill first, Skill second, Random *random);

/* A copy of a game, played on at random until it has `moves` moves or is over. */
Game *play_at_random(const Game *game, int moves, Random *random);
