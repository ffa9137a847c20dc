/* The rules descriptor: all that the engine knows of one game. It links no graphics. */
#pragma once

#include "games/games.h"

struct GameRules {
    const char *name;  /* in commands and records, in lower case */
    const char *title; /* in sentences */
};
