/* Lets a web settle under its forces, in steps too short for anything to cross. */
#pragma once

#include "engine/layout/web.h"

typedef struct {
    double spacing;    /* of the beads, as a share of the web's scale */
    double bending;    /* in squares of the scale */
    double momentum;   /* the share of its speed that a bead keeps from one step to the next */
    int steps;         /* at most */
    int braking_steps; /* the last of them, in which the beads come to rest */
    double slack;      /* taken off the scale, which leaves lines room to slip past each other */
    /* When to end early; each is unused when 0. */
    double settled;  /* the lines' total length holds steady to within this share for a while */
    double patience; /* steps for each edge, added to that while */
    double work;     /* the web's clock has gone on this far */
} Stage;

/* Leaves the web surveyed. */
void relax_web(Web *web, const Stage *stage);
