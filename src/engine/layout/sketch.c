#include "engine/layout/sketch.h"

Sketch *sketch_new(const Plan *plan) {
    const PlanarMap *map = plan->map;
    Sketch *sketch = g_new(Sketch, 1);
    sketch->plan = plan;
    sketch->bead_count = map->vertex_count;
    sketch->bead_capacity = map->vertex_count + 8 * map->edge_count;
    sketch->beads = g_new0(SketchBead, (gsize)sketch->bead_capacity);
    sketch->first_bead = g_new(int, (gsize)map->edge_count + 1);
    for (EdgeId edge = 0; edge <= map->edge_count; edge++) {
        sketch->first_bead[edge] = map->vertex_count;
    }
    return sketch;
}

void sketch_add(Sketch *sketch, SketchBead bead) {
    if (sketch->bead_count == sketch->bead_capacity) {
        sketch->bead_capacity *= 2;
        sketch->beads = g_renew(SketchBead, sketch->beads, (gsize)sketch->bead_capacity);
    }
    sketch->beads[sketch->bead_count++] = bead;
}

void sketch_end_edge(Sketch *sketch, EdgeId edge) {
    sketch->first_bead[edge + 1] = sketch->bead_count;
}

void sketch_free(Sketch *sketch) {
    if (sketch) {
        g_free(sketch->beads);
        g_free(sketch->first_bead);
        g_free(sketch);
    }
}
