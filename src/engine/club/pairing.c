/* The bye is settled first. Pairs are then fixed from the top of the table down, each the best that
 * leaves the most new meetings possible among the rest. Last, neighbours swap opponents while that
 * makes for closer games. */
#include "engine/club/pairing.h"

#include "engine/club/hall.h"
#include "engine/club/matching.h"

enum { LOOK_AHEAD_SEATS = 16, LOOK_AHEAD_STEPS = 200000 };

/* Whether the new meetings hold `rounds` whole rounds, once the seats in `busy` have opponents. */
static bool holds_rounds(Hall *hall, int rounds, unsigned busy) {
    if (busy == (1U << hall->count) - 1) {
        return rounds == 1 || holds_rounds(hall, rounds - 1, 0);
    }
    const int a = g_bit_nth_lsf(~busy, -1);
    bool holds = false;
    for (int b = a + 1; b < hall->count && !holds && hall->steps_left > 0; b++) {
        if (!(busy >> b & 1) && hall->is_new[a * hall->count + b]) {
            hall->steps_left--;
            hall_set_new(hall, a, b, false);
            holds = holds_rounds(hall, rounds, busy | 1U << a | 1U << b);
            hall_set_new(hall, a, b, true);
        }
    }
    return holds;
}

/* How many rounds, with this one, to plan for. None while everyone has most of the hall still to
 * meet, since then no choice leads to a dead end. */
static int rounds_to_plan(Hall *hall) {
    int fewest = hall->count;
    for (int a = 0; a < hall->count; a++) {
        int strangers = 0;
        for (int b = 0; b < hall->count; b++) {
            strangers += hall->is_new[a * hall->count + b];
        }
        fewest = MIN(fewest, strangers);
    }
    hall->steps_left = LOOK_AHEAD_STEPS;
    const bool is_tight =
        hall->count <= LOOK_AHEAD_SEATS && fewest > 1 && fewest <= hall->count / 2;
    return is_tight && holds_rounds(hall, fewest, 0) ? fewest : 0;
}

static bool leaves_rounds(Hall *hall, int rounds, int a, int b) {
    unsigned busy = 1U << a | 1U << b;
    for (int seat = 0; seat < hall->count; seat++) {
        busy |= (unsigned)hall->is_taken[seat] << seat;
    }
    if (!hall->is_new[a * hall->count + b]) {
        return false;
    }
    hall_set_new(hall, a, b, false);
    hall->steps_left = LOOK_AHEAD_STEPS;
    const bool holds = holds_rounds(hall, rounds, busy);
    hall_set_new(hall, a, b, !holds);
    return holds;
}

/* Takes two seats out of a largest matching, unless that would cost the round a new meeting. */
static bool take_pair(Hall *hall, int a, int b) {
    g_autofree int *mate = g_memdup2(hall->opponent, (gsize)hall->count * sizeof *mate);
    const Matching rest = {hall->count, hall->is_new, hall->is_taken, mate};
    const int jilted[] = {mate[a], mate[b]};
    int lost = -(int)hall->is_new[a * hall->count + b] - (mate[a] == b);
    for (int i = 0; i < 2; i++) {
        if (jilted[i] != UNMATCHED) {
            mate[jilted[i]] = UNMATCHED;
            lost++;
        }
    }
    hall->is_taken[a] = hall->is_taken[b] = true;
    mate[a] = b;
    mate[b] = a;
    lost -= matching_grow(&rest, jilted[0]);
    lost -= matching_grow(&rest, jilted[1]);
    if (lost > 0) {
        hall->is_taken[a] = hall->is_taken[b] = false;
        return false;
    }
    g_free(hall->opponent);
    hall->opponent = g_steal_pointer(&mate);
    return true;
}

/* Some opponent always serves: the one in the matching, or in the plan, that is known to exist. */
static void find_opponent(Hall *hall, int a, int rounds) {
    g_autofree bool *is_tried = g_memdup2(hall->is_taken, (gsize)hall->count * sizeof *is_tried);
    while (!hall->is_taken[a]) {
        int best = -1;
        for (int b = a + 1; b < hall->count; b++) {
            if (!is_tried[b] && (best < 0 || hall_cost(hall, a, b) < hall_cost(hall, a, best))) {
                best = b;
            }
        }
        is_tried[best] = true;
        if (rounds == 0) {
            take_pair(hall, a, best);
        } else if (leaves_rounds(hall, rounds, a, best)) {
            hall->is_taken[a] = hall->is_taken[best] = true;
            hall->opponent[a] = best;
            hall->opponent[best] = a;
        }
    }
}

static gint64 cost_either_way(const Hall *hall, int a, int b) {
    const gint64 repeat = hall->is_new[a * hall->count + b] ? 0 : (gint64)REPEAT_COST * REPEAT_COST;
    return repeat + hall_cost(hall, MIN(a, b), MAX(a, b));
}

static bool swap_opponents(const Hall *hall) {
    int *opponent = hall->opponent;
    bool has_swapped = false;
    for (int a = 0; a < hall->count; a++) {
        for (int b = a + 1; b < hall->count; b++) {
            const int c = opponent[a];
            const int d = opponent[b];
            if (c != b && !hall_seat_is_empty(hall, MIN(a, MIN(c, d))) &&
                cost_either_way(hall, a, b) + cost_either_way(hall, c, d) <
                    cost_either_way(hall, a, c) + cost_either_way(hall, b, d)) {
                opponent[a] = b;
                opponent[b] = a;
                opponent[c] = d;
                opponent[d] = c;
                has_swapped = true;
            }
        }
    }
    return has_swapped;
}

static GArray *list_pairs(const Hall *hall) {
    GArray *pairs = g_array_new(FALSE, FALSE, sizeof(Pair));
    for (int a = 0; a < hall->count; a++) {
        const int b = hall->opponent[a];
        if (a < b && !hall_seat_is_empty(hall, a)) {
            const Pair pair = hall_pair(hall, a, b);
            g_array_append_val(pairs, pair);
        }
    }
    if (hall->count > 0 && hall_seat_is_empty(hall, 0)) {
        const Pair bye = {.players = {hall->seats[hall->opponent[0]].player, NO_OPPONENT}};
        g_array_append_val(pairs, bye);
    }
    return pairs;
}

/* A fair bye matters more than later rounds. Returns how many of those can still be planned for. */
static int give_bye(Hall *hall, int rounds) {
    find_opponent(hall, 0, 0);
    while (rounds > 0 && !leaves_rounds(hall, rounds, 0, hall->opponent[0])) {
        rounds--;
    }
    return rounds;
}

GArray *pairing_next(int player_count, const bool *is_absent, const GArray *past) {
    g_auto(Hall) hall = hall_new(player_count, is_absent, past);
    for (int seat = 0; seat < hall.count; seat++) {
        matching_grow(&(Matching){hall.count, hall.is_new, hall.is_taken, hall.opponent}, seat);
    }
    int rounds = rounds_to_plan(&hall);
    if (hall.count > 0 && hall_seat_is_empty(&hall, 0)) {
        rounds = give_bye(&hall, rounds);
    }
    for (int seat = 0; seat < hall.count; seat++) {
        find_opponent(&hall, seat, rounds);
    }
    while (rounds == 0 && swap_opponents(&hall)) {
    }
    return list_pairs(&hall);
}
