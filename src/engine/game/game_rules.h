/* The rules descriptor: all that the engine knows of one game. It links no graphics. */
#pragma once

#include "games/games.h"

typedef struct GameSettings GameSettings;     /* engine/game/house_rules.h */
typedef struct LayoutStyle LayoutStyle;       /* engine/layout/style.h */
typedef struct TextForm TextForm;             /* engine/record/forms.h */
typedef struct JsonForm JsonForm;             /* likewise */
typedef struct Referee Referee;               /* engine/game/game.h */
typedef struct LiveForms LiveForms;           /* engine/live/live_form.h */
typedef struct ComputerPlayer ComputerPlayer; /* engine/play/play.h */
typedef struct GameSolver GameSolver;         /* engine/play/solving.h */
typedef struct Router Router;                 /* engine/route/router.h */

struct GameRules {
    char name[16];     /* in commands and records, in lower case */
    const char *title; /* in sentences */
    const GameSettings *settings;
    const GameSolver *solver; /* NULL when its positions cannot be solved */
    const LayoutStyle *layout;
    const TextForm *text;
    const JsonForm *json;
    const Referee *referee;
    const LiveForms *forms;
    const ComputerPlayer *player;
    const Router *router;
};
