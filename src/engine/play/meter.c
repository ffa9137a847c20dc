#include "engine/play/meter.h"

enum { MARKS_BETWEEN_CLOCK_READS = 1 << 15 };

/* So far off that it is never reached, and near enough that sums with it cannot overflow. */
static const int64_t ENDLESS = INT64_MAX / 4 / MARKS_PER_WORK;

void meter_start(Meter *meter, const SolverBudget *budget) {
    int64_t work = budget->work > 0 ? MIN(budget->work, ENDLESS) : ENDLESS;
    double allowed_us = MIN(budget->seconds * G_USEC_PER_SEC, (double)ENDLESS);
    meter->limit = meter->spent + work * MARKS_PER_WORK;
    meter->deadline_us = allowed_us > 0 ? g_get_monotonic_time() + (int64_t)allowed_us : 0;
    meter->next_check = meter->spent;
    meter->exhausted = false;
}

void meter_check(Meter *meter) {
    meter->exhausted = meter->spent >= meter->limit ||
                       (meter->deadline_us != 0 && g_get_monotonic_time() >= meter->deadline_us);
    meter->next_check = MIN(meter->spent + MARKS_BETWEEN_CLOCK_READS, meter->limit);
}
