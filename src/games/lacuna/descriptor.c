#include "engine/game/game_rules.h"
#include "games/lacuna/records.h"

const GameRules LACUNA_RULES = {
    .name = "lacuna",
    .title = "Lacuna",
    .settings = &LACUNA_SETTINGS,
};
