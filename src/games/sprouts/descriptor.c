#include "engine/game/game_rules.h"
#include "games/sprouts/records.h"

extern const GameSolver SPROUTS_SOLVER;
extern const LayoutStyle SPROUTS_LAYOUT;
extern const Referee SPROUTS_REFEREE;
extern const LiveForms SPROUTS_FORMS;
extern const ComputerPlayer SPROUTS_PLAYER;
extern const Router SPROUTS_ROUTER;

const GameRules SPROUTS_RULES = {
    .name = "sprouts",
    .title = "Sprouts",
    .settings = &SPROUTS_SETTINGS,
    .solver = &SPROUTS_SOLVER,
    .layout = &SPROUTS_LAYOUT,
    .text = &SPROUTS_TEXT,
    .json = &SPROUTS_JSON,
    .referee = &SPROUTS_REFEREE,
    .forms = &SPROUTS_FORMS,
    .player = &SPROUTS_PLAYER,
    .router = &SPROUTS_ROUTER,
};
