/* The blank scoresheet's rows. */
#pragma once

#include "print/sheets/blank.h"

/* How many rows an area holds at the least height that can be written in. */
int turns_capacity(const RuleSet *rules, Rect area, double scale);

/* Draws `count` rows from the turn with index `first`, in as few blocks side by side as leaves them
 * comfortable. Returns the height used. */
double turns_draw(const Form *form, const RuleSet *rules, Rect area, int first, int count);
