/* The parts of the rules descriptor that concern rule sets and records. */
#pragma once

#include "engine/record/forms.h"

extern const GameSettings LACUNA_SETTINGS;
extern const TextForm LACUNA_TEXT;
extern const JsonForm LACUNA_JSON;
