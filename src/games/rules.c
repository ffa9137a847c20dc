#include "games/games.h"

#define DECLARE(NAME) extern const GameRules NAME##_RULES;
#define ADDRESS(NAME) &NAME##_RULES,

EACH_GAME(DECLARE)

const GameRules *game_rules(GameKind kind) {
    static const GameRules *const ALL[GAME_KIND_COUNT] = {EACH_GAME(ADDRESS)};
    return ALL[kind];
}
