/* The forces that shape a web: taut, springy lines round inflated faces, all keeping apart. */
#include "engine/layout/web.h"

/* The rim pushes like a line this much of its range long. */
static const double RIM_PUSH = 0.6;
/* With more lines than this at a vertex, every degree of angle matters more. */
static const double CROWDED_DEGREE = 3;
static const double MOST_SQUEEZE = 30;

static inline void load(Web *web, int bead, Vec direction, double force, double stiffness) {
    Load *sum = &web->loads[bead];
    sum->force = vec_step(sum->force, direction, force);
    sum->stiffness += stiffness;
}

static void measure_cells(Web *web) {
    const PlanarMap *map = web->sketch->plan->map;
    for (WebCell *cell = web->cells; cell < web->cells + map->face_count; cell++) {
        cell->area = cell->rim_area;
        cell->perimeter = cell->rim_perimeter;
    }
    const Link *link = web->links;
    for (EdgeId edge = web->sketch->plan->anchors; edge < map->edge_count; edge++) {
        double swept = 0;
        for (const Link *end = link + sketch_links(web->sketch, edge); link < end; link++) {
            swept += vec_cross(web->sketch->beads[link->from].at, link->span) / 2;
        }
        for (int side = 0; side < 2; side++) {
            WebCell *cell = &web->cells[planar_face(map, edge_dart(edge) + side)];
            cell->area += side ? -swept : swept;
            cell->perimeter += web->edge_lengths[edge];
        }
    }
}

static double counted_perimeter(const Web *web, FaceId face) {
    return web->cells[face].perimeter * (face == web->sketch->plan->outside ? 0.5 : 1);
}

static void inflate_cells(Web *web) {
    const Plan *plan = web->sketch->plan;
    double weights = 0;
    double perimeters = 0;
    for (FaceId face = 0; face < plan->map->face_count; face++) {
        weights += web->cells[face].weight;
        perimeters += counted_perimeter(web, face);
    }
    double by_perimeter = web->temper.by_perimeter;
    for (FaceId face = 0; face < plan->map->face_count; face++) {
        WebCell *cell = &web->cells[face];
        double wanted = DISC_AREA * ((1 - by_perimeter) * cell->weight / weights +
                                     by_perimeter * counted_perimeter(web, face) / perimeters);
        double area = MAX(cell->area, wanted / MOST_SQUEEZE) + 1e-12;
        cell->pressure = web->temper.pressure / web->scale * wanted / area;
        cell->stiffness = cell->pressure * cell->perimeter / area;
    }
}

/* Tension is the same along every edge, and evens out its links. Pressure pushes them sideways. */
static void pull_edge(Web *web, const Link *links, int count) {
    const PlanarMap *map = web->sketch->plan->map;
    const WebCell *left = &web->cells[planar_face(map, edge_dart(links->edge))];
    const WebCell *right = &web->cells[planar_face(map, dart_twin(edge_dart(links->edge)))];
    double push = (right->pressure - left->pressure) / 2;
    double firmness = left == right ? 0 : (left->stiffness + right->stiffness) / 2;
    double spring = count / web->edge_lengths[links->edge];
    for (const Link *link = links; link < links + count; link++) {
        Vec sideways = vec_scale(vec_quarter_turn(link->span), push);
        double stiffness = 2 * spring + firmness * link->length;
        load(web, link->from, vec_step(sideways, link->span, spring), 1, stiffness);
        load(web, link->to, vec_step(sideways, link->span, -spring), 1, stiffness);
    }
}

/* One side of a hinge. */
typedef struct {
    int bead; /* at its far end; the hinge's own bead for the rim, which does not turn */
    Vec span;
    double length, per_length;
} Arm;

/* `excess` is how much too wide the angle is, going anticlockwise from the first arm. */
static inline void turn_hinge(Web *web, int bead, Arm first, Arm second, double excess,
                              double bending) {
    double mean_arm = (first.length + second.length) / 2;
    double spring = bending / MAX(web->spacing, mean_arm);
    double leverage = first.per_length + second.per_length;
    double torque = spring * excess;
    Vec on_first =
        vec_scale(vec_quarter_turn(first.span), torque * first.per_length * first.per_length);
    Vec on_second =
        vec_scale(vec_quarter_turn(second.span), -torque * second.per_length * second.per_length);
    double stiffness = 2 * spring * leverage;
    load(web, first.bead, on_first, 1, stiffness * first.per_length);
    load(web, second.bead, on_second, 1, stiffness * second.per_length);
    load(web, bead, vec_add(on_first, on_second), -1, stiffness * leverage);
}

static void straighten_edge(Web *web, const Link *links, int count) {
    for (const Link *in = links, *out = links + 1; out < links + count; in++, out++) {
        /* Twice the tangent of half the turn: close to the turn, and far cheaper. */
        double lengths = in->length * out->length;
        double level = lengths + vec_dot(in->span, out->span);
        double turn = 2 * vec_cross(in->span, out->span) / MAX(level, lengths / 2);
        turn_hinge(web, in->to,
                   (Arm){in->from, vec_scale(in->span, -1), in->length, in->per_length},
                   (Arm){out->to, out->span, out->length, out->per_length}, turn, web->bending);
    }
}

