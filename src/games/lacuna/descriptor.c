#include "engine/game/game_rules.h"
#include "games/lacuna/records.h"

extern const LayoutStyle LACUNA_LAYOUT;
extern const Referee LACUNA_REFEREE;
extern const LiveForms LACUNA_FORMS;
extern const ComputerPlayer LACUNA_PLAYER;
extern const GameSolver LACUNA_SOLVER;
extern const Router LACUNA_ROUTER;

const GameRules LACUNA_RULES = {
    .name = "lacuna",
    .title = "Lacuna",
    .settings = &LACUNA_SETTINGS,
    .layout = &LACUNA_LAYOUT,
    .text = &LACUNA_TEXT,
    .json = &LACUNA_JSON,
    .referee = &LACUNA_REFEREE,
    .forms = &LACUNA_FORMS,
    .player = &LACUNA_PLAYER,
    .solver = &LACUNA_SOLVER,
    .router = &LACUNA_ROUTER,
};
