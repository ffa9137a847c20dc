/* Chooses the page breaks that cost least over the whole document, by dynamic programming, as in
 * Plass's thesis (Stanford, 1981). Filling each page in turn would leave a hole wherever a picture
 * just failed to fit; this spreads the slack over the pages before it, or shrinks the picture. */
#include "press/typeset/galley.h"

#include <math.h>

#define COST_EMPTY_COLUMN 10000.0
#define COST_EXTRA_COLUMN 300.0
#define COST_FULL_SHRINK 160.0
#define COST_OVERFLOW 1e8

/* The column before a forced break may be short, but should not hold just a scrap. */
#define LEAST_LAST_COLUMN 0.5

typedef struct {
    double height_mm, shrink_mm, stretch_mm;
} ColumnMeasure;

static double square(double value) {
    return value * value;
}

static double column_cost(ColumnMeasure measure, double room_mm, bool is_last) {
    const double spare_mm = room_mm - measure.height_mm;
    if (spare_mm < -1e-6) {
        return -spare_mm > measure.shrink_mm
                   ? COST_OVERFLOW
                   : COST_FULL_SHRINK * square(spare_mm / measure.shrink_mm);
    }
    const double empty = MAX(spare_mm - measure.stretch_mm, 0) / room_mm;
    if (is_last) {
        return COST_EMPTY_COLUMN * square(MAX(empty - (1 - LEAST_LAST_COLUMN), 0));
    }
    /* Even a column that can stretch is better filled with what it has to say. */
    return COST_EMPTY_COLUMN * (square(empty) + 0.05 * square(spare_mm / room_mm));
}

typedef struct {
    double cost;    /* of the best way to set everything before this slab */
    guint previous; /* where the last column of that way starts */
} Best;

/* Tries each column that starts at slab `first`. */
static void try_columns(const Flow *flow, guint first, Best *best) {
    const guint count = flow->slabs->len;
    const double room_mm = flow_page_height_mm(flow);
    const Slab *top = galley_slab(flow, first);
    ColumnMeasure measure = {top->table_head ? scene_height_mm(top->table_head) : 0, 0, 0};
    for (guint next = first + 1; next <= count; next++) {
        const Slab *slab = galley_slab(flow, next - 1);
        measure.height_mm += slab->height_mm + (slab == top ? 0 : slab->gap_mm);
        measure.shrink_mm += slab->shrink_mm + (slab == top ? 0 : GAP_SHRINK * slab->gap_mm);
        measure.stretch_mm += slab->stretch_mm;
        if (slab != top && measure.height_mm - measure.shrink_mm > room_mm + 1e-6) {
            return;
        }
        const bool is_last = next == count || galley_slab(flow, next)->start != START_ANYWHERE;
        const double cost = best[first].cost + COST_EXTRA_COLUMN +
                            column_cost(measure, room_mm, is_last) +
                            (is_last ? 0 : galley_slab(flow, next)->penalty);
        if (cost <= best[next].cost) {
            best[next] = (Best){cost, first};
        }
        if (is_last) {
            return;
        }
    }
}

GArray *galley_breaks(const Flow *flow) {
    const guint count = flow->slabs->len;
    g_autofree Best *best = g_new0(Best, count + 1);
    for (guint i = 1; i <= count; i++) {
        best[i].cost = INFINITY;
    }
    for (guint first = 0; first < count; first++) {
        try_columns(flow, first, best);
    }
    GArray *breaks = g_array_new(FALSE, FALSE, sizeof(guint));
    for (guint end = count; end > 0; end = best[end].previous) {
        g_array_prepend_val(breaks, best[end].previous);
    }
    return breaks;
}
