/* Each strand runs straight from its anchor to a port of its own on an inner circle. No two nodes'
 * ports interleave, so chords from the ports to their mean do not cross. Those chords are the lines
 * of Klein's disc; redrawn in Poincare's, they keep as far apart as their ports. */
#include "games/lacuna/layout/parts.h"

#include "games/lacuna/anchors.h"

/* Unused ports at each end of an anchor's own, which widen the wedge between a node's strands. */
enum { SPARE_PORTS = 2, MOST_LINKS = 1024 };

static const double WIDEST_FAN_RADIANS = 0.9; /* from an anchor's bearing to its furthest port */
static const double MOST_CROWDING = 1.7;      /* ports in a sector, against the mean */
static const double PORT_RADIUS_SHARE = 0.88; /* of the largest that the anchors can all see */
static const double PORT_TOLERANCE = 0.1;     /* of the least distance between ports */

static int ports_of(const Plan *plan, int anchor) {
    return planar_degree(plan->map, (anchor % plan->anchors + plan->anchors) % plan->anchors) - 2 +
           2 * SPARE_PORTS;
}

/* The ports in an anchor's sector, when each anchor shares its own with `reach` on either side. */
static double sector_ports(const Plan *plan, int sector, int reach) {
    int total = 0;
    for (int anchor = sector - reach; anchor <= sector + reach; anchor++) {
        total += ports_of(plan, anchor);
    }
    return (double)total / (2 * reach + 1);
}

static double most_sector_ports(const Plan *plan, int reach) {
    double most = 0;
    for (int sector = 0; sector < plan->anchors; sector++) {
        double ports = sector_ports(plan, sector, reach);
        most = MAX(most, ports);
    }
    return most;
}

static double fan_radians(const Plan *plan, int reach) {
    return (2 * reach + 1) * G_PI / plan->anchors;
}

static int choose_reach(const Plan *plan) {
    double mean = (double)(plan->map->edge_count - plan->anchors) / plan->anchors + 2 * SPARE_PORTS;
    int reach = 0;
    while (fan_radians(plan, reach + 1) <= WIDEST_FAN_RADIANS &&
           most_sector_ports(plan, reach) > MOST_CROWDING * mean) {
        reach++;
    }
    return reach;
}

/* Each strand's port on the unit circle, by edge. The caller frees the array. */
static Vec *place_ports(const Plan *plan, int reach) {
    const PlanarMap *map = plan->map;
    Vec *ports = g_new0(Vec, (gsize)map->edge_count);
    int sector = -reach;
    double passed = 0; /* ports before this sector, counted from the first of anchor A */
    for (int anchor = -2 * reach; anchor < 0; anchor++) {
        passed -= ports_of(plan, anchor) * (double)(2 * reach + 1 + anchor) / (2 * reach + 1);
    }
    double port = SPARE_PORTS + 0.5;
    for (VertexId anchor = 0; anchor < plan->anchors; anchor++) {
        DartId dart = dart_twin(edge_dart((anchor + plan->anchors - 1) % plan->anchors));
        for (int strand = 0; strand < planar_degree(map, anchor) - 2; strand++) {
            dart = planar_anticlockwise(map, dart);
            while (passed + sector_ports(plan, sector, reach) < port + 1e-9) {
                passed += sector_ports(plan, sector++, reach);
            }
            double place = sector - 0.5 + (port - passed) / sector_ports(plan, sector, reach);
            ports[dart_edge(dart)] = vec_bearing(2 * G_PI * place / plan->anchors);
            port++;
        }
        port += 2 * SPARE_PORTS;
    }
    return ports;
}

/* The ports of one node, which are a run of edges, and their mean. */
typedef struct {
    const Vec *ports;
    int count;
    Vec middle;
    double radius;
} Star;

/* Slowing towards the port keeps the steps even, since the map stretches the disc's edge. */
static Vec star_at(const Star *star, int strand, double share) {
    Vec klein = vec_mix(star->ports[strand], star->middle, (1 - share) * (1 - share));
    return vec_scale(klein, star->radius / (1 + sqrt(positive_part(1 - vec_dot(klein, klein)))));
}

static bool is_flat(const Star *star, int links, double tolerance) {
    for (int strand = 0; strand < star->count; strand++) {
        for (int link = 0; link < links; link++) {
            if (vec_segment_squared(star_at(star, strand, (link + 0.5) / links),
                                    star_at(star, strand, (double)link / links),
                                    star_at(star, strand, (link + 1.0) / links)) >
                tolerance * tolerance) {
                return false;
            }
        }
    }
    return true;
}

/* All a node's strands have as many links, so that two which run close cut the same corners. */
static void sketch_star(Sketch *sketch, Star star, EdgeId first_edge, double tolerance) {
    for (int strand = 0; strand < star.count; strand++) {
        star.middle = vec_step(star.middle, star.ports[strand], 1.0 / star.count);
    }
    int links = 2;
    while (links < MOST_LINKS && !is_flat(&star, links, tolerance)) {
        links += links / 2;
    }
    sketch->beads[planar_origin(sketch->plan->map, edge_dart(first_edge))].at =
        star_at(&star, 0, 0);
    for (int strand = 0; strand < star.count; strand++) {
        for (int link = 1; link <= links; link++) {
            sketch_add(sketch, (SketchBead){.at = star_at(&star, strand, (double)link / links)});
        }
        sketch_end_edge(sketch, first_edge + strand);
    }
}

Sketch *lacuna_start_sketch(const Plan *plan, int variant) {
    const PlanarMap *map = plan->map;
    int reach = choose_reach(plan);
    g_autofree Vec *ports = place_ports(plan, reach);
    double radius =
        DISC_RADIUS * cos(fan_radians(plan, reach)) * pow(PORT_RADIUS_SHARE, variant + 1);
    double port_gap = 2 * G_PI * radius / plan->anchors / most_sector_ports(plan, reach);
    Sketch *sketch = sketch_new(plan);
    for (VertexId anchor = 0; anchor < plan->anchors; anchor++) {
        sketch->beads[anchor].at = centred_from_point(anchor_point(anchor, plan->anchors));
    }
    for (EdgeId edge = plan->anchors; edge < map->edge_count;) {
        Star star = {.ports = ports + edge,
                     .count = planar_degree(map, planar_origin(map, edge_dart(edge))),
                     .radius = radius};
        sketch_star(sketch, star, edge, PORT_TOLERANCE * port_gap);
        edge += star.count;
    }
    return sketch;
}
