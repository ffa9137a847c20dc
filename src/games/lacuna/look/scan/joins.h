/* Every way in which the traces on a board might go on from their ends, and how unlikely each is.
 * Costs are roughly minus the logarithm of a chance. Trace t has the ends 2t and 2t + 1. */
#pragma once

#include "games/lacuna/look/scan/face.h"

enum { NO_JOIN = -1, NO_DOT = -1, NO_END = -1 };

typedef enum {
    JOIN_END,   /* to another trace's end, which then has no other join */
    JOIN_MERGE, /* into another trace at one of its ends, to run along with it */
    JOIN_DOT,   /* to a node */
    JOIN_ANCHOR,
} JoinKind;

typedef struct {
    JoinKind kind;
    int from, to; /* an end; and an end, a dot or an anchor */
    int via;      /* for two strands that touch: the end at which it enters the trace they share */
    int over;     /* a dot that it passes through, which then is no node */
    double cost;
    double bare_mm;    /* of paper that it crosses */
    double blotted_mm; /* of dots that lie between two traces */
} Join;

typedef struct {
    Vec at;
    Vec base, way;     /* a point a little way in, and the direction outward from there */
    double wander;     /* the doubt about that direction, in radians */
    double loose_cost; /* of having no join */
    GArray *joins;     /* of int: those that would use this end up, cheapest first */
} TraceEnd;

/* Owns its arrays. */
typedef struct {
    const FaceMarks *marks;
    int trace_count;
    TraceEnd *ends;
    double *ink_mm; /* for each trace: its length, discounted if it is faint or by an anchor */
    GArray *joins;  /* of Join, cheapest first */
} JoinTable;

JoinTable *join_table_new(const FaceMarks *marks);
void join_table_free(JoinTable *table);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(JoinTable, join_table_free)

static inline const Join *join_at(const JoinTable *table, int index) {
    return &g_array_index(table->joins, Join, index);
}
