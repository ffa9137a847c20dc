#include "engine/route/cords.h"

/* A bead and a rod may each close this much of the gap between them, so they never meet. */
static const double APPROACH = 0.45;
static const double LEAST_GAP = 0.004; /* so that rounding to the record grid keeps lines apart */

typedef struct {
    double spacing;
    int steps, easing_steps; /* when only new lines move, and when all do */
} SettlingStage;

/* Most of the moving is done with few beads. */
static const SettlingStage STAGES[] = {{CORDS_LONGEST_ROD, 28, 20}, {0.7, 4, 3}};
enum { STEPS_PER_RESTRING = 4 };

static void hold_back(const Cords *cords, Vec *steps, int bead, Vec toward, double room) {
    if (bead >= cords->moving_bead) {
        Vec *step = &steps[bead - cords->moving_bead];
        const double approach = vec_dot(*step, toward);
        *step = approach > room ? vec_scale(*step, room / approach) : *step;
    }
}

static void move_beads(Cords *cords, Vec *steps, const Brushes *brushes) {
    for (int bead = cords->moving_bead; bead < (int)cords->beads->len; bead++) {
        hold_back(cords, steps, bead, vec_unit(steps[bead - cords->moving_bead]),
                  CORDS_LONGEST_STEP);
    }
    for (int i = 0; i < brushes->count; i++) {
        const RouteBrush *brush = &brushes->each[i];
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

static double take_step(Cords *cords, Brushes *brushes) {
    g_autofree Push *pushes = g_new0(Push, (int)cords->beads->len - cords->moving_bead);
    brushes->count = 0;
    const double narrowest = cords_push(cords, pushes, brushes);
    g_autofree Vec *steps = cords_balance(cords, pushes);
    move_beads(cords, steps, brushes);
    cords_measure(cords);
    return narrowest;
}

double settle_drawing(Drawing *drawing, const Plan *plan, const Settling *settling) {
    g_autoptr(Cords) cords = cords_new(drawing, plan, settling);
    Brushes brushes = {0};
    double narrowest = INFINITY;
    for (size_t index = 0; index < G_N_ELEMENTS(STAGES); index++) {
        const SettlingStage *stage = &STAGES[index];
        const int steps = settling->old_range > 0 ? stage->easing_steps : stage->steps;
        for (int step = 0; step < steps; step++) {
            /* Gaps are true only until a bead moves, so restringing takes a look of its own. */
            if (step % STEPS_PER_RESTRING == 0) {
                cords_push(cords, NULL, NULL);
                cords_restring(cords, stage->spacing);
            }
            narrowest = take_step(cords, &brushes);
        }
    }
    g_free(brushes.each);
    cords_write(cords, drawing);
    return narrowest;
}
