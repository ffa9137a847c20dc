#include "engine/game/game_rules.h"

#define DECLARE(NAME) extern const GameRules NAME##_RULES;
#define ADDRESS(NAME) &NAME##_RULES,
#define NAME_OF(NAME) NAME##_RULES.name,

EACH_GAME(DECLARE)

const char *const GAME_NAMES[GAME_KIND_COUNT + 1] = {EACH_GAME(NAME_OF)};

const GameRules *game_rules(GameKind kind) {
    static const GameRules *const ALL[GAME_KIND_COUNT] = {EACH_GAME(ADDRESS)};
    return ALL[kind];
}
