#include "engine/route/cords.h"

/* A bead and a rod may each close this much of the gap between them, so they never meet. */
static const double APPROACH = 0.45;
static const double LEAST_GAP = 0.004; /* so that rounding to the record grid keeps lines apart */

typedef struct {
    double spacing;
    int steps;
} SettlingStage;

/* Most of the moving is done with few beads. */
static const SettlingStage STAGES[] = {{CORDS_LONGEST_ROD, 34}, {1.1, 2}, {0.7, 3}};

static void hold_back(const Cords *cords, Vec *steps, int bead, Vec toward, double room) {
    if (bead >= cords->moving_bead) {
        Vec *step = &steps[bead - cords->moving_bead];
        const double approach = vec_dot(*step, toward);
        *step = approach > room ? vec_scale(*step, room / approach) : *step;
    }
}

static void move_beads(Cords *cords, Vec *steps, const GArray *brushes) {
    for (int bead = cords->moving_bead; bead < (int)cords->beads->len; bead++) {
        hold_back(cords, steps, bead, vec_unit(steps[bead - cords->moving_bead]),
                  CORDS_LONGEST_STEP);
    }
    for (guint i = 0; i < brushes->len; i++) {
        const Brush *brush = &g_array_index(brushes, Brush, i);
        const double room = APPROACH * positive_part(brush->distance - LEAST_GAP);
        hold_back(cords, steps, brush->bead, vec_scale(brush->away, -1), room);
        hold_back(cords, steps, brush->from, brush->away, room);
        hold_back(cords, steps, brush->to, brush->away, room);
    }
    for (int bead = cords->moving_bead; bead < (int)cords->beads->len; bead++) {
        Vec *at = &cords_bead(cords, bead)->at;
        *at = vec_add(*at, steps[bead - cords->moving_bead]);
    }
}

/* Gaps are true only until a bead moves, so restringing needs a look of its own. */
static double take_step(Cords *cords, GArray *brushes, bool moves) {
    g_autofree Push *pushes = g_new0(Push, (int)cords->beads->len - cords->moving_bead);
    const double narrowest = cords_push(cords, pushes, g_array_set_size(brushes, 0));
    if (moves) {
        g_autofree Vec *steps = cords_balance(cords, pushes);
        move_beads(cords, steps, brushes);
        cords_measure(cords);
    }
    return narrowest;
}

double settle_drawing(Drawing *drawing, const Plan *plan, const Settling *settling) {
    enum { STEPS_PER_RESTRING = 3 };
    g_autoptr(Cords) cords = cords_new(drawing, plan, settling);
    g_autoptr(GArray) brushes = g_array_new(FALSE, FALSE, sizeof(Brush));
    double narrowest = INFINITY;
    for (size_t stage = 0; stage < G_N_ELEMENTS(STAGES); stage++) {
        for (int step = 0; step < STAGES[stage].steps; step++) {
            if (step % STEPS_PER_RESTRING == 0) {
                take_step(cords, brushes, false);
                cords_restring(cords, STAGES[stage].spacing);
            }
            narrowest = take_step(cords, brushes, true);
        }
    }
    cords_write(cords, drawing);
    return narrowest;
}
