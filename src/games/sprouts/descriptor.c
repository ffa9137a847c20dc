#include "engine/game/game_rules.h"
#include "games/sprouts/records.h"

const GameRules SPROUTS_RULES = {
    .name = "sprouts",
    .title = "Sprouts",
    .settings = &SPROUTS_SETTINGS,
};
