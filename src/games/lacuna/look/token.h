/* Lacuna's tension tokens. The caller unrefs each scene. */
#pragma once

#include "engine/game/rules.h"
#include "press/scene/scene.h"

/* One square token: a leaded roundel with its value in the middle and that many panes round it. */
Scene *token_figure(int value, double size_mm, bool mono);

/* The back of every token, with a margin for a printer that does not quite line up its sides. */
Scene *token_back(double size_mm, bool mono);

/* Each value has a colour of its own, and none is a player's. */
Colour token_colour(int value, bool mono);

/* In the bag; 0 when there is none. */
int token_count(const RuleSet *rules);

/* One bag with its cut marks, as tall as it needs. There must be a bag. */
Scene *token_panel(const TokenBag *bag, double width_mm, bool mono);

/* The tally's TrackBoxes, with their dice rolls (see dice.h); none with no bag. The panel of them
 * is no wider than `width_mm`, and as tall as it needs. */
GArray *track_of_tokens(const TokenBag *bag, bool mono);
Scene *tally_panel(const TokenBag *bag, double width_mm, bool mono);
