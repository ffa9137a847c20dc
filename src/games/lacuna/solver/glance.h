/* What can be said of a position from a few totals, with no search.
 * Values here and in the search are the mover's expected points. */
#pragma once

#include "games/lacuna/solver/shapes.h"

/* The tokens that fit, by kind. */
typedef struct {
    int kinds; /* up to the largest that is left */
    int total;
    int count[MAX_KINDS];
} Pouch;

/* Puts away the tokens that no region can take. */
void pouch_trim(Pouch *pouch, const Reach *reach);

/* The mean, over every draw of two tokens, of the better one's worth. */
double pouch_mean(const Pouch *pouch, const double *worth_by_kind);

typedef struct {
    Player mover;
    int lead;        /* the mover's */
    int hold, slack; /* summed over the regions */
    Pouch pouch;     /* trimmed */
    Reach reach;
} Outlook;

typedef struct {
    bool is_settled; /* the value is exact, and otherwise a guess */
    double value;
    double promise; /* the lead that the mover may expect at the end */
    double floor;   /* what the player to draw is sure of */
} Glance;

Glance glance_at(const TokenKinds *kinds, const Outlook *outlook);
