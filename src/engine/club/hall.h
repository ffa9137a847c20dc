/* The players who are present, seated by their points, and how good a game any two would make. */
#pragma once

#include "engine/club/pairing.h"

/* Of one more meeting between two players, which outweighs all else in the cost of a pair. */
enum { REPEAT_COST = 1 << 24 };

typedef struct {
    int player; /* NO_OPPONENT in the empty seat that makes an odd number even */
    int half_points, games, byes;
    int firsts_over_seconds;
    int run; /* games running as first player, or as second if negative */
} Entrant;

/* Owns its arrays. */
typedef struct {
    int count;
    Entrant *seats; /* the empty seat first, and then the leader */
    int *times_met; /* count by count */
    bool *is_new;   /* count by count: they have not met, or the bye would be fair */
    bool *is_taken;
    int *opponent;  /* or UNMATCHED */
    int steps_left; /* for looking ahead */
} Hall;

/* Nobody has an opponent yet. The arguments are those of pairing_next. */
Hall hall_new(int player_count, const bool *is_absent, const GArray *past);
void hall_clear(Hall *hall);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Hall, hall_clear)

static inline bool hall_seat_is_empty(const Hall *hall, int seat) {
    return hall->seats[seat].player == NO_OPPONENT;
}

static inline void hall_set_new(const Hall *hall, int a, int b, bool is_new) {
    hall->is_new[a * hall->count + b] = hall->is_new[b * hall->count + a] = is_new;
}

/* Less for a better pair. `a` is the earlier seat. */
gint64 hall_cost(const Hall *hall, int a, int b);

/* The two seats' players, with the one who is due to go first in front. */
Pair hall_pair(const Hall *hall, int a, int b);
