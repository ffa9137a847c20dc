#include "games/lacuna/look/dice.h"

DicePlan dice_plan(const TokenBag *bag) {
    DicePlan plan = {.boxes = bag->any ? 0 : token_bag_total(bag), .dice = 1, .rolls_per_box = 1};
    int rolls = DIE_FACES;
    for (; rolls < plan.boxes; rolls *= DIE_FACES) {
        plan.dice++;
    }
    /* Only divisors of six, so that a box's rolls differ in the last throw alone. */
    for (int share = 2; share <= DIE_FACES / 2; share++) {
        if (plan.boxes * share <= rolls) {
            plan.rolls_per_box = share;
        }
    }
    return plan;
}

int dice_box(const DicePlan *plan, const int *faces) {
    int roll = 0;
    for (int i = 0; i < plan->dice; i++) {
        roll = roll * DIE_FACES + faces[i] - 1;
    }
    int box = roll / plan->rolls_per_box;
    return box < plan->boxes ? box : NO_BOX;
}

int dice_box_value(const TokenBag *bag, int box) {
    int value = MIN_TOKEN_VALUE;
    for (; value < MAX_ANCHORS && box >= bag->count[value]; value++) {
        box -= bag->count[value];
    }
    return value;
}

/* Its throws, read as a decimal number. */
static int roll_number(int dice, int roll) {
    return dice == 0 ? 0 : 10 * roll_number(dice - 1, roll / DIE_FACES) + roll % DIE_FACES + 1;
}

char *dice_box_label(const DicePlan *plan, int box) {
    int first = roll_number(plan->dice, box * plan->rolls_per_box);
    int last = roll_number(plan->dice, (box + 1) * plan->rolls_per_box - 1);
    return first == last ? g_strdup_printf("%d", first) : g_strdup_printf("%d–%d", first, last);
}

static void append_example(GString *text, const TokenBag *bag, const DicePlan *plan) {
    static const char *const times[DICE_MOST + 1] = {[2] = "twice", "three times", "four times"};
    /* These rolls have a box in even the smallest bag that needs so many throws. */
    static const int faces[DICE_MOST] = {1, 4, 2, 5};
    g_string_append_printf(
        text,
        "To draw a token, throw a die %s and read the throws as a number: ", times[plan->dice]);
    int number = 0;
    for (int i = 0; i < plan->dice; i++) {
        g_string_append_printf(text, "%s%d", i == 0 ? "" : " then ", faces[i]);
        number = 10 * number + faces[i];
    }
    g_string_append_printf(text, " is %d, which in the tally is a %d-token. ", number,
                           dice_box_value(bag, dice_box(plan, faces)));
}

char *dice_method_text(const TokenBag *bag) {
    if (bag->any) {
        return NULL;
    }
    DicePlan plan = dice_plan(bag);
    GString *text = g_string_new(NULL);
    if (plan.dice == 1) {
        g_string_append(text, "To draw a token, throw a die and find that number in the tally. ");
    } else {
        append_example(text, bag, &plan);
    }
    g_string_append(
        text,
        "Throw afresh if that box is missing, crossed off or already drawn this turn. If it fits "
        "no region, cross it off and throw afresh. Draw two, and cross off the one you use.");
    if (plan.dice > 1) {
        g_string_append(text, " With six boxes or fewer left, throw once and count along them; "
                              "past the last, throw afresh.");
    }
    return g_string_free(text, FALSE);
}
