#include "games/lacuna/look/scan/bag.h"

#include "games/lacuna/look/dice.h"
#include "scan/tally.h"

#define EXPECTED_BONUS 0.12
#define NEW_VALUE_COST 0.06 /* for each step up */
#define LEAST_LIKENESS 0.45

/* The best numbers that never fall, by dynamic programming. Returns their mean likeness. */
static double read_numbers(const GArray *boxes, const TokenBag *expected, int most, int *numbers) {
    const int count = (int)boxes->len;
    g_autofree int(*came_from)[TALLY_MOST_NUMBER + 1] = g_malloc0_n(boxes->len, sizeof *came_from);
    double best[TALLY_MOST_NUMBER + 1] = {0};
    for (int i = 0; i < count; i++) {
        const int usual = i < token_bag_total(expected) ? dice_box_value(expected, i) : 0;
        for (int value = most; value >= MIN_TOKEN_VALUE; value--) {
            came_from[i][value] = value;
            for (int lower = MIN_TOKEN_VALUE; lower < value; lower++) {
                if (best[lower] - NEW_VALUE_COST * (value - lower) > best[value]) {
                    best[value] = best[lower] - NEW_VALUE_COST * (value - lower);
                    came_from[i][value] = lower;
                }
            }
            best[value] += g_array_index(boxes, SeenBox, i).likeness[value] +
                           (value == usual) * EXPECTED_BONUS;
        }
    }
    int value = MIN_TOKEN_VALUE;
    for (int other = value; other <= most; other++) {
        value = best[other] > best[value] ? other : value;
    }
    double likeness = 0;
    for (int i = count - 1; i >= 0; value = came_from[i--][value]) {
        numbers[i] = value;
        likeness += g_array_index(boxes, SeenBox, i).likeness[value] / count;
    }
    return likeness;
}

SeenTally tally_of_board(const SeenCircle *circle, const Photo *photo, const TokenBag *expected) {
    static const Rect BELOW_AND_BESIDE[] = {{-24, 103, 148, 42}, {104, -6, 84, 72}};
    SeenTally tally = {0};
    for (size_t i = 0; i < G_N_ELEMENTS(BELOW_AND_BESIDE); i++) {
        g_autoptr(GArray) boxes =
            tally_find(photo->flat, &circle->warp, BELOW_AND_BESIDE[i], circle->mm_per_unit);
        g_autofree int *numbers = g_new0(int, boxes->len);
        const int most = MIN(circle->rim.anchors, TALLY_MOST_NUMBER);
        if (boxes->len == 0 || boxes->len > MAX_TOKENS ||
            read_numbers(boxes, expected, most, numbers) < LEAST_LIKENESS) {
            continue;
        }
        for (guint box = 0; box < boxes->len; box++) {
            tally.all.count[numbers[box]]++;
            tally.crossed.count[numbers[box]] += g_array_index(boxes, SeenBox, box).is_crossed;
        }
        tally.place = g_array_index(boxes, SeenBox, 0).centre;
        break;
    }
    return tally;
}
