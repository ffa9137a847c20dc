#include "games/lacuna/solver/glance.h"

#include <math.h>

enum { LARGE_TOKEN = 4 };

/* In Lacunae. Fitted by least squares to what searches made of the positions of standard games. */
static const struct {
    double token, hold, last_move, room, doubt;
} WEIGHTS = {.token = 0.43, .hold = 0.3, .last_move = 0.6, .room = 0.35, .doubt = 0.029};

void pouch_trim(Pouch *pouch, const Reach *reach) {
    while (pouch->kinds > 0 &&
           (pouch->count[pouch->kinds - 1] == 0 || reach->of[0][pouch->kinds - 1] == 0)) {
        pouch->total -= pouch->count[--pouch->kinds];
        pouch->count[pouch->kinds] = 0;
    }
}

double pouch_mean(const Pouch *pouch, const double *worth_by_kind) {
    if (pouch->total == 1) {
        return worth_by_kind[pouch->kinds - 1];
    }
    double sum = 0;
    for (int kind = 0; kind < pouch->kinds; kind++) {
        double with_others = (pouch->count[kind] - 1) * worth_by_kind[kind];
        for (int other = 0; other < kind; other++) {
            with_others += 2 * pouch->count[other] * MAX(worth_by_kind[kind], worth_by_kind[other]);
        }
        sum += pouch->count[kind] * with_others;
    }
    return sum / (pouch->total * (pouch->total - 1));
}

static double points_for(int lead) {
    return lead > 0 ? 1 : lead < 0 ? 0 : 0.5;
}

static Glance ends_at(int lead) {
    return (Glance){true, points_for(lead), lead, points_for(lead)};
}

/* A 2 always gains 1, and gains 2 only by raiding a Lacuna along the rim, which leaves a piece that
 * can be raided back. So whoever answers can match each gain, and nobody need open a raid. */
static int gain_from_twos(int turns, int own_gain, int other_gain) {
    return turns % 2 == 1 ? own_gain : MIN(0, own_gain - other_gain);
}

/* The most that a player can pull ahead in so many rounds: a token gains at most its value, and
 * the other player's move gains at least 1. */
static int most_swing(const TokenKinds *kinds, const Pouch *pouch, int rounds) {
    int swing = 0;
    for (int kind = pouch->kinds - 1; rounds > 0; kind--) {
        const int taken = MIN(rounds, pouch->count[kind]);
        swing += taken * (kinds->values[kind] - 1);
        rounds -= taken;
    }
    return swing;
}

static double expected_gain(const Pouch *pouch, const uint8_t *reach) {
    double gains[MAX_KINDS] = {0};
    for (int kind = 0; kind < pouch->kinds; kind++) {
        gains[kind] = reach[kind];
    }
    return pouch_mean(pouch, gains);
}

/* The last move is worth much, but who gets it is in doubt while large tokens may be shut out. */
static double promise_of(const TokenKinds *kinds, const Outlook *outlook) {
    const Pouch *pouch = &outlook->pouch;
    const int seat = seat_of(outlook->mover);
    int strands = 0;
    int large = 0;
    for (int kind = 0; kind < pouch->kinds; kind++) {
        strands += pouch->count[kind] * kinds->values[kind];
        large += kinds->values[kind] >= LARGE_TOKEN ? pouch->count[kind] : 0;
    }
    const bool has_room = outlook->slack > strands - 2 * pouch->total;
    const double last_move = WEIGHTS.last_move / (1 + large) + WEIGHTS.room * has_room;
    return outlook->lead + WEIGHTS.token * strands / pouch->total +
           expected_gain(pouch, outlook->reach.of[seat]) -
           expected_gain(pouch, outlook->reach.of[1 - seat]) +
           WEIGHTS.hold * (seat == 0 ? outlook->hold : -outlook->hold) +
           (pouch->total % 2 == 1 ? last_move : -last_move);
}

Glance glance_at(const TokenKinds *kinds, const Outlook *outlook) {
    const Pouch *pouch = &outlook->pouch;
    const uint8_t *own = outlook->reach.of[seat_of(outlook->mover)];
    const int turns = pouch->total;
    const int lead = outlook->lead;
    if (turns <= 1) {
        return ends_at(turns == 0 ? lead : lead + own[pouch->kinds - 1]);
    }
    if (kinds->values[pouch->kinds - 1] == 2) {
        const uint8_t *other = outlook->reach.of[1 - seat_of(outlook->mover)];
        return ends_at(lead + gain_from_twos(turns, own[0], other[0]));
    }
    const int worst = lead - 1 - most_swing(kinds, pouch, turns / 2);
    double sure_of[MAX_KINDS] = {0};
    int most = 0;
    for (int kind = 0; kind < pouch->kinds; kind++) {
        sure_of[kind] = points_for(worst + own[kind]);
        most = pouch->count[kind] > 0 ? MAX(most, own[kind]) : most;
    }
    const double floor = worst + most < 0 ? 0 : pouch_mean(pouch, sure_of);
    if (floor == points_for(lead + most + most_swing(kinds, pouch, (turns - 1) / 2))) {
        return (Glance){true, floor, lead + most, floor};
    }
    const double promise = promise_of(kinds, outlook);
    const double doubt = WEIGHTS.doubt * turns * turns;
    const double guess = 0.5 + 0.5 * promise / sqrt(promise * promise + doubt);
    return (Glance){false, MAX(guess, floor), promise, floor};
}
