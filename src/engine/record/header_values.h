/* What the values of the shared headers mean. */
#pragma once

#include "engine/record/header_keys.h"

/* Sets the transcript's game, rules and names. `defaults` supply what the headers lack. The Game
 * header, or defaults with rules, must be there. On failure the transcript has its error. */
bool header_values_apply(const HeaderValue values[HEADER_COUNT], const RuleChoice *defaults,
                         Transcript *transcript);
