#include "engine/club/hall.h"

#include "engine/club/matching.h"

#include <stdlib.h>

enum { STRONG_CLAIM = 4 }; /* to a side, as after two games running on the other */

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

static void recall_meetings(const Hall *hall, int player_count, const GArray *past) {
    g_autofree int *seat_after = g_new0(int, player_count + 1); /* 0 for the absent */
    int fewest_byes = G_MAXINT;
    for (int seat = 0; seat < hall->count; seat++) {
        seat_after[hall->seats[seat].player + 1] = seat + 1;
        fewest_byes =
            hall_seat_is_empty(hall, seat) ? fewest_byes : MIN(fewest_byes, hall->seats[seat].byes);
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
        const int allowed = hall_seat_is_empty(hall, a) ? fewest_byes : 0;
        for (int b = a + 1; b < hall->count; b++) {
            hall_set_new(hall, a, b, hall->times_met[a * hall->count + b] == allowed);
        }
    }
}

Hall hall_new(int player_count, const bool *is_absent, const GArray *past) {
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
    return hall;
}

void hall_clear(Hall *hall) {
    g_free(hall->seats);
    g_free(hall->times_met);
    g_free(hall->is_new);
    g_free(hall->is_taken);
    g_free(hall->opponent);
}

/* Negative for a claim to go second. */
static int claim_to_go_first(const Entrant *entrant) {
    return -2 * entrant->firsts_over_seconds - entrant->run;
}

/* A free point should not settle the cup, nor should anyone arrive only to sit out. So the leaders
 * come last, after latecomers, after the rest of the upper half. Within each, it goes to whoever
 * has missed the fewest rounds, and then to the lowest in the table. */
static gint64 bye_cost(const Hall *hall, int seat) {
    const Entrant *entrant = &hall->seats[seat];
    const bool is_leader = entrant->half_points == hall->seats[1].half_points &&
                           entrant->half_points > hall->seats[hall->count - 1].half_points;
    const bool is_upper = entrant->half_points > hall->seats[hall->count / 2].half_points;
    const int rank = is_leader ? 3 : entrant->games + entrant->byes == 0 ? 2 : is_upper;
    const gint64 byes_and_rank = 4 * entrant->byes + rank;
    return (byes_and_rank * REPEAT_COST - entrant->games) * hall->count - seat;
}

gint64 hall_cost(const Hall *hall, int a, int b) {
    const Entrant *upper = &hall->seats[a];
    const Entrant *lower = &hall->seats[b];
    const gint64 repeats = hall->times_met[a * hall->count + b];
    if (hall_seat_is_empty(hall, a)) {
        return bye_cost(hall, b);
    }
    const gint64 gap = upper->half_points - lower->half_points;
    const int claims[] = {claim_to_go_first(upper), claim_to_go_first(lower)};
    const int denied = (claims[0] > 0) == (claims[1] > 0) ? MIN(abs(claims[0]), abs(claims[1])) : 0;
    return repeats * REPEAT_COST + 4 * gap * gap + (denied >= STRONG_CLAIM ? 20 * denied : denied);
}

Pair hall_pair(const Hall *hall, int a, int b) {
    const Entrant *two[] = {&hall->seats[a], &hall->seats[b]};
    const bool is_turned = claim_to_go_first(two[1]) > claim_to_go_first(two[0]);
    return (Pair){{two[is_turned]->player, two[!is_turned]->player},
                  hall->times_met[a * hall->count + b] > 0};
}
