#include "base/random.h"
#include "engine/club/pairing.h"
#include "support/test.h"

enum { MOST = 200 };

typedef struct {
    int count;
    GArray *past;
    int met[MOST][MOST], byes[MOST], firsts_over_seconds[MOST], half_points[MOST];
    bool is_absent[MOST];
} Evening;

static Evening *evening_new(int count) {
    Evening *evening = g_new0(Evening, 1);
    evening->count = count;
    evening->past = g_array_new(FALSE, FALSE, sizeof(Meeting));
    return evening;
}

static void evening_free(Evening *evening) {
    g_array_unref(evening->past);
    g_free(evening);
}
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Evening, evening_free)

static void meet(Evening *evening, int a, int b, int halves) {
    const Meeting meeting = {{a, b}, {halves, 2 - halves}};
    g_array_append_val(evening->past, meeting);
    evening->half_points[a] += halves;
    if (b == NO_OPPONENT) {
        evening->byes[a]++;
        return;
    }
    evening->half_points[b] += 2 - halves;
    evening->met[a][b]++;
    evening->met[b][a]++;
    evening->firsts_over_seconds[a]++;
    evening->firsts_over_seconds[b]--;
}

static bool is_due_a_bye(const Evening *evening, int player) {
    for (int i = 0; i < evening->count; i++) {
        if (!evening->is_absent[i] && evening->byes[i] < evening->byes[player]) {
            return false;
        }
    }
    return true;
}

/* Returns the number of repeats. */
static int play_round(Evening *evening, Random *random) {
    g_autoptr(GArray) pairs = pairing_next(evening->count, evening->is_absent, evening->past);
    int seated[MOST] = {0};
    int repeats = 0;
    for (guint i = 0; i < pairs->len; i++) {
        const Pair pair = g_array_index(pairs, Pair, i);
        const int a = pair.players[0];
        const int b = pair.players[1];
        seated[a]++;
        if (b == NO_OPPONENT) {
            assert_int_equal(i, pairs->len - 1);
            assert_true(is_due_a_bye(evening, a));
        } else {
            seated[b]++;
            assert_int_equal(pair.is_repeat, evening->met[a][b] > 0);
        }
        repeats += pair.is_repeat;
        meet(evening, a, b, b == NO_OPPONENT ? 2 : random_below(random, 3));
    }
    for (int i = 0; i < evening->count; i++) {
        assert_int_equal(seated[i], !evening->is_absent[i]);
    }
    return repeats;
}

/* By trying every round. */
static int fewest_repeats(const Evening *evening, unsigned waiting) {
    if (waiting == 0) {
        return 0;
    }
    const int a = __builtin_ctz(waiting);
    const unsigned rest = waiting & (waiting - 1);
    const bool may_rest = __builtin_popcount(waiting) % 2 == 1 && is_due_a_bye(evening, a);
    int fewest = may_rest ? fewest_repeats(evening, rest) : MOST;
    for (int b = a + 1; b < evening->count; b++) {
        if (rest >> b & 1) {
            const int repeats = (evening->met[a][b] > 0) + fewest_repeats(evening, rest ^ 1U << b);
            fewest = MIN(fewest, repeats);
        }
    }
    return fewest;
}

TEST(no_round_has_fewer_repeats) {
    int forced = 0;
    for (int seed = 0; seed < 3000; seed++) {
        Random random = random_new(seed, 0);
        g_autoptr(Evening) evening = evening_new(2 + seed % 10);
        for (int games = random_below(&random, 110); games > 0; games--) {
            const int a = random_below(&random, evening->count);
            const int b = random_below(&random, evening->count);
            meet(evening, a, a == b ? NO_OPPONENT : b, 2);
        }
        unsigned waiting = 0;
        for (int i = 0; i < evening->count; i++) {
            evening->is_absent[i] = random_below(&random, 8) == 0;
            waiting |= (unsigned)!evening->is_absent[i] << i;
        }
        const int fewest = fewest_repeats(evening, waiting);
        assert_int_equal(play_round(evening, &random), fewest);
        forced += fewest > 0;
    }
    assert_in_range(forced, 500, 2500);
}

