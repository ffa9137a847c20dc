/* Counts the work that a solver spends on one question, and says when to stop. */
#pragma once

#include <glib.h>
#include <stdbool.h>
#include <stdint.h>

/* What one question may cost. A limit of 0 is no limit. */
typedef struct {
    /* About one unit for each small position looked at; a million take a second or two. The same
     * questions in the same order then give the same answers on any machine. */
    int64_t work;
    double seconds;      /* by the clock, so never for a document */
    size_t memory_bytes; /* for all that the solver remembers; 0 is SOLVER_DEFAULT_MEMORY */
} SolverBudget;

#define SOLVER_DEFAULT_MEMORY ((size_t)512 << 20)

/* Work is counted in marks, the least steps of a search, and this many make one unit of a
 * SolverBudget. */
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
