/* A cord's own springs. A new one is a thin wire under tension; an old one remembers its shape and
 * place. They are stiff, so each step solves for all the beads at once, by conjugate gradients. */
#include "engine/route/cords.h"

enum { SOLVING_ROUNDS = 30, SPRING_BEADS = 3 };

/* Against a tension of 1. */
static const double NEW_BENDING = 30;
static const double OLD_BENDING = 4;
static const double OLD_STRETCHING = 3;
static const double HOMING = 0.08; /* for each unit of length */
static const double VERTEX_HOMING = 1.5;
static const double DRAG = 0.01;
static const double MOST_SWELLING = 8;  /* of a new edge that is too short */
static const double SHORTEST_ROD = 0.1; /* any shorter counts as this */

/* Wants a weighted sum of some beads' places to stay at a resting value. */
typedef struct {
    int beads[SPRING_BEADS]; /* counted from the first moving one */
    double weights[SPRING_BEADS];
    double stiffness;
    int rigid; /* so many of the first beads do not feel it */
} Spring;

typedef struct {
    const Cords *cords;
    int count; /* of moving beads */
    Spring *springs;
    int spring_count;
    Vec *forces;
    double *drags;    /* each bead's stiffness against what stays still */
    double *diagonal; /* and in all */
} Linkage;

/* An old cord's spring rests as it was at home. A new one's pulls with `tension`. */
static void add_spring(Linkage *linkage, Spring spring, bool is_new, double tension) {
    Vec strain = {0, 0};
    for (int i = 0; i < SPRING_BEADS; i++) {
        const CordBead *bead = cords_bead(linkage->cords, spring.beads[i]);
        strain = vec_step(strain,
                          is_new ? vec_scale(bead->at, tension) : vec_minus(bead->at, bead->home),
                          spring.weights[i]);
    }
    for (int i = 0; i < SPRING_BEADS; i++) {
        const int bead = spring.beads[i] - linkage->cords->moving_bead;
        const double weight = bead < 0 || i < spring.rigid ? 0 : spring.weights[i];
        spring.beads[i] = MAX(bead, 0);
        spring.weights[i] = weight;
        Vec *force = &linkage->forces[spring.beads[i]];
        *force = vec_step(*force, strain, -spring.stiffness * weight);
        linkage->diagonal[spring.beads[i]] += spring.stiffness * weight * weight;
    }
    linkage->springs[linkage->spring_count++] = spring;
}

static void add_bend(Linkage *linkage, int before, int at, int after, bool is_new, int rigid) {
    const Vec middle = cords_bead(linkage->cords, at)->at;
    const double in =
        fmax(vec_distance(cords_bead(linkage->cords, before)->at, middle), SHORTEST_ROD);
    const double out =
        fmax(vec_distance(cords_bead(linkage->cords, after)->at, middle), SHORTEST_ROD);
    add_spring(linkage,
               (Spring){{before, at, after},
                        {1 / in, -1 / in - 1 / out, 1 / out},
                        (is_new ? NEW_BENDING : OLD_BENDING) * 2 / (in + out),
                        rigid},
               is_new, 1);
}

static void hold_at_home(Linkage *linkage, int index, double stiffness) {
    const CordBead *bead = cords_bead(linkage->cords, index);
    const int moving = index - linkage->cords->moving_bead;
    if (moving >= 0) {
        linkage->forces[moving] =
            vec_step(linkage->forces[moving], vec_minus(bead->home, bead->at), stiffness);
        linkage->drags[moving] += stiffness;
    }
}

static void add_rod(Linkage *linkage, const Rod *rod) {
    if (!rod->is_new) {
        hold_at_home(linkage, rod->from, rod->edge < 0 ? VERTEX_HOMING : HOMING * rod->length);
    }
    if (rod->edge < 0) {
        return;
    }
    const double spare =
        1 - linkage->cords->settling->least_length / (rod->along[0] + rod->along[1]);
    const double stiffness = (rod->is_new ? 1 : OLD_STRETCHING) / fmax(rod->length, SHORTEST_ROD);
    add_spring(linkage, (Spring){{rod->from, rod->to, rod->to}, {1, -1, 0}, stiffness, 0},
               rod->is_new, CLAMP(5 * spare, -MOST_SWELLING, 1));
    if (rod->along[0] > 0) {
        add_bend(linkage, rod[-1].from, rod->from, rod->to, rod->is_new, 0);
    }
}

