/* Lacuna solved the plain way, as a yardstick for the solver: every move of every position, with a
 * memo and no pruning. A position is its regions, up to turning and mirroring, its bag, and the
 * score banked in regions too small for any token left. */
#pragma once

#include "engine/game/rules.h"

/* The first player's expected points at the start. For up to 14 anchors and 12 tokens, of values up
 * to 5. */
double plain_lacuna_value(const RuleSet *rules);
