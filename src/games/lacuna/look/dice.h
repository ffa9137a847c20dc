/* Drawing tokens with ordinary dice in place of a bag.
 *
 * Every token has a box in the tally, named by one roll: a die thrown `dice` times, read in order.
 * The rolls are equally likely and each box has the same number of them. A roll that names no box,
 * a crossed-off box or the box just drawn is thrown again, which leaves the rest equally likely. */
#pragma once

#include "engine/game/rules.h"

enum { DIE_FACES = 6, DICE_MOST = 4, NO_BOX = -1 };

typedef struct {
    int boxes;         /* one for each token, smallest value first; 0 with `Tokens: any` */
    int dice;          /* throws in one roll */
    int rolls_per_box; /* more than one when the bag is small, which saves throwing again */
} DicePlan;

DicePlan dice_plan(const TokenBag *bag);

/* The box that a roll names, or NO_BOX. `faces` holds plan->dice numbers from 1 to 6. */
int dice_box(const DicePlan *plan, const int *faces);
int dice_box_value(const TokenBag *bag, int box);

/* What is printed on a box: "35" for a 3 and then a 5, or "31–33" for those three rolls. The caller
 * frees it. */
char *dice_box_label(const DicePlan *plan, int box);

/* The whole method in a few sentences, with an example from this bag; the caller frees it. NULL
 * when there is no bag. */
char *dice_method_text(const TokenBag *bag);
