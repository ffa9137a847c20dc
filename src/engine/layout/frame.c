/* Hangs a picture straight in its round window. */
#include "engine/layout/sketch.h"

enum { CENTRING_STEPS = 60 };

static Vec furthest_bead(const Sketch *sketch, Vec from) {
    Vec furthest = {0, 0};
    for (const SketchBead *bead = sketch->beads; bead < sketch->beads + sketch->bead_count;
         bead++) {
        Vec offset = vec_minus(bead->at, from);
        if (vec_dot(offset, offset) > vec_dot(furthest, furthest)) {
            furthest = offset;
        }
    }
    return furthest;
}

/* Badoiu and Clarkson's walk towards the centre of the smallest circle round the beads. The answer
 * is never worse than the middle of the disc, so the picture stays inside. */
static Vec find_centre(const Sketch *sketch) {
    Vec centre = {0, 0};
    Vec best = centre;
    double least_radius = INFINITY;
    for (int step = 0; step < CENTRING_STEPS; step++) {
        Vec furthest = furthest_bead(sketch, centre);
        if (vec_length(furthest) < least_radius) {
            least_radius = vec_length(furthest);
            best = centre;
        }
        centre = vec_step(centre, furthest, 1.0 / (step + 1));
    }
    return best;
}

void frame_sketch(Sketch *sketch) {
    if (sketch->plan->anchors) {
        return;
    }
    Vec centre = find_centre(sketch);
    Vec first = vec_minus(sketch->beads[0].at, centre);
    Vec up = vec_length(first) > 1 ? vec_unit(first) : (Vec){0, 1};
    for (SketchBead *bead = sketch->beads; bead < sketch->beads + sketch->bead_count; bead++) {
        Vec offset = vec_minus(bead->at, centre);
        *bead = (SketchBead){.at = {vec_cross(offset, up), vec_dot(offset, up)}};
    }
}
