/* Pairs are fixed from the top of the table down, each the best that leaves the most new meetings
 * possible among the rest. Then neighbours swap opponents while that makes for closer games. */
#include "engine/club/pairing.h"

#include "engine/club/matching.h"

#include <stdlib.h>

enum {
    REPEAT_COST = 1 << 24,
    LOOK_AHEAD_SEATS = 16,
    LOOK_AHEAD_STEPS = 200000,
    STRONG_CLAIM = 4, /* to a side, as after two games running on the other */
};

typedef struct {
    int player; /* NO_OPPONENT in the empty seat that makes an odd number even */
    int half_points, games, byes;
    int firsts_over_seconds;
    int run; /* games running as first player, or as second if negative */
} Entrant;

typedef struct {
    int count;
    Entrant *seats; /* the empty seat first, and then the leader */
    int *times_met; /* count by count */
    bool *is_new;   /* count by count: they have not met, or the bye would be fair */
    bool *is_taken;
    int *opponent;
    int steps_left; /* for looking ahead */
} Hall;

static void note_meeting(Entrant *entrant, const Meeting *meeting, int side) {
    entrant->half_points += meeting->half_points[side];
    if (meeting->players[1] == NO_OPPONENT) {
        entrant->byes++;
        return;
    }
    const int step = side == 0 ? 1 : -1;
    entrant->games++;
    entrant->firsts_over_seconds += step;
    entrant->run = entrant->run * step > 0 ? entrant->run + step : step;
}

static int compare_entrants(const void *first, const void *second) {
    const Entrant *a = first;
    const Entrant *b = second;
    return a->half_points != b->half_points ? b->half_points - a->half_points
                                            : a->player - b->player;
}

static void take_seats(Hall *hall, int player_count, const bool *is_absent, const GArray *past) {
    g_autofree Entrant *all = g_new0(Entrant, player_count + 1);
    for (guint i = 0; i < past->len; i++) {
        const Meeting *meeting = &g_array_index(past, Meeting, i);
        for (int side = 0; side < 2 && meeting->players[side] != NO_OPPONENT; side++) {
            note_meeting(&all[meeting->players[side]], meeting, side);
        }
    }
    hall->seats = g_new(Entrant, player_count + 1);
    for (int player = 0; player < player_count; player++) {
        all[player].player = player;
        if (!is_absent || !is_absent[player]) {
            hall->seats[hall->count++] = all[player];
        }
    }
    if (hall->count % 2 == 1) {
        hall->seats[hall->count++] = (Entrant){.player = NO_OPPONENT, .half_points = G_MAXINT};
    }
    qsort(hall->seats, (size_t)hall->count, sizeof *hall->seats, compare_entrants);
}

static bool is_empty(const Hall *hall, int seat) {
    return hall->seats[seat].player == NO_OPPONENT;
}

static void set_new(const Hall *hall, int a, int b, bool is_new) {
    hall->is_new[a * hall->count + b] = hall->is_new[b * hall->count + a] = is_new;
}

static void recall_meetings(const Hall *hall, int player_count, const GArray *past) {
    g_autofree int *seat_after = g_new0(int, player_count + 1); /* 0 for the absent */
    int fewest_byes = G_MAXINT;
    for (int seat = 0; seat < hall->count; seat++) {
        seat_after[hall->seats[seat].player + 1] = seat + 1;
        fewest_byes = is_empty(hall, seat) ? fewest_byes : MIN(fewest_byes, hall->seats[seat].byes);
    }
    for (guint i = 0; i < past->len; i++) {
        const int *players = g_array_index(past, Meeting, i).players;
        const int a = seat_after[players[0] + 1] - 1;
        const int b = seat_after[players[1] + 1] - 1;
        if (a >= 0 && b >= 0) {
            hall->times_met[a * hall->count + b]++;
            hall->times_met[b * hall->count + a]++;
        }
    }
    for (int a = 0; a < hall->count; a++) {
        const int allowed = is_empty(hall, a) ? fewest_byes : 0;
        for (int b = a + 1; b < hall->count; b++) {
            set_new(hall, a, b, hall->times_met[a * hall->count + b] == allowed);
        }
    }
}

