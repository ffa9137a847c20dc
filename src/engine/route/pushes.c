/* Everything near repels, and without limit as the gap closes. */
#include "engine/route/cords.h"

enum { CELL_UNITS = 3, CELLS_ACROSS = BOARD_UNITS / CELL_UNITS + 1 };
enum { CELL_COUNT = CELLS_ACROSS * CELLS_ACROSS };

static const double STRENGTH = 1.8;
static const double VERTEX_LENGTH = 3; /* the length of line that a vertex pushes like */
/* Two places on one line, or on lines that meet, repel only when they are nearer than this share of
 * the way from one to the other along the lines. */
static const double KIN_RANGE = 0.85;
static const double KIN_EXCUSED = 40;  /* the way along the lines within which a gap may taper */
static const double SOFT_CORE = 0.004; /* of the range: nearer than this the push grows evenly */
static const double BRUSH_DISTANCE = 2.25 * CORDS_LONGEST_STEP;

typedef struct {
    const Cords *cords;
    CordBead *beads;
    Rod *rods;
    Push *pushes;
    Brushes *brushes;
    double narrowest;
    double most_clearance;
    int starts[CELL_COUNT + 2]; /* by cell, in `sorted` */
    int *sorted;                /* rods */
    Vec *middles;               /* of those */
} Crowd;

static int cell_line(double units) {
    return CLAMP((int)(units / CELL_UNITS), 0, CELLS_ACROSS - 1);
}

static Vec rod_middle(const Crowd *crowd, const Rod *rod) {
    return vec_mix(crowd->beads[rod->from].at, crowd->beads[rod->to].at, 0.5);
}

static int cell_of(Vec at) {
    return cell_line(at.y) * CELLS_ACROSS + cell_line(at.x);
}

static void sort_rods(Crowd *crowd, int count) {
    for (int rod = 0; rod < count; rod++) {
        crowd->starts[cell_of(rod_middle(crowd, &crowd->rods[rod])) + 2]++;
    }
    for (int cell = 0; cell < CELL_COUNT; cell++) {
        crowd->starts[cell + 2] += crowd->starts[cell + 1];
    }
    for (int rod = 0; rod < count; rod++) {
        const Vec middle = rod_middle(crowd, &crowd->rods[rod]);
        const int slot = crowd->starts[cell_of(middle) + 1]++;
        crowd->sorted[slot] = rod;
        crowd->middles[slot] = middle;
    }
}

/* From one rod's first bead to a place on another; infinite unless their edges meet. */
static double way_along(const Rod *own, const Rod *other, double share) {
    const double past = share * other->length;
    double way = own->edge == other->edge && own->edge >= 0
                     ? fabs(own->along[0] - other->along[0] - past)
                     : INFINITY;
    for (int end = 0; end < 2; end++) {
        if (own->ends[end] == other->ends[0]) {
            way = MIN(way, own->along[end] + other->along[0] + past);
        }
        if (own->ends[end] == other->ends[1]) {
            way = MIN(way, own->along[end] + other->along[1] - past);
        }
    }
    return way;
}

static void add_push(const Crowd *crowd, int bead, Push push, double share) {
    if (bead >= crowd->cords->moving_bead) {
        Push *sum = &crowd->pushes[bead - crowd->cords->moving_bead];
        sum->force = vec_step(sum->force, push.force, share);
        sum->stiffness += push.stiffness * fabs(share);
    }
}

static double pushing_length(const Rod *rod) {
    return rod->edge < 0 ? VERTEX_LENGTH : rod->length;
}

/* The rules ask no room of a new vertex, which is moved to a good place afterwards. */
static double clearance_between(const Settling *settling, const Rod *own, const Rod *other) {
    if (own->edge < 0 && other->edge < 0) {
        return settling->apart;
    }
    const Rod *vertex = own->edge < 0 ? own : other;
    const Rod *line = own->edge < 0 ? other : own;
    if (vertex->edge >= 0 || vertex->is_new || line->ends[0] == NO_VERTEX ||
        (line->is_new && vertex_set_has(&settling->ends, vertex->ends[0]))) {
        return 0;
    }
    return settling->clearances[vertex->ends[0]];
}

static double range_between(const Settling *settling, const Rod *own, const Rod *other,
                            double way) {
    return MIN(own->is_new || other->is_new ? settling->range : settling->old_range,
               KIN_RANGE * way);
}

/* `lengths` is the product of the two that push. */
static Push push_across(Vec away, double gap, double range, double lengths) {
    const double per_range = 1 / range;
    const double held = MAX(gap, SOFT_CORE * range);
    const double nearness = range / held;
    const double weight = STRENGTH * lengths * per_range * per_range * (nearness - 1);
    const double stiffness = 2 * weight * nearness * nearness * per_range;
    return (Push){vec_scale(away, weight * (nearness - 1) + stiffness * (held - gap)), stiffness};
}

static void repel(Crowd *crowd, const Rod *own, const Rod *other, const RouteBrush *brush) {
    const Settling *settling = crowd->cords->settling;
    const double way = way_along(own, other, brush->share);
    const double range = range_between(settling, own, other, way);
    const double clearance = isinf(way) ? clearance_between(settling, own, other) : 0;
    const double gap = brush->distance - clearance;
    if (gap >= range) {
        return;
    }
    const bool is_new_line = (own->is_new && own->edge >= 0) || (other->is_new && other->edge >= 0);
    if (is_new_line && brush->distance < crowd->narrowest) {
        crowd->narrowest = MIN(crowd->narrowest, brush->distance * MAX(KIN_EXCUSED / way, 1));
    }
    const Push push =
        push_across(brush->away, gap, range, pushing_length(own) * pushing_length(other));
    add_push(crowd, brush->bead, push, 1);
    add_push(crowd, brush->from, push, brush->share - 1);
    add_push(crowd, brush->to, push, -brush->share);
}

