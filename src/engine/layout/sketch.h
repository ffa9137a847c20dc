/* A drawing in the making: each edge is a string of beads, not yet on the record grid. */
#pragma once

#include "base/random.h"
#include "engine/layout/disc.h"
#include "engine/layout/plan.h"

typedef struct {
    Vec at, velocity;
} SketchBead;

/* The vertices are the first beads. Each edge's own beads follow, in order. The rim has none. */
typedef struct {
    const Plan *plan; /* borrowed */
    SketchBead *beads;
    int bead_count, bead_capacity;
    int *first_bead; /* by edge, with one more at the end */
} Sketch;

/* Has only its vertices. Add the beads of each edge past the rim, in order, and end the edge. */
Sketch *sketch_new(const Plan *plan);
void sketch_add(Sketch *sketch, SketchBead bead);
void sketch_end_edge(Sketch *sketch, EdgeId edge);

void sketch_free(Sketch *sketch);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Sketch, sketch_free)

/* The straight pieces of an edge: one more than its own beads. */
static inline int sketch_links(const Sketch *sketch, EdgeId edge) {
    return sketch->first_bead[edge + 1] - sketch->first_bead[edge] + 1;
}

/* The bead this many links along a dart, from its origin at 0 to its target at sketch_links. */
static inline int sketch_bead(const Sketch *sketch, DartId dart, int links) {
    EdgeId edge = dart_edge(dart);
    if (links == 0) {
        return planar_origin(sketch->plan->map, dart);
    }
    if (links == sketch_links(sketch, edge)) {
        return planar_target(sketch->plan->map, dart);
    }
    return dart_is_forward(dart) ? sketch->first_bead[edge] + links - 1
                                 : sketch->first_bead[edge + 1] - links;
}

static inline Vec sketch_at(const Sketch *sketch, DartId dart, int links) {
    return sketch->beads[sketch_bead(sketch, dart, links)].at;
}

/* On squared paper, beads are at whole numbers from 0 up and every link is level or upright. This
 * slides the lines together, across and down by turns, with none passing through another. */
void paper_compact(Sketch *paper);

/* The columns and rows in use. */
Vec paper_size(const Sketch *paper);

/* The same picture, bent into the disc; or coiled in it, when the paper is a long strip. */
Sketch *bend_paper(const Sketch *paper, Random *random);

/* Centres a sketch that has no anchors, and turns its first vertex to the top. */
void frame_sketch(Sketch *sketch);
