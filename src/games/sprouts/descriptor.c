#include "engine/game/game_rules.h"
#include "games/sprouts/records.h"

extern const Referee SPROUTS_REFEREE;

const GameRules SPROUTS_RULES = {
    .name = "sprouts",
    .title = "Sprouts",
    .settings = &SPROUTS_SETTINGS,
    .referee = &SPROUTS_REFEREE,
};
