/* Counts the work spent on one question, and says when to stop. */
#pragma once

#include "games/sprouts/solver/solver.h"

/* Work is counted in marks handled, and this many make one unit of a SolverBudget. */
enum { MARKS_PER_WORK = 32 };

typedef struct {
    int64_t spent; /* in marks, over all questions */
    int64_t limit;
    int64_t deadline_us; /* or 0 */
    int64_t next_check;
    bool exhausted;
} Meter;

void meter_start(Meter *meter, const SolverBudget *budget);
void meter_check(Meter *meter);

/* False once the budget has run out. */
static inline bool meter_spend(Meter *meter, int marks) {
    meter->spent += marks;
    if (meter->spent >= meter->next_check) {
        meter_check(meter);
    }
    return !meter->exhausted;
}
