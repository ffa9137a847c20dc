/* Lets the lines of a drawing settle, in steps too short for anything to cross. */
#pragma once

#include "engine/layout/plan.h"

/* Lengths are in units. */
typedef struct {
    /* These and all later ones are new, and spring into smooth curves. */
    VertexId new_vertex;
    EdgeId new_edge;
    double range;        /* how far they try to keep from everything */
    double least_length; /* a new edge grows to this if it can */
    /* How far older lines try to keep from each other, while holding to their own shapes and
     * places. With 0 they do not move. */
    double old_range;
    const double *clearances; /* by vertex: the room that it must have from other lines */
    double apart;             /* and from other vertices */
    VertexSet ends;           /* which ask none of the new lines */
    bool runs_on;             /* a new line carries straight on from the loose end of an old one */
} Settling;

/* Returns the narrowest gap that a new line is left with. Lines that meet at a vertex are excused
 * near it. What moves ends on the record grid. */
double settle_drawing(Drawing *drawing, const Plan *plan, const Settling *settling);
