/* Match standings: a fold over the results of several games. */
#pragma once

#include "engine/record/record.h"

typedef struct {
    char *name;
    char *folded_name;            /* with no letter case */
    int played, won, drawn, lost; /* an unfinished game is played and no more */
    int score_for, score_against; /* over the scored games that ended */
} Standing;

/* Two for a win and one for a draw. */
static inline int standing_half_points(const Standing *standing) {
    return 2 * standing->won + standing->drawn;
}

/* An array of Standing that frees its names. */
GArray *standings_new(void);

/* Counts one game, if it is whole, and keeps the leader first. Names that differ only in case are
 * one player. */
void standings_add(GArray *standings, const Record *record);