/* Negative for a claim to go second. */
static int claim_to_go_first(const Entrant *entrant) {
    return -2 * entrant->firsts_over_seconds - entrant->run;
}

/* `a` is the earlier seat. */
static gint64 cost_of(const Hall *hall, int a, int b) {
    const Entrant *upper = &hall->seats[a];
    const Entrant *lower = &hall->seats[b];
    const gint64 repeats = hall->times_met[a * hall->count + b];
    if (is_empty(hall, a)) {
        /* The lowest in the table, but not one who has just come or has missed a round. */
        return (repeats * REPEAT_COST - lower->games) * hall->count - b;
    }
    const gint64 gap = upper->half_points - lower->half_points;
    const int claims[] = {claim_to_go_first(upper), claim_to_go_first(lower)};
    const int denied = (claims[0] > 0) == (claims[1] > 0) ? MIN(abs(claims[0]), abs(claims[1])) : 0;
    return repeats * REPEAT_COST + 4 * gap * gap + (denied >= STRONG_CLAIM ? 20 * denied : denied);
}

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
            set_new(hall, a, b, false);
            holds = holds_rounds(hall, rounds, busy | 1U << a | 1U << b);
            set_new(hall, a, b, true);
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
    set_new(hall, a, b, false);
    hall->steps_left = LOOK_AHEAD_STEPS;
    const bool holds = holds_rounds(hall, rounds, busy);
    set_new(hall, a, b, !holds);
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
            if (!is_tried[b] && (best < 0 || cost_of(hall, a, b) < cost_of(hall, a, best))) {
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
    return repeat + cost_of(hall, MIN(a, b), MAX(a, b));
}

static bool swap_opponents(const Hall *hall) {
    int *opponent = hall->opponent;
    bool has_swapped = false;
    for (int a = 0; a < hall->count; a++) {
        for (int b = a + 1; b < hall->count; b++) {
            const int c = opponent[a];
            const int d = opponent[b];
            if (c != b && !is_empty(hall, MIN(a, MIN(c, d))) &&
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
        if (a < b && !is_empty(hall, a)) {
            const Entrant *two[] = {&hall->seats[a], &hall->seats[b]};
            const bool is_turned = claim_to_go_first(two[1]) > claim_to_go_first(two[0]);
            const Pair pair = {{two[is_turned]->player, two[!is_turned]->player},
                               hall->times_met[a * hall->count + b] > 0};
            g_array_append_val(pairs, pair);
        }
    }
    if (hall->count > 0 && is_empty(hall, 0)) {
        const Pair bye = {.players = {hall->seats[hall->opponent[0]].player, NO_OPPONENT}};
        g_array_append_val(pairs, bye);
    }
    return pairs;
}

GArray *pairing_next(int player_count, const bool *is_absent, const GArray *past) {
    Hall hall = {0};
    take_seats(&hall, player_count, is_absent, past);
    const gsize count = (gsize)hall.count;
    const gsize couples = count * count;
    hall.times_met = g_new0(int, couples);
    hall.is_new = g_new0(bool, couples);
    hall.is_taken = g_new0(bool, count);
    hall.opponent = g_new(int, count);
    recall_meetings(&hall, player_count, past);
    for (int seat = 0; seat < hall.count; seat++) {
        hall.opponent[seat] = UNMATCHED;
    }
    for (int seat = 0; seat < hall.count; seat++) {
        matching_grow(&(Matching){hall.count, hall.is_new, hall.is_taken, hall.opponent}, seat);
    }
    const int rounds = rounds_to_plan(&hall);
    for (int seat = 0; seat < hall.count; seat++) {
        find_opponent(&hall, seat, rounds);
    }
    while (rounds == 0 && swap_opponents(&hall)) {
    }
    GArray *pairs = list_pairs(&hall);
    g_free(hall.seats);
    g_free(hall.times_met);
    g_free(hall.is_new);
    g_free(hall.is_taken);
    g_free(hall.opponent);
    return pairs;
}
