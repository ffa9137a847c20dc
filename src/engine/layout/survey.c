/* Finds what is near what in a web, so that a step need not compare everything. */
#include "engine/layout/web.h"

enum { MOST_ENCOUNTERS_PER_BEAD = 40 };

static const double CROWDED_SHRINK = 0.7;

/* Ranges are multiples of the web's scale. */
static const double LINE_RANGE = 0.9;
static const double VERTEX_RANGE = 1.6;
static const double OPEN_RIM_RANGE = 0.54;

/* Lines that meet have to come close, so their range is a share of the way between them. */
static const double JOINED_RANGE = 0.7;
static const double ANCHORED_RANGE = 0.33;

/* A push from the last part of a range is too faint to be worth listing. */
static const double FELT_RANGE = 0.9;

/* The beads, sorted into square bins. A row's bins are one run of `beads`. */
typedef struct {
    int side;
    int *starts;
    int *beads;
    int *found; /* room for the answer to one search */
} Bins;

static int bin_index(const Bins *bins, double coordinate) {
    int index = (int)((coordinate + DISC_RADIUS) * bins->side * (1 / (2 * DISC_RADIUS)));
    return CLAMP(index, 0, bins->side - 1);
}

static int bin_of(const Bins *bins, Vec at) {
    return bin_index(bins, at.y) * bins->side + bin_index(bins, at.x);
}

static Bins bins_new(const Sketch *sketch) {
    Bins bins = {.side = (int)(1.5 * sqrt(sketch->bead_count)) + 1};
    int count = bins.side * bins.side;
    bins.starts = g_new0(int, (gsize)count + 2);
    bins.beads = g_new(int, (gsize)sketch->bead_count);
    bins.found = g_new(int, (gsize)sketch->bead_count + 1);
    for (int bead = 0; bead < sketch->bead_count; bead++) {
        bins.starts[bin_of(&bins, sketch->beads[bead].at) + 2]++;
    }
    for (int bin = 0; bin < count; bin++) {
        bins.starts[bin + 2] += bins.starts[bin + 1];
    }
    for (int bead = 0; bead < sketch->bead_count; bead++) {
        bins.beads[bins.starts[bin_of(&bins, sketch->beads[bead].at) + 1]++] = bead;
    }
    return bins;
}

static double rim_range(const Web *web, const Station *station) {
    if (web->sketch->plan->anchors == 0) {
        return OPEN_RIM_RANGE * web->scale;
    }
    double range = LINE_RANGE * web->scale;
    if (station->edge < 0) {
        return range;
    }
    double to_anchor = web->edge_lengths[station->edge] - station->along;
    return MIN(range, 2 * ANCHORED_RANGE * to_anchor);
}

static void place_stations(Web *web) {
    const Sketch *sketch = web->sketch;
    const PlanarMap *map = sketch->plan->map;
    for (int bead = 0; bead < sketch->bead_count; bead++) {
        bool loose = bead < map->vertex_count && planar_degree(map, bead) < 2;
        web->stations[bead] =
            (Station){.at = sketch->beads[bead].at, .edge = -1, .share = loose ? web->scale : 0};
    }
    for (const Link *link = web->links; link < web->links + web->link_count; link++) {
        Station *from = &web->stations[link->from];
        Station *to = &web->stations[link->to];
        from->share += link->length / 2;
        to->share += link->length / 2;
        if (link->to >= map->vertex_count) {
            to->edge = link->edge;
            to->along = from->along + link->length;
        }
    }
    for (int bead = 0; bead < sketch->bead_count; bead++) {
        web->stations[bead].rim_range = rim_range(web, &web->stations[bead]);
    }
}

/* The way from a bead to a vertex along the bead's own edge, or infinity. */
static double way_to_vertex(const Web *web, int bead, VertexId vertex) {
    const PlanarMap *map = web->sketch->plan->map;
    const Station *station = &web->stations[bead];
    if (station->edge < 0) {
        return bead == vertex ? 0 : INFINITY;
    }
    if (planar_origin(map, edge_dart(station->edge)) == vertex) {
        return station->along;
    }
    return planar_target(map, edge_dart(station->edge)) == vertex
               ? web->edge_lengths[station->edge] - station->along
               : INFINITY;
}

static double encounter_range(const Web *web, int bead, const Link *link, double share) {
    const Plan *plan = web->sketch->plan;
    double along = web->stations[link->from].along + share * link->length;
    double range = LINE_RANGE * web->scale;
    if (web->stations[bead].edge == link->edge) {
        return MIN(range, JOINED_RANGE * fabs(web->stations[bead].along - along));
    }
    for (int end = 0; end < 2; end++) {
        VertexId vertex = planar_origin(plan->map, edge_dart(link->edge) + end);
        double way = way_to_vertex(web, bead, vertex) +
                     (end ? web->edge_lengths[link->edge] - along : along);
        way *= vertex < plan->anchors ? ANCHORED_RANGE : JOINED_RANGE;
        range = MIN(range, way);
    }
    return range;
}

