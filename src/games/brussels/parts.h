/* The parts of the rules descriptor that have files of their own. */
#pragma once

#include "engine/record/forms.h"

extern const TextForm BRUSSELS_TEXT;
extern const JsonForm BRUSSELS_JSON;
extern const LiveForms BRUSSELS_FORMS;
extern const LayoutStyle BRUSSELS_LAYOUT;
extern const ComputerPlayer BRUSSELS_PLAYER;
extern const Router BRUSSELS_ROUTER;
extern const GameSolver BRUSSELS_SOLVER;