/* A dart's first rod, turned to leave its origin. */
static Rod leaving_rod(const Cords *cords, DartId dart) {
    if (dart_is_forward(dart)) {
        return *cords_rod(cords, cords->first_rods[dart_edge(dart)]);
    }
    const Rod *last = cords_rod(cords, cords->end_rods[dart_edge(dart)] - 1);
    return (Rod){.from = last->to, .to = last->from, .is_new = last->is_new};
}

/* A line runs smoothly through the vertex that was made on it. */
static void add_joint(Linkage *linkage, DartId older, DartId newer) {
    const Cords *cords = linkage->cords;
    if (dart_edge(newer) >= cords->moving_edge) {
        const Rod in = leaving_rod(cords, older);
        const Rod out = leaving_rod(cords, newer);
        if (in.is_new == out.is_new || cords->settling->runs_on) {
            add_bend(linkage, in.to, in.from, out.to, out.is_new, in.is_new == out.is_new ? 0 : 2);
        }
    }
}

/* The force that it takes to move the beads by these steps. */
static void resist(const Linkage *linkage, const Vec *steps, Vec *forces) {
    for (int bead = 0; bead < linkage->count; bead++) {
        forces[bead] = vec_scale(steps[bead], linkage->drags[bead]);
    }
    for (int index = 0; index < linkage->spring_count; index++) {
        const Spring *spring = &linkage->springs[index];
        Vec strain = {0, 0};
        for (int i = 0; i < SPRING_BEADS; i++) {
            strain = vec_step(strain, steps[spring->beads[i]], spring->weights[i]);
        }
        for (int i = 0; i < SPRING_BEADS; i++) {
            Vec *force = &forces[spring->beads[i]];
            *force = vec_step(*force, strain, spring->stiffness * spring->weights[i]);
        }
    }
}

/* Uses up the forces. */
static Vec *solve(const Linkage *linkage) {
    const int count = linkage->count;
    Vec *left = linkage->forces;
    Vec *steps = g_new0(Vec, count);
    g_autofree Vec *heading = g_new0(Vec, count);
    g_autofree Vec *resistance = g_new0(Vec, count);
    double last_error = INFINITY;
    for (int round = 0; round < SOLVING_ROUNDS; round++) {
        double error = 1e-30;
        for (int bead = 0; bead < count; bead++) {
            error += vec_dot(left[bead], left[bead]) / linkage->diagonal[bead];
        }
        for (int bead = 0; bead < count; bead++) {
            heading[bead] = vec_step(vec_scale(left[bead], 1 / linkage->diagonal[bead]),
                                     heading[bead], error / last_error);
        }
        resist(linkage, heading, resistance);
        double work = 1e-30;
        for (int bead = 0; bead < count; bead++) {
            work += vec_dot(heading[bead], resistance[bead]);
        }
        for (int bead = 0; bead < count; bead++) {
            steps[bead] = vec_step(steps[bead], heading[bead], error / work);
            left[bead] = vec_step(left[bead], resistance[bead], -error / work);
        }
        last_error = error;
    }
    return steps;
}

Vec *cords_balance(const Cords *cords, const Push *pushes) {
    const int count = (int)cords->beads->len - cords->moving_bead;
    const int rods = (int)cords->rods->len;
    g_autofree Spring *springs = g_new(Spring, 2 * (gsize)(rods - cords->moving_rod));
    g_autofree Vec *forces = g_new0(Vec, count);
    g_autofree double *drags = g_new0(double, count);
    g_autofree double *diagonal = g_new0(double, count);
    Linkage linkage = {cords, count, springs, 0, forces, drags, diagonal};
    for (int rod = cords->moving_rod; rod < rods; rod++) {
        add_rod(&linkage, cords_rod(cords, rod));
    }
    for (VertexId vertex = 0; vertex < cords->plan->map->vertex_count; vertex++) {
        const DartId *darts = cords->plan->through[vertex].darts;
        if (darts[0] != NO_DART) {
            add_joint(&linkage, MIN(darts[0], darts[1]), MAX(darts[0], darts[1]));
        }
    }
    for (int bead = 0; bead < count; bead++) {
        forces[bead] = vec_add(forces[bead], pushes[bead].force);
        drags[bead] += pushes[bead].stiffness + DRAG;
        diagonal[bead] += drags[bead];
    }
    return solve(&linkage);
}
