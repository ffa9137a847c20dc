#include "engine/game/game_rules.h"

const GameRules SPROUTS_RULES = {
    .name = "sprouts",
    .title = "Sprouts",
};
