/* The parts of the rules descriptor that concern rule sets and records. */
#pragma once

#include "engine/game/house_rules.h"

extern const GameSettings SPROUTS_SETTINGS;
