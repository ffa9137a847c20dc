/* Keeps a web's beads evenly spaced as its lines grow and shrink. Nothing is made to cross. */
#include "engine/layout/web.h"

#include <string.h>

enum { FEWEST_LINKS = 3 };

/* In spacings. */
static const double SHORTEST_LINK_PAIR = 1.3;
static const double LONGEST_LINK = 1.5;
static const double CENTRING_SLACK = 2.5;

/* A spot may also sit off centre by this share of its curve, to keep away from its neighbours. */
static const double SPOT_SLACK = 0.25;
static const double DROP_CLEARANCE = 0.45;

static Sketch *with_vertices_of(const Sketch *old) {
    Sketch *sketch = sketch_new(old->plan);
    memcpy(sketch->beads, old->beads, sizeof(SketchBead) * (size_t)old->plan->map->vertex_count);
    return sketch;
}

/* Dropping a bead is the same as moving it on to the chord, so it obeys the same limits. */
static bool may_drop(const Web *web, DartId dart, int index, const double *clearances) {
    int bead = sketch_bead(web->sketch, dart, index);
    Vec before = sketch_at(web->sketch, dart, index - 1);
    Vec at = web->sketch->beads[bead].at;
    Vec after = sketch_at(web->sketch, dart, index + 1);
    if (vec_distance(before, at) + vec_distance(at, after) > SHORTEST_LINK_PAIR * web->spacing) {
        return false;
    }
    Vec landing = vec_nearest(at, before, after);
    return vec_distance(at, landing) < DROP_CLEARANCE * (clearances[bead] - WEB_LEAST_GAP) &&
           vec_distance(web->stations[bead].at, landing) < web->guard / 2;
}

static void add_between(Sketch *sketch, SketchBead from, SketchBead to, int pieces) {
    for (int piece = 1; piece < pieces; piece++) {
        double share = (double)piece / pieces;
        sketch_add(sketch, (SketchBead){vec_mix(from.at, to.at, share),
                                        vec_mix(from.velocity, to.velocity, share)});
    }
}

static void restring_edge(Sketch *sketch, const Web *web, EdgeId edge, const double *clearances) {
    const Sketch *old = web->sketch;
    DartId dart = edge_dart(edge);
    int links = sketch_links(old, edge);
    int spare = clearances ? links - FEWEST_LINKS : 0;
    int fewest_pieces = (FEWEST_LINKS + links - 1) / links;
    SketchBead from = old->beads[sketch_bead(old, dart, 0)];
    for (int index = 1; index <= links; index++) {
        if (spare > 0 && index < links && may_drop(web, dart, index, clearances)) {
            spare--;
            index++;
        }
        SketchBead to = old->beads[sketch_bead(old, dart, index)];
        double spacings = vec_distance(from.at, to.at) / web->spacing;
        add_between(sketch, from, to,
                    MAX(fewest_pieces, spacings > LONGEST_LINK ? (int)(spacings + 0.5) : 1));
        if (index < links) {
            sketch_add(sketch, to);
        }
        from = to;
    }
    sketch_end_edge(sketch, edge);
}

void restring_evenly(Web *web, bool thin) {
    const Plan *plan = web->sketch->plan;
    g_autofree double *clearances = thin ? survey_clearances(web) : NULL;
    Sketch *sketch = with_vertices_of(web->sketch);
    for (EdgeId edge = plan->anchors; edge < plan->map->edge_count; edge++) {
        restring_edge(sketch, web, edge, clearances);
    }
    web_restring(web, sketch);
}

/* Whether the dart's origin should move along it. */
static bool slides_along(const Web *web, DartId dart) {
    const Plan *plan = web->sketch->plan;
    DartId opposite = plan_opposite(plan, dart);
    if (opposite == NO_DART || planar_degree(plan->map, planar_origin(plan->map, dart)) != 2) {
        return false;
    }
    double ahead = web->edge_lengths[dart_edge(dart)];
    double behind = web->edge_lengths[dart_edge(opposite)];
    double slack =
        CENTRING_SLACK * web->spacing + (plan->anchors ? 0 : SPOT_SLACK) * (ahead + behind);
    return ahead - behind > slack && sketch_links(web->sketch, dart_edge(dart)) >= FEWEST_LINKS + 2;
}

/* The first bead along the dart that is still its edge's own once the origin has slid. */
static int first_kept(const Web *web, DartId dart) {
    DartId opposite = plan_opposite(web->sketch->plan, dart);
    if (opposite != NO_DART && slides_along(web, opposite)) {
        return 0;
    }
    return slides_along(web, dart) ? 2 : 1;
}

void restring_centre_vertices(Web *web) {
    const Sketch *old = web->sketch;
    const PlanarMap *map = old->plan->map;
    web_measure(web);
    Sketch *sketch = with_vertices_of(old);
    for (EdgeId edge = old->plan->anchors; edge < map->edge_count; edge++) {
        DartId dart = edge_dart(edge);
        for (DartId end = dart; end <= dart_twin(dart); end++) {
            if (slides_along(web, end)) {
                sketch->beads[planar_origin(map, end)] = old->beads[sketch_bead(old, end, 1)];
            }
        }
        int last = sketch_links(old, edge) - first_kept(web, dart_twin(dart));
        for (int index = first_kept(web, dart); index <= last; index++) {
            sketch_add(sketch, old->beads[sketch_bead(old, dart, index)]);
        }
        sketch_end_edge(sketch, edge);
    }
    web_restring(web, sketch);
}