TEST(a_small_club_can_play_all_against_all) {
    for (int seed = 0; seed < 300; seed++) {
        Random random = random_new(seed, 0);
        g_autoptr(Evening) evening = evening_new(2 + seed % 15);
        for (int round = 0; round < evening->count - 1 + evening->count % 2; round++) {
            assert_int_equal(play_round(evening, &random), 0);
        }
        assert_int_equal(play_round(evening, &random), evening->count / 2);
    }
}

TEST(in_a_large_club_like_scores_meet_and_sides_alternate) {
    Random random = random_new(1, 0);
    g_autoptr(Evening) evening = evening_new(MOST - 1);
    for (int round = 0; round < 9; round++) {
        g_autoptr(GArray) pairs = pairing_next(evening->count, NULL, evening->past);
        int level = 0;
        for (guint i = 0; i + 1 < pairs->len; i++) {
            const int *two = g_array_index(pairs, Pair, i).players;
            level += evening->half_points[two[0]] == evening->half_points[two[1]];
        }
        assert_in_range(level, 85, 99);
        assert_int_equal(play_round(evening, &random), 0);
        for (int i = 0; i < evening->count; i++) {
            assert_in_range(evening->firsts_over_seconds[i] + 2, 0, 4);
        }
    }
}

TEST(the_bye_passes_over_a_latecomer) {
    g_autoptr(Evening) evening = evening_new(3);
    meet(evening, 0, 1, 2);
    g_autoptr(GArray) pairs = pairing_next(3, NULL, evening->past);
    assert_int_equal(g_array_index(pairs, Pair, 0).players[0], 2);
    assert_int_equal(g_array_index(pairs, Pair, 1).players[0], 1);
}

static int points_of_leader(const Evening *evening) {
    int most = 0;
    for (int i = 0; i < evening->count; i++) {
        most = evening->is_absent[i] ? most : MAX(most, evening->half_points[i]);
    }
    return most;
}

/* Whether anyone behind the leaders could have the bye, at no cost in repeats. */
static bool a_follower_could_rest(const Evening *evening, unsigned present) {
    for (int i = 0; i < evening->count; i++) {
        if (present >> i & 1 && is_due_a_bye(evening, i) &&
            evening->half_points[i] < points_of_leader(evening) &&
            fewest_repeats(evening, present ^ 1U << i) == fewest_repeats(evening, present)) {
            return true;
        }
    }
    return false;
}

TEST(a_leader_has_the_bye_only_when_nobody_else_can) {
    int spared = 0;
    for (int seed = 0; seed < 600; seed++) {
        Random random = random_new(seed, 0);
        g_autoptr(Evening) evening = evening_new(3 + seed % 6);
        for (int round = 0; round < 6; round++) {
            unsigned present = 0;
            for (int i = 0; i < evening->count; i++) {
                evening->is_absent[i] = random_below(&random, 5) == 0;
                present |= (unsigned)!evening->is_absent[i] << i;
            }
            if (__builtin_popcount(present) % 2 == 1 && a_follower_could_rest(evening, present)) {
                g_autoptr(GArray) pairs =
                    pairing_next(evening->count, evening->is_absent, evening->past);
                const int resting = g_array_index(pairs, Pair, pairs->len - 1).players[0];
                assert_true(evening->half_points[resting] < points_of_leader(evening));
                spared++;
            }
            play_round(evening, &random);
        }
    }
    assert_true(spared > 500);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(no_round_has_fewer_repeats),
        cmocka_unit_test(a_small_club_can_play_all_against_all),
        cmocka_unit_test(in_a_large_club_like_scores_meet_and_sides_alternate),
        cmocka_unit_test(the_bye_passes_over_a_latecomer),
        cmocka_unit_test(a_leader_has_the_bye_only_when_nobody_else_can),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