static Arm dart_arm(const Web *web, DartId dart) {
    const Sketch *sketch = web->sketch;
    VertexId vertex = planar_origin(sketch->plan->map, dart);
    Vec at = sketch->beads[vertex].at;
    if (dart_edge(dart) < sketch->plan->anchors) {
        return (Arm){vertex, vec_scale(vec_quarter_turn(at), dart_is_forward(dart) ? -1 : 1),
                     web->spacing, 0};
    }
    int bead = sketch_bead(sketch, dart, 1);
    Vec span = vec_minus(sketch->beads[bead].at, at);
    double length = vec_length(span) + 1e-12;
    return (Arm){bead, span, length, 1 / length};
}

/* For the corner anticlockwise of the dart. */
static double wanted_angle(const Plan *plan, DartId dart) {
    VertexId vertex = planar_origin(plan->map, dart);
    int degree = planar_degree(plan->map, vertex);
    if (vertex < plan->anchors) {
        return G_PI / (degree - 1);
    }
    if (plan->through[vertex].darts[0] == NO_DART) {
        return 2 * G_PI / degree;
    }
    return plan_opposite(plan, dart) == planar_anticlockwise(plan->map, dart) ? G_PI : G_PI_2;
}

static void spread_corners(Web *web, VertexId vertex) {
    const Plan *plan = web->sketch->plan;
    int degree = planar_degree(plan->map, vertex);
    if (degree < (vertex < plan->anchors ? 3 : 2)) {
        return;
    }
    double bending = web->bending * (degree == 2 ? 0.5 : web->temper.corner_bending);
    bending *= MAX(1, degree / CROWDED_DEGREE);
    DartId dart = planar_first_corner(plan->map, vertex).dart;
    Arm first = dart_arm(web, dart);
    for (int corner = 0; corner < degree; corner++) {
        DartId next = planar_anticlockwise(plan->map, dart);
        Arm second = dart_arm(web, next);
        if (first.bead != vertex || second.bead != vertex) {
            double angle = G_PI + vec_turn(vec_scale(first.span, -1), second.span);
            turn_hinge(web, vertex, first, second, angle - wanted_angle(plan, dart), bending);
        }
        dart = next;
        first = second;
    }
}

/* The push grows from nothing at the edge of its range, without limit. */
static inline Load repulsion(Vec away, double per_distance, double range, double strength) {
    double depth = positive_part(range * per_distance - 1);
    return (Load){vec_scale(away, strength * depth * depth),
                  4 * strength * depth * range * per_distance * per_distance};
}

static void repel_encounters(Web *web, double close) {
    const SketchBead *beads = web->sketch->beads;
    const Encounter *encounter = (const Encounter *)(void *)web->encounters->data;
    Touch *touch = web->touches;
    for (guint left = web->encounters->len; left > 0; left--, encounter++) {
        const Link *link = &web->links[encounter->link];
        double share;
        Vec offset = link_offset(link, beads, beads[encounter->bead].at, &share);
        double squared = vec_dot(offset, offset) + 1e-24;
        double distance = sqrt(squared);
        double per_distance = 1 / distance;
        Vec away = vec_scale(offset, per_distance);
        *touch = (Touch){encounter->bead, link->from, link->to, away, distance};
        touch += distance < close;
        Load push = repulsion(away, per_distance, encounter->range, encounter->strength);
        load(web, encounter->bead, push.force, 1, push.stiffness);
        load(web, link->from, push.force, share - 1, push.stiffness * (1 - share));
        load(web, link->to, push.force, -share, push.stiffness * share);
    }
    web->touch_count = (int)(touch - web->touches);
}

static void repel_rim(Web *web) {
    for (int bead = web->sketch->plan->anchors; bead < web->sketch->bead_count; bead++) {
        const Station *station = &web->stations[bead];
        Vec at = web->sketch->beads[bead].at;
        double free_radius = DISC_RADIUS - station->rim_range;
        if (vec_dot(at, at) > free_radius * free_radius) {
            double radius = vec_length(at);
            double strength = RIM_PUSH * web->temper.line_push * station->share *
                              station->rim_range / (web->scale * web->scale);
            Load push = repulsion(vec_scale(at, -1 / radius), 1 / (DISC_RADIUS - radius),
                                  station->rim_range, strength);
            load(web, bead, push.force, 1, push.stiffness);
        }
    }
}

void forces_load(Web *web, double close) {
    const Sketch *sketch = web->sketch;
    for (int bead = 0; bead < sketch->bead_count; bead++) {
        web->loads[bead] = (Load){.stiffness = 0.1 / web->scale};
    }
    web_measure(web);
    measure_cells(web);
    inflate_cells(web);
    for (const Link *link = web->links; link < web->links + web->link_count;) {
        int count = sketch_links(sketch, link->edge);
        pull_edge(web, link, count);
        straighten_edge(web, link, count);
        link += count;
    }
    for (VertexId vertex = 0; vertex < sketch->plan->map->vertex_count; vertex++) {
        spread_corners(web, vertex);
    }
    repel_encounters(web, close);
    repel_rim(web);
}
