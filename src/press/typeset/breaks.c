/* Chooses the page breaks that cost least over the whole document, by dynamic programming, as in
 * Plass's thesis (Stanford, 1981). Filling each page in turn would leave a hole wherever a picture
 * just failed to fit; this spreads the slack over the pages before it, or shrinks the picture. */
#include "press/typeset/galley.h"

#include <math.h>

#define COST_EMPTY_COLUMN 10000.0
#define COST_SHORT_PARAGRAPH 40000.0
#define COST_EXTRA_COLUMN 300.0
#define COST_UNUSED_COLUMN 1500.0
#define COST_FULL_SHRINK 160.0
#define COST_OVERFLOW 1e8

/* The column before a forced break may be short, but should not hold just a scrap. */
#define LEAST_LAST_COLUMN 0.6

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

/* A column's start: its first slab, and its place on the page. */
typedef struct {
    guint slab;
    int place;
} ColumnStart;

typedef struct {
    double cost;          /* of the best way to set everything before this start */
    ColumnStart previous; /* where the last column of that way starts */
} Best;

static Best *best_at(const Flow *flow, Best *best, ColumnStart start) {
    return &best[start.slab * (guint)flow_column_count(flow) + (guint)start.place];
}

/* What it costs to leave the rest of a page's columns empty. A tailpiece fills one. */
static double unused_cost(const Flow *flow, const Slab *last, int place) {
    const int unused = flow_column_count(flow) - 1 - place - (last->kind == SLAB_TAILPIECE);
    return COST_UNUSED_COLUMN * MAX(unused, 0);
}

/* A column that stops short in mid-paragraph looks like a mistake, so its gap counts for more. */
static double break_cost(const Flow *flow, ColumnStart next, double empty) {
    const Slab *slab = galley_slab(flow, next.slab);
    const bool is_mid_paragraph =
        slab->group->kind == GROUP_PARAGRAPH && slab->group == slab[-1].group;
    return (is_mid_paragraph ? COST_SHORT_PARAGRAPH * square(MAX(empty, 0)) : 0) + slab->penalty +
           (next.place == 0 ? slab->turn_penalty : 0);
}

/* Tries each column that has this start. */
static void try_columns(const Flow *flow, ColumnStart start, Best *best) {
    const guint count = flow->slabs->len;
    const double room_mm = flow_page_height_mm(flow);
    const Slab *top = galley_slab(flow, start.slab);
    ColumnMeasure measure = {top->table_head ? scene_height_mm(top->table_head) : 0, 0, 0};
    for (guint end = start.slab + 1; end <= count; end++) {
        const Slab *slab = galley_slab(flow, end - 1);
        measure.height_mm += slab->height_mm + (slab == top ? 0 : slab->gap_mm);
        measure.shrink_mm += slab->shrink_mm + (slab == top ? 0 : GAP_SHRINK * slab->gap_mm);
        measure.stretch_mm += slab->stretch_mm;
        if (slab != top && measure.height_mm - measure.shrink_mm > room_mm + 1e-6) {
            return;
        }
        const bool is_last = end == count || galley_slab(flow, end)->start != START_ANYWHERE;
        const ColumnStart next = {end, is_last ? 0 : (start.place + 1) % flow_column_count(flow)};
        const double cost = best_at(flow, best, start)->cost + COST_EXTRA_COLUMN +
                            column_cost(measure, room_mm, is_last) +
                            (is_last ? unused_cost(flow, slab, start.place)
                                     : break_cost(flow, next, 1 - measure.height_mm / room_mm));
        if (cost <= best_at(flow, best, next)->cost) {
            *best_at(flow, best, next) = (Best){cost, start};
        }
        if (is_last) {
            return;
        }
    }
}

GArray *galley_breaks(const Flow *flow) {
    const guint count = flow->slabs->len;
    const gsize starts = (gsize)(count + 1) * (gsize)flow_column_count(flow);
    g_autofree Best *best = g_new0(Best, starts);
    for (gsize i = 1; i < starts; i++) {
        best[i].cost = INFINITY;
    }
    for (guint first = 0; first < count; first++) {
        for (ColumnStart start = {first, 0}; start.place < flow_column_count(flow); start.place++) {
            if (isfinite(best_at(flow, best, start)->cost)) {
                try_columns(flow, start, best);
            }
        }
    }
    GArray *breaks = g_array_new(FALSE, FALSE, sizeof(guint));
    for (ColumnStart start = {count, 0}; start.slab > 0;) {
        start = best_at(flow, best, start)->previous;
        g_array_prepend_val(breaks, start.slab);
    }
    return breaks;
}
