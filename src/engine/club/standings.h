/* A club's table: everyone who has played, with the leader first. */
#pragma once

#include "engine/club/club.h"

/* In the order that they part players who are level on points. */
typedef enum {
    TIE_BREAK_NONE,
    TIE_BREAK_BETWEEN,   /* points in the games between them, if each has played each */
    TIE_BREAK_OPPONENTS, /* their opponents' points; a bye is an opponent as good as themselves */
    TIE_BREAK_SCORE,     /* for less against, if every game that they played has a score */
    TIE_BREAK_WINS,
} TieBreak;

typedef struct {
    int member;
    const char *name;  /* the club's */
    int place;         /* from 1, and shared when no tie-break parts them */
    TieBreak ahead_by; /* of the next place */
    int played;        /* with byes, forfeits and unfinished games */
    int won, drawn, lost;
    int byes, reported; /* a bye is also a win; `reported` counts the other unchecked results */
    int forfeits, won_by_forfeit; /* the first counts those lost too */
    int half_points, opponents_half_points;
    int score_for, score_against;
    bool lacks_a_score;
} Standing;

/* An array of Standing, which must not outlive the club. */
GArray *club_standings(const Club *club);

static inline const Standing *standing_at(const GArray *standings, guint index) {
    return &g_array_index(standings, Standing, index);
}
