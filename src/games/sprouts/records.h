/* The parts of the rules descriptor that concern rule sets and records. */
#pragma once

#include "engine/record/forms.h"

extern const GameSettings SPROUTS_SETTINGS;
extern const TextForm SPROUTS_TEXT;
extern const JsonForm SPROUTS_JSON;
extern const ClubForm SPROUTS_CLUB;
