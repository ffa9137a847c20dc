/* The dice method is checked as a player meets it: through what is printed on the tally. */
#include "support/test.h"

#include "base/random.h"
#include "games/lacuna/look/dice.h"
#include "games/lacuna/look/token.h"
#include "print/sheets/form.h"

#include <stdlib.h>
#include <string.h>

enum { PAST_LAST_ROLL = 6667, SMALL_VALUES = 8 };

static bool is_roll(int number, int dice) {
    for (; dice > 0; dice--, number /= 10) {
        if (number % 10 < 1 || number % 10 > DIE_FACES) {
            return false;
        }
    }
    return number == 0;
}

/* Reads "35" or "31–33" off each box, and writes how many rolls lead to it. No roll leads to two.
 */
static void count_rolls(const GArray *tally, int dice, int *rolls) {
    bool taken[PAST_LAST_ROLL] = {false};
    for (guint box = 0; box < tally->len; box++) {
        char *end = NULL;
        int low = (int)strtol(g_array_index(tally, TrackBox, box).under, &end, 10);
        int high = *end ? (int)strtol(end + strlen("–"), NULL, 10) : low;
        rolls[box] = 0;
        for (int number = low; number <= high; number++) {
            assert_true(is_roll(number, dice));
            assert_false(taken[number]);
            taken[number] = true;
            rolls[box]++;
        }
    }
}

static TokenBag random_bag(int total, Random *random) {
    TokenBag bag = {0};
    for (int i = 0; i < total; i++) {
        bag.count[MIN_TOKEN_VALUE + random_below(random, SMALL_VALUES - MIN_TOKEN_VALUE)]++;
    }
    return bag;
}

/* Throwing afresh makes a box's chance its share of the rolls that count. So the odds are the
 * bag's, whatever has been crossed off or drawn, exactly when the boxes are the bag's tokens and
 * all have the same number of rolls. */
TEST(every_size_of_bag_has_its_exact_odds) {
    Random random = random_new(1, 0);
    for (int total = 1; total <= MAX_TOKENS; total++) {
        TokenBag bag = random_bag(total, &random);
        g_autoptr(GArray) tally = track_of_tokens(&bag, false);
        int rolls[MAX_TOKENS];
        count_rolls(tally, dice_plan(&bag).dice, rolls);
        TokenBag printed = {0};
        for (guint box = 0; box < tally->len; box++) {
            printed.count[g_array_index(tally, TrackBox, box).number]++;
            assert_true(rolls[box] > 0);
            assert_int_equal(rolls[box], rolls[0]);
        }
        assert_memory_equal(printed.count, bag.count, sizeof bag.count);
    }
}

TEST(the_example_names_the_token_that_its_roll_finds) {
    RuleSet rules = rules_default(GAME_LACUNA);
    g_autofree char *standard = dice_method_text(&rules.tokens);
    assert_contains(standard, "twice");
    assert_contains(standard, "1 then 4 is 14, which in the tally is a 2-token");

    /* Seven boxes have three rolls each, so 14 finds the second. */
    assert_true(token_bag_parse("2x1 5x6", &rules.tokens, NULL));
    g_autofree char *small = dice_method_text(&rules.tokens);
    assert_contains(small, "is a 5-token");
}

TEST(the_example_roll_always_has_a_box) {
    static const int faces[DICE_MOST] = {1, 4, 2, 5};
    for (int total = DIE_FACES + 1; total <= MAX_TOKENS; total++) {
        TokenBag bag = {.count[3] = total};
        DicePlan plan = dice_plan(&bag);
        assert_int_not_equal(dice_box(&plan, faces), NO_BOX);
    }
}

TEST(no_bag_has_no_method) {
    TokenBag bag = {.any = true};
    assert_null(dice_method_text(&bag));
    assert_int_equal(dice_plan(&bag).boxes, 0);
}

/* One throw reaches every box only while there are no more boxes than faces. A bag that small from
 * the start has its throws printed on the tally, and needs no shortcut. */
TEST(the_one_throw_shortcut_is_offered_when_a_roll_takes_more) {
    for (int total = 1; total <= 2 * DIE_FACES; total++) {
        TokenBag bag = {.count[3] = total};
        g_autofree char *method = dice_method_text(&bag);
        assert_int_equal(strstr(method, "six boxes or fewer left, throw once") != NULL,
                         total > DIE_FACES);
        assert_int_equal(strstr(method, "past the last, throw afresh") != NULL, total > DIE_FACES);
        assert_int_equal(dice_plan(&bag).dice == 1, total <= DIE_FACES);
    }
}

TEST(a_token_that_fits_nowhere_is_replaced) {
    RuleSet rules = rules_default(GAME_LACUNA);
    g_autofree char *method = dice_method_text(&rules.tokens);
    assert_contains(method, "fits no region, cross it off and throw afresh");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_size_of_bag_has_its_exact_odds),
        cmocka_unit_test(the_example_names_the_token_that_its_roll_finds),
        cmocka_unit_test(the_example_roll_always_has_a_box),
        cmocka_unit_test(no_bag_has_no_method),
        cmocka_unit_test(the_one_throw_shortcut_is_offered_when_a_roll_takes_more),
        cmocka_unit_test(a_token_that_fits_nowhere_is_replaced),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
