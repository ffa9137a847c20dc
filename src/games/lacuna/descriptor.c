#include "engine/game/game_rules.h"

const GameRules LACUNA_RULES = {
    .name = "lacuna",
    .title = "Lacuna",
};
