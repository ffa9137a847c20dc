/* Who plays whom next. The same players and results always give the same round. */
#pragma once

#include <glib.h>
#include <stdbool.h>

enum { NO_OPPONENT = -1 };

/* Players are numbered from 0, and the one who moved first comes first. A bye has NO_OPPONENT
 * second. */
typedef struct {
    int players[2];
    int half_points[2]; /* 2 for a win or a bye and 1 for a draw; none yet for a game in play */
} Meeting;

typedef struct {
    int players[2];
    bool is_repeat; /* they have met before, and no round with fewer repeats exists */
} Pair;

/* An array of Pair, with the leaders first and any bye last. `past` is an array of Meeting, oldest
 * first. `is_absent` has `player_count` members, or is NULL. What matters, most first:
 *
 * 1. The bye goes to someone who has had the fewest.
 * 2. As few pairs as possible meet again.
 * 3. The bye goes low in the table: not to a leader, and then not to a latecomer.
 * 4. In a small club, everyone can still go on to meet everyone else.
 * 5. Like scores meet, and players take turns to go first. */
GArray *pairing_next(int player_count, const bool *is_absent, const GArray *past);
