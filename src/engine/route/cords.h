/* A drawing that is settling: each line is a cord of beads joined by straight rods. */
#pragma once

#include "engine/route/ground.h"
#include "engine/route/settle.h"

#define CORDS_LONGEST_ROD 2.0
#define CORDS_LONGEST_STEP 0.9

typedef struct {
    Vec at, home;
    double gap; /* to the nearest rod that it faces */
} CordBead;

/* Each vertex also has a rod of no length, so that it can be pushed against like any other. */
typedef struct {
    int from, to;     /* beads */
    EdgeId edge;      /* -1 for a vertex, and the one after the last for the frame */
    VertexId ends[2]; /* of its edge */
    double along[2];  /* from its first bead to each of them */
    double length;
    double heft; /* the length of line that it stands for from afar, which for most is 0 */
    double gap;  /* to the nearest bead that faces it */
    bool is_new;
} Rod;

/* In both arrays, what is fixed comes before what moves. */
typedef struct {
    const Plan *plan;
    const Settling *settling;
    VertexId moving_vertex; /* the first */
    EdgeId moving_edge;
    GArray *beads; /* of CordBead */
    GArray *rods;  /* of Rod */
    int moving_bead, moving_rod;
    int *first_rods, *end_rods; /* by edge; an edge that nothing can come near has none */
} Cords;

Cords *cords_new(const Drawing *drawing, const Plan *plan, const Settling *settling);
void cords_free(Cords *cords);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Cords, cords_free)

static inline CordBead *cords_bead(const Cords *cords, int index) {
    return &g_array_index(cords->beads, CordBead, index);
}

static inline Rod *cords_rod(const Cords *cords, int index) {
    return &g_array_index(cords->rods, Rod, index);
}

/* Splits rods, and drops beads where that is safe, so that new lines have about this spacing: or a
 * finer one where they are cramped. It goes by the gaps that the last pushes found. */
void cords_restring(Cords *cords, double spacing);

/* Brings the rods' lengths up to date with the beads. */
void cords_measure(Cords *cords);

void cords_write(const Cords *cords, Drawing *drawing);

/* What bears on one moving bead from the things near it. */
typedef struct {
    Vec force;
    double stiffness;
} Push;

/* A bead and a rod that could meet in one step. */
typedef struct {
    int bead, from, to;
    Vec away; /* of length one, from the rod to the bead */
    double distance, share;
} RouteBrush;

typedef struct {
    RouteBrush *each;
    int count, capacity;
} Brushes;

/* Adds to the pushes, by moving bead, and to the brushes, and notes every gap; with NULL for both,
 * only that. Returns the narrowest, as settle_drawing does. */
double cords_push(Cords *cords, Push *pushes, Brushes *brushes);

/* The step of each moving bead that would balance the pushes against the cords' own springs. The
 * caller frees the array. */
Vec *cords_balance(const Cords *cords, const Push *pushes);
