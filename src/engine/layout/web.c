#include "engine/layout/web.h"

/* With no rim to hold on to, the outside would otherwise squeeze the picture into the middle. */
static const double OUTSIDE_WEIGHT = 0.6;

static WebCell *cells_new(const Plan *plan) {
    const PlanarMap *map = plan->map;
    g_autofree double *weights = plan_face_weights(map, plan->anchors);
    WebCell *cells = g_new0(WebCell, (gsize)map->face_count);
    for (FaceId face = 0; face < map->face_count; face++) {
        cells[face].weight = weights[face];
    }
    int arcs = MAX(plan->anchors, 1);
    for (EdgeId arc = 0; arc < arcs; arc++) {
        FaceId inside = plan->anchors ? planar_face(map, dart_twin(edge_dart(arc))) : plan->outside;
        cells[inside].rim_area += DISC_AREA / arcs;
        cells[inside].rim_perimeter += 2 * G_PI * DISC_RADIUS / arcs;
    }
    cells[plan->outside].weight *= plan->anchors ? 0 : OUTSIDE_WEIGHT;
    return cells;
}

Web *web_new(Sketch *sketch, const Temper *temper) {
    Web *web = g_new0(Web, 1);
    web->temper = *temper;
    web->cells = cells_new(sketch->plan);
    web->edge_lengths = g_new0(double, (gsize)sketch->plan->map->edge_count + 1);
    web->encounters = g_array_new(false, false, sizeof(Encounter));
    web_restring(web, sketch);
    return web;
}

void web_free(Web *web) {
    if (web) {
        sketch_free(web->sketch);
        g_free(web->links);
        g_free(web->loads);
        g_free(web->stations);
        g_free(web->edge_lengths);
        g_free(web->cells);
        g_array_unref(web->encounters);
        g_free(web->touches);
        g_free(web);
    }
}

void web_restring(Web *web, Sketch *sketch) {
    const PlanarMap *map = sketch->plan->map;
    sketch_free(web->sketch);
    web->sketch = sketch;
    gsize beads = (gsize)sketch->bead_count;
    web->links = g_renew(Link, web->links, beads + (gsize)map->edge_count);
    web->loads = g_renew(Load, web->loads, beads);
    web->stations = g_renew(Station, web->stations, beads);
    Link *link = web->links;
    for (EdgeId edge = sketch->plan->anchors; edge < map->edge_count; edge++) {
        for (int index = 0; index < sketch_links(sketch, edge); index++) {
            *link++ = (Link){.from = sketch_bead(sketch, edge_dart(edge), index),
                             .to = sketch_bead(sketch, edge_dart(edge), index + 1),
                             .edge = edge};
        }
    }
    web->link_count = (int)(link - web->links);
    for (VertexId vertex = 0; vertex < map->vertex_count; vertex++) {
        *link++ = (Link){.from = vertex, .to = vertex, .edge = -1};
    }
}

double web_measure(Web *web) {
    const SketchBead *beads = web->sketch->beads;
    for (EdgeId edge = 0; edge < web->sketch->plan->map->edge_count; edge++) {
        web->edge_lengths[edge] = 0;
    }
    double total = 0;
    for (Link *link = web->links; link < web->links + web->link_count; link++) {
        link->span = vec_minus(beads[link->to].at, beads[link->from].at);
        link->length = vec_length(link->span) + 1e-12;
        link->per_length = 1 / link->length;
        web->edge_lengths[link->edge] += link->length;
        total += link->length;
    }
    return total;
}