/* From afar a few rods push for all, and as hard as both halves of a meeting would. */
static void repel_from_afar(const Crowd *crowd, const Rod *own, const Rod *other, Vec offset) {
    const double range =
        range_between(crowd->cords->settling, own, other, way_along(own, other, 0.5));
    const double distance = vec_length(offset);
    if (distance < range) {
        const Push push = push_across(vec_scale(offset, 1 / distance), distance, range,
                                      own->length * other->heft);
        add_push(crowd, own->from, push, 1);
        add_push(crowd, own->to, push, 1);
    }
}

static void add_brush(Brushes *brushes, const RouteBrush *brush) {
    if (brushes->count == brushes->capacity) {
        brushes->capacity = MAX(2 * brushes->capacity, 1024);
        brushes->each = g_renew(RouteBrush, brushes->each, brushes->capacity);
    }
    brushes->each[brushes->count++] = *brush;
}

/* Each bead is met once, as the first of its own rod. */
static void meet(Crowd *crowd, const Rod *own, Rod *other) {
    const int bead = own->from;
    if (bead == other->from || bead == other->to || (own->edge >= 0 && own->along[0] == 0)) {
        return;
    }
    const Vec from = crowd->beads[other->from].at;
    const Vec span = vec_minus(crowd->beads[other->to].at, from);
    const Vec offset = vec_minus(crowd->beads[bead].at, from);
    const double foot = vec_dot(offset, span) / (vec_dot(span, span) + 1e-30);
    const double share = clamp_share(foot);
    const Vec away = vec_step(offset, span, -share);
    const double distance = vec_length(away) + 1e-30;
    const RouteBrush brush = {bead,     other->from, other->to, vec_scale(away, 1 / distance),
                              distance, share};
    if (foot > 0 && foot < 1) {
        other->gap = MIN(other->gap, distance);
        crowd->beads[bead].gap = MIN(crowd->beads[bead].gap, distance);
    }
    if (crowd->pushes) {
        repel(crowd, own, other, &brush);
        if (distance < BRUSH_DISTANCE) {
            add_brush(crowd->brushes, &brush);
        }
    }
}

static void meet_rod(Crowd *crowd, Rod *own, int index, Vec offset) {
    Rod *other = &crowd->rods[index];
    const double near = BRUSH_DISTANCE + (own->length + other->length) / 2;
    if (vec_dot(offset, offset) > near * near && own->edge >= 0 && other->edge >= 0) {
        if (other->heft > 0 && crowd->pushes) {
            repel_from_afar(crowd, own, other, offset);
        }
    } else if (own->is_new || !other->is_new) {
        meet(crowd, own, other);
        if (index < crowd->cords->moving_rod || other->is_new != own->is_new) {
            meet(crowd, other, own);
        }
    }
}

static void meet_neighbours(Crowd *crowd, Rod *own) {
    const Settling *settling = crowd->cords->settling;
    const double range =
        (own->is_new ? settling->range : settling->old_range) + crowd->most_clearance;
    const double radius = MAX(crowd->pushes ? range : 0, BRUSH_DISTANCE + CORDS_LONGEST_ROD);
    const Vec middle = rod_middle(crowd, own);
    for (int row = cell_line(middle.y - radius); row <= cell_line(middle.y + radius); row++) {
        const int end = crowd->starts[row * CELLS_ACROSS + cell_line(middle.x + radius) + 1];
        for (int slot = crowd->starts[row * CELLS_ACROSS + cell_line(middle.x - radius)];
             slot < end; slot++) {
            const Vec offset = vec_minus(middle, crowd->middles[slot]);
            if (vec_dot(offset, offset) < radius * radius) {
                meet_rod(crowd, own, crowd->sorted[slot], offset);
            }
        }
    }
}

double cords_push(Cords *cords, Push *pushes, Brushes *brushes) {
    const int count = (int)cords->rods->len;
    g_autofree int *sorted = g_new(int, count);
    g_autofree Vec *middles = g_new(Vec, count);
    Crowd crowd = {.cords = cords,
                   .beads = cords_bead(cords, 0),
                   .rods = cords_rod(cords, 0),
                   .pushes = pushes,
                   .brushes = brushes,
                   .narrowest = INFINITY,
                   .most_clearance = cords->settling->apart,
                   .sorted = sorted,
                   .middles = middles};
    for (VertexId vertex = 0; vertex < cords->plan->map->vertex_count; vertex++) {
        crowd.most_clearance = MAX(crowd.most_clearance, cords->settling->clearances[vertex]);
    }
    sort_rods(&crowd, count);
    for (int rod = 0; rod < count; rod++) {
        crowd.rods[rod].gap = crowd.beads[crowd.rods[rod].from].gap = BRUSH_DISTANCE;
    }
    for (int rod = cords->moving_rod; rod < count; rod++) {
        meet_neighbours(&crowd, &crowd.rods[rod]);
    }
    return crowd.narrowest;
}
