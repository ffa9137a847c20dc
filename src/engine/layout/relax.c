/* Lets a web settle under its forces, in steps too short for anything to cross. */
#include "engine/layout/web.h"

enum { STEPS_PER_ROUND = 10, STEADY_ROUNDS = 3, WORK_PER_BEAD = 4 };

static const double BRAKING_MOMENTUM = 0.6;
static const double STEP_GAIN = 2.5;
static const double SPARE_CLAIMS = 6; /* keeps the scale of a tiny game within the disc */
/* A bead and a link may each close this much of the gap between them, so they never meet. */
static const double APPROACH = 0.45;
static const double LONGEST_STEP = 0.2; /* in guards */
static const double GUARD_SPACINGS = 1.4;
static const double GUARD_SCALES = 1.4;
/* A game with very long lines makes do with about this many beads. */
static const double BEADS_IN_ANY_GAME = 4000;
static const double BEADS_PER_EDGE = 9;
/* In guards: how far a bead may go from its station, and how far is too far for a tenth of them. */
static const double LEASH = 0.49;
static const double STRAYED = 0.3;
static const double SCALE_PER_GAP = 1.5; /* against the mean gap between lines */

static void set_scale(Web *web, const RelaxStage *stage) {
    const PlanarMap *map = web->sketch->plan->map;
    int anchors = web->sketch->plan->anchors;
    double claims = SPARE_CLAIMS + map->edge_count - anchors * (1 - plan_arc_weight(map, anchors));
    for (VertexId vertex = 0; vertex < map->vertex_count; vertex++) {
        claims += planar_degree(map, vertex) == 0;
    }
    double length = web_measure(web);
    web->scale =
        (1 - stage->slack) *
        MIN(sqrt(DISC_AREA / claims), SCALE_PER_GAP * DISC_AREA / (length + G_PI * DISC_RADIUS));
    double beads = MAX(BEADS_IN_ANY_GAME, BEADS_PER_EDGE * (map->edge_count - anchors));
    web->spacing = MAX(stage->spacing * web->scale, length / beads);
    double reach = MAX(web->scale, web->spacing);
    web->bending = stage->bending * web->temper.bending * reach * reach;
    web->guard = MIN(GUARD_SPACINGS * web->spacing, GUARD_SCALES * web->scale);
}

static inline void limit(double *allowed, double approach, double room) {
    if (approach * *allowed > room) {
        *allowed = room / approach;
    }
}

/* Sets each bead's velocity, and the share of it that keeps the bead in the disc and near its
 * station. */
static void accelerate(Web *web, double momentum, double *allowed) {
    for (int index = web->sketch->plan->anchors; index < web->sketch->bead_count; index++) {
        SketchBead *bead = &web->sketch->beads[index];
        const Load *load = &web->loads[index];
        bead->velocity =
            vec_step(vec_scale(bead->velocity, momentum), load->force, STEP_GAIN / load->stiffness);
        double leash = LEASH * web->guard - vec_distance(bead->at, web->stations[index].at);
        double speed = vec_length(bead->velocity) + 1e-30;
        double top_speed = MIN(speed, LONGEST_STEP * web->guard);
        bead->velocity = vec_scale(bead->velocity, top_speed / speed);
        allowed[index] = 1;
        limit(&allowed[index], top_speed, MAX(leash, 0));
        double spare = DISC_RADIUS * DISC_RADIUS - vec_dot(bead->at, bead->at);
        limit(&allowed[index],
              2 * vec_dot(bead->at, bead->velocity) + vec_dot(bead->velocity, bead->velocity),
              APPROACH * spare);
    }
}

/* Only motion towards the other counts, so lines slide freely along a narrow corridor. */
static void avoid_touches(const Web *web, double *allowed) {
    const SketchBead *beads = web->sketch->beads;
    for (const Touch *touch = web->touches; touch < web->touches + web->touch_count; touch++) {
        double room = APPROACH * MAX(touch->distance - WEB_LEAST_GAP, 0);
        limit(&allowed[touch->bead], -vec_dot(beads[touch->bead].velocity, touch->away), room);
        limit(&allowed[touch->from], vec_dot(beads[touch->from].velocity, touch->away), room);
        limit(&allowed[touch->to], vec_dot(beads[touch->to].velocity, touch->away), room);
    }
}

static void step(Web *web, double momentum, double *allowed) {
    forces_load(web, LONGEST_STEP * web->guard / APPROACH + WEB_LEAST_GAP);
    accelerate(web, momentum, allowed);
    avoid_touches(web, allowed);
    int strayed = 0;
    for (int index = web->sketch->plan->anchors; index < web->sketch->bead_count; index++) {
        SketchBead *bead = &web->sketch->beads[index];
        Vec move = vec_scale(bead->velocity, allowed[index]);
        bead->at = vec_add(bead->at, move);
        /* A bead that kept pressing on against its limit would weld itself to its neighbour. */
        if (allowed[index] < 1) {
            bead->velocity = (Vec){0, 0};
        }
        Vec drift = vec_minus(bead->at, web->stations[index].at);
        strayed += vec_dot(drift, drift) > STRAYED * STRAYED * web->guard * web->guard;
    }
    if (strayed * 10 > web->sketch->bead_count) {
        survey_web(web);
    }
}

static void run_round(Web *web, double momentum) {
    g_autofree double *allowed = g_new0(double, (gsize)web->sketch->bead_count);
    for (int count = 0; count < STEPS_PER_ROUND; count++) {
        step(web, momentum, allowed);
        web->work += (int)web->encounters->len + WORK_PER_BEAD * web->sketch->bead_count;
    }
}

static void prepare_round(Web *web, const RelaxStage *stage, bool first) {
    if (first) {
        set_scale(web, stage);
    }
    restring_evenly(web, !first);
    restring_centre_vertices(web);
    set_scale(web, stage);
    survey_web(web);
}

/* Notes the lines' length after a round, and compares it with a while ago. */
static bool has_settled(Web *web, const RelaxStage *stage, GArray *lengths) {
    double length = web_measure(web);
    g_array_append_val(lengths, length);
    guint rounds = STEADY_ROUNDS +
                   (guint)(stage->patience * web->sketch->plan->map->edge_count / STEPS_PER_ROUND);
    return lengths->len > rounds &&
           fabs(length - g_array_index(lengths, double, lengths->len - 1 - rounds)) <
               stage->settled * length;
}

void relax_web(Web *web, const RelaxStage *stage) {
    g_autoptr(GArray) lengths = g_array_new(false, false, sizeof(double));
    double work_before = web->work;
    for (int left = stage->steps; left > 0; left -= STEPS_PER_ROUND) {
        prepare_round(web, stage, lengths->len == 0);
        run_round(web, left > stage->braking_steps ? stage->momentum : BRAKING_MOMENTUM);
        bool is_spent = stage->work > 0 && web->work - work_before > stage->work;
        if (has_settled(web, stage, lengths) || is_spent) {
            left = MIN(left, stage->braking_steps + STEPS_PER_ROUND);
        }
    }
    survey_web(web);
}