/* The array's length is its capacity while a survey fills it. */
static void add_encounter(Web *web, guint *count, Encounter encounter) {
    if (*count == web->encounters->len) {
        g_array_set_size(web->encounters, *count + *count / 4 + 256);
    }
    g_array_index(web->encounters, Encounter, (*count)++) = encounter;
}

/* Puts the beads within reach of a link, but for its own, in bins->found, and returns how many. */
static int beads_near(const Web *web, const Bins *bins, const Link *link, double reach) {
    const SketchBead *beads = web->sketch->beads;
    Vec from = beads[link->from].at;
    Vec to = beads[link->to].at;
    int left = bin_index(bins, MIN(from.x, to.x) - reach);
    int right = bin_index(bins, MAX(from.x, to.x) + reach);
    int top = bin_index(bins, MAX(from.y, to.y) + reach);
    int count = 0;
    for (int row = bin_index(bins, MIN(from.y, to.y) - reach); row <= top; row++) {
        const int *starts = bins->starts + row * bins->side;
        for (int slot = starts[left], end = starts[right + 1]; slot < end; slot++) {
            int bead = bins->beads[slot];
            double share;
            Vec offset = link_offset(link, beads, beads[bead].at, &share);
            bins->found[count] = bead;
            count += (vec_dot(offset, offset) <= reach * reach) & (bead != link->from) &
                     (bead != link->to);
        }
    }
    return count;
}

static void survey_link(Web *web, const Bins *bins, int index, guint *count) {
    const Link *link = &web->links[index];
    const SketchBead *beads = web->sketch->beads;
    double reach = MAX(web->guard, FELT_RANGE * LINE_RANGE * web->scale);
    double strength =
        web->temper.line_push * MIN(link->length, web->scale) / (web->scale * web->scale);
    for (int found = beads_near(web, bins, link, reach); found > 0; found--) {
        int bead = bins->found[found - 1];
        double share;
        Vec offset = link_offset(link, beads, beads[bead].at, &share);
        double range = encounter_range(web, bead, link, share);
        double listed = MAX(web->guard, FELT_RANGE * range);
        if (vec_dot(offset, offset) <= listed * listed) {
            add_encounter(web, count,
                          (Encounter){bead, index, (float)range,
                                      (float)(strength * web->stations[bead].share)});
        }
    }
}

static void survey_vertex(Web *web, const Bins *bins, VertexId vertex, guint *count) {
    double range = VERTEX_RANGE * web->scale;
    double strength = web->temper.vertex_push;
    int link = web->link_count + vertex;
    for (int found = beads_near(web, bins, &web->links[link], range); found > 0; found--) {
        if (bins->found[found - 1] < vertex) {
            add_encounter(web, count,
                          (Encounter){bins->found[found - 1], link, (float)range, (float)strength});
        }
    }
}

/* False when there are too many to step through in good time. */
static bool list_encounters(Web *web, const Bins *bins) {
    const Plan *plan = web->sketch->plan;
    guint most = MOST_ENCOUNTERS_PER_BEAD * (guint)web->sketch->bead_count;
    guint count = 0;
    place_stations(web);
    for (int link = 0; link < web->link_count && count <= most; link++) {
        survey_link(web, bins, link, &count);
    }
    for (VertexId vertex = plan->anchors; vertex < plan->map->vertex_count; vertex++) {
        survey_vertex(web, bins, vertex, &count);
    }
    g_array_set_size(web->encounters, count);
    return count <= most;
}

void survey_web(Web *web) {
    web_measure(web);
    Bins bins = bins_new(web->sketch);
    while (!list_encounters(web, &bins)) {
        web->scale *= CROWDED_SHRINK;
        web->guard *= CROWDED_SHRINK;
    }
    g_free(web->touches);
    web->touches = g_new(Touch, web->encounters->len + 1);
    g_free(bins.starts);
    g_free(bins.beads);
    g_free(bins.found);
}

double *survey_clearances(Web *web) {
    const Sketch *sketch = web->sketch;
    web_measure(web);
    double *clearances = g_new0(double, (gsize)sketch->bead_count);
    for (int bead = 0; bead < sketch->bead_count; bead++) {
        double to_rim = DISC_RADIUS - vec_length(sketch->beads[bead].at);
        clearances[bead] = bead < sketch->plan->anchors ? web->guard : MIN(web->guard, to_rim);
    }
    for (guint index = 0; index < web->encounters->len; index++) {
        const Encounter *encounter = &g_array_index(web->encounters, Encounter, index);
        const Link *link = &web->links[encounter->link];
        double share;
        double distance =
            vec_length(link_offset(link, sketch->beads, sketch->beads[encounter->bead].at, &share));
        clearances[encounter->bead] = MIN(clearances[encounter->bead], distance);
        clearances[link->from] = MIN(clearances[link->from], distance);
        clearances[link->to] = MIN(clearances[link->to], distance);
    }
    return clearances;
}
