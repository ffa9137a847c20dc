/* Match standings: a fold over the results of several games. */
#pragma once

#include "engine/record/record.h"

typedef struct {
    char *name;
    char *folded_name;            /* from standings_name_key */
    char *likeness;               /* the same for near twins, such as Zoë and Zoe */
    int played, won, drawn, lost; /* an unfinished game is played and no more */
    int score_for, score_against; /* over the scored games that ended */
} Standing;

/* Two for a win and one for a draw. */
static inline int standing_half_points(const Standing *standing) {
    return 2 * standing->won + standing->drawn;
}

/* An array of Standing that frees its names. */
GArray *standings_new(void);

/* Counts one game, if it is whole and was played or reported, and keeps the leader first. */
void standings_add(GArray *standings, const Record *record);

/* Names that differ only in case, spacing or the style of their quotes and dashes give one key. The
 * caller frees it. */
char *standings_name_key(const char *name);

/* Adds to an array of Problem a warning for each name that differs from another only in accents,
 * punctuation or the order of its words. */
void standings_query_twins(const GArray *standings, GArray *warnings);
