#include "games/sprouts/look/scan/cuts.h"

#define PASSING_MM 2.5
#define LONG_LINE_MM 10.0

typedef struct {
    Vec at;
    double reach;
} CutPlace;

static int compare_steps(const void *a, const void *b) {
    return *(const int *)a - *(const int *)b;
}

static bool has_ink_across(const InkedPage *page, const Trace *trace, int step) {
    const Vec at = trace_point(trace, 0, step);
    const Vec way =
        vec_unit(vec_minus(trace_point(trace, 0, step + 4), trace_point(trace, 0, step - 4)));
    const Vec aside = vec_scale(vec_quarter_turn(way), trace->width / 2 + 0.55 * page->mm);
    bool found = false;
    for (int slant = -1; slant <= 1; slant++) {
        const Vec tip = vec_step(aside, way, 0.3 * slant * page->mm);
        found = found || (plane_near(page->lines, vec_add(at, tip)) &&
                          plane_near(page->lines, vec_minus(at, tip)));
    }
    return found;
}

/* Thinning takes a short tick for a pair of whiskers, and leaves no fork there. */
static void cut_at_ticks(const InkedPage *page, const Trace *trace, GArray *cuts) {
    const int margin = (int)(2 * page->mm) + 4;
    for (int step = margin; step + margin < (int)trace->points->len; step++) {
        if (has_ink_across(page, trace, step)) {
            g_array_append_vals(cuts, &(int){step + 1}, 1);
            step += margin;
        }
    }
}

static void cut_near(const Trace *trace, CutPlace place, int margin, GArray *cuts) {
    const Vec *points = &g_array_index(trace->points, Vec, 0);
    const int last = (int)trace->points->len - 1;
    int nearest = -1;
    for (int i = 0; i <= last + 1; i++) {
        const double distance = i <= last ? vec_distance(points[i], place.at) : 2 * place.reach;
        if (distance < place.reach) {
            nearest =
                nearest < 0 || distance < vec_distance(points[nearest], place.at) ? i : nearest;
            continue;
        }
        if (nearest >= margin && nearest <= last - margin) {
            g_array_append_val(cuts, nearest);
        }
        nearest = -1;
        i += (int)((distance - place.reach) / G_SQRT2);
    }
}

static bool is_near_any(const CutPlace *places, guint count, Vec at) {
    for (guint i = 0; i < count; i++) {
        if (vec_distance(places[i].at, at) < places[i].reach) {
            return true;
        }
    }
    return false;
}

GArray *cuts_places(const InkedPage *page, const Skeleton *skeleton) {
    GArray *places = g_array_new(FALSE, FALSE, sizeof(CutPlace));
    for (guint i = 0; i < page->dots->len; i++) {
        const PageDot *dot = &g_array_index(page->dots, PageDot, i);
        const CutPlace place = {dot->at, page_dot_reach(dot, page->mm) + PASSING_MM * page->mm};
        g_array_append_val(places, place);
    }
    for (int i = 0; i < 2 * (int)skeleton->traces->len; i++) {
        const Trace *trace = skeleton_trace(skeleton, i / 2);
        const CutPlace place = {trace_point(trace, i % 2, 0), PASSING_MM * page->mm};
        if (trace->forks[i % 2] == NO_FORK && trace->length > LONG_LINE_MM * page->mm &&
            !is_near_any((const CutPlace *)places->data, page->dots->len, place.at)) {
            g_array_append_val(places, place);
        }
    }
    return places;
}

GArray *cuts_find(const InkedPage *page, const GArray *places, const Trace *trace) {
    const Vec *points = &g_array_index(trace->points, Vec, 0);
    const int last = (int)trace->points->len - 1, margin = (int)(0.8 * page->mm) + 1;
    GArray *cuts = g_array_new(FALSE, FALSE, sizeof(int));
    const guint count = trace->length > LONG_LINE_MM * page->mm ? places->len : page->dots->len;
    for (guint i = 0; i < count && last > 2 * margin; i++) {
        cut_near(trace, g_array_index(places, CutPlace, i), margin, cuts);
    }
    if (vec_distance(points[0], points[last]) < 2 * trace->width + 2 && last > 4 * margin) {
        g_array_append_vals(cuts, &(int){last / 2}, 1);
    }
    cut_at_ticks(page, trace, cuts);
    g_array_sort(cuts, compare_steps);
    return cuts;
}
