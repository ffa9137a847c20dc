#include "games/lacuna/look/scan/joins.h"

#define LONGEST_JOIN (10 * FACE_MM)
#define LONGEST_APPROACH (16 * FACE_MM) /* strands run together as they near an anchor */
#define DEAREST 15.0
#define SHARING_COST 4.0

static const Trace *trace_of(const JoinTable *table, int end) {
    return skeleton_trace(table->marks->skeleton, end / 2);
}

/* Thinning bends the last of a line, and more so at a fork, so its direction is taken further in.
 */
static TraceEnd measure_end(const Trace *trace, int side) {
    const int steps = (int)trace->points->len - 1;
    const int skip = MIN(steps / 5, (int)(trace->forks[side] == NO_FORK ? 2 : 0.7 * FACE_MM));
    const int span = MIN(steps - 2 * skip, (int)(2.4 * FACE_MM));
    const Vec chord =
        vec_minus(trace_point(trace, side, skip), trace_point(trace, side, skip + span));
    const double length = vec_length(chord);
    return (TraceEnd){
        .at = trace_point(trace, side, 0),
        .base = trace_point(trace, side, skip + span / 2),
        .way = vec_unit(chord),
        .wander = fmin(2, (1 + trace->width * trace->width / (length + 1)) / (length + 0.1)),
        .joins = g_array_new(FALSE, FALSE, sizeof(int))};
}

static double weigh_ink(const BoardFace *face, const Trace *trace) {
    const Vec middle = trace_point(trace, 0, (int)trace->points->len / 2);
    const double firmness = clamp_share((trace->darkness / face->pen_darkness - 0.25) / 0.4);
    const double from_rim = (face->radius - vec_distance(middle, face->centre)) / FACE_MM;
    return (trace->length + 1) / FACE_MM * fmax(0.15, firmness) * CLAMP(from_rim / 4, 0.3, 1);
}

/* Like a normal distribution's, but kinder to the odd sharp bend. */
static double bend_cost(double angle, double usual, double wander) {
    const double spread = sqrt(usual * usual + wander * wander), size = fabs(angle) / spread;
    return (size < 2 ? size * size / 2 : 2 * size - 2) + 0.6 * log(spread / usual);
}

static double bare_mm(const FaceMarks *marks, Vec from, Vec to) {
    const int steps = (int)vec_distance(from, to);
    double bare = 0;
    for (int step = 1; step < steps; step++) {
        const Vec at = vec_mix(from, to, (double)step / steps);
        const double ink = (double)plane_near(marks->face->darkness, at) / marks->least_darkness;
        bare += plane_near(marks->cover, at) ? 0.3 * (ink < 1) : clamp_share(2 - 2 * ink);
    }
    return bare / FACE_MM;
}

static double blotted_mm(const FaceMarks *marks, Vec from, Vec to) {
    int blotted = 0;
    for (int step = 1, steps = (int)vec_distance(from, to); step < steps; step++) {
        blotted += plane_near(marks->cover, vec_mix(from, to, (double)step / steps));
    }
    return blotted / FACE_MM;
}

/* The gap between dashes, or where a pen stops short, is up to about 3 mm. */
static double gap_cost(double bare, double length) {
    return 0.45 * bare + 0.3 * pow(positive_part(bare - 3), 2) + 0.18 * length / FACE_MM;
}

/* A short trace, or one at a fork, takes colour from its neighbours. */
static double change_of_pen_cost(const Trace *one, const Trace *other) {
    const double change = vec_distance(inks_hue(one->ink), inks_hue(other->ink));
    const double trust = clamp_share(fmin(one->length, other->length) / (5 * FACE_MM));
    return trust * fmin(6, 50 * positive_part(change - 0.06));
}

static int dot_between(const FaceMarks *marks, Vec from, Vec to) {
    for (int i = 0; i < (int)marks->dots->len; i++) {
        const SeenDot *dot = face_marks_dot(marks, i);
        if (vec_segment_squared(dot->centre, from, to) < dot->radius * dot->radius) {
            return i;
        }
    }
    return NO_DOT;
}

/* A blot on a line that is no node has most likely crossed it out. */
static void offer(JoinTable *table, Join join) {
    if (join.over != NO_DOT) {
        join.cost += CLAMP(2 + 0.4 * face_marks_dot(table->marks, join.over)->evidence, 0, 4);
    }
    join.cost += 0.6 * positive_part(join.blotted_mm - 1);
    if (join.cost < DEAREST) {
        g_array_append_val(table->joins, join);
    }
}

/* Two lines that meet beside an anchor are far more likely to end there than to be one. */
static double anchor_cost(const JoinTable *table, const TraceEnd *one, const TraceEnd *other) {
    const double mm = board_face_mm_to_anchor(table->marks->face, vec_mix(one->at, other->at, 0.5));
    const bool is_hairpin = vec_dot(one->way, other->way) > 0 && mm < 8;
    return is_hairpin ? DEAREST : 2 * positive_part(4 - mm);
}

/* A steady curve turns as much before the gap as after; a sidestep is much less likely. */
static void offer_end(JoinTable *table, int from, int to) {
    const TraceEnd *one = &table->ends[from], *other = &table->ends[to];
    const Vec chord = vec_minus(other->base, one->base);
    const double before = vec_turn(one->way, chord);
    const double after = vec_turn(chord, vec_scale(other->way, -1));
    const double wander = hypot(one->wander, other->wander);
    const double bends =
        bend_cost(before + after, 0.45, wander) + bend_cost(before - after, 0.35, wander);
    if (bends > DEAREST ||
        vec_dot(chord, vec_minus(other->at, one->at)) < -FACE_MM * vec_length(chord)) {
        return;
    }
    Join join = {JOIN_END,
                 from,
                 to,
                 NO_END,
                 dot_between(table->marks, one->at, other->at),
                 .bare_mm = bare_mm(table->marks, one->at, other->at),
                 .blotted_mm = blotted_mm(table->marks, one->at, other->at)};
    const double shape = bends + anchor_cost(table, one, other) +
                         gap_cost(join.bare_mm, vec_distance(one->at, other->at));
    join.cost = shape + change_of_pen_cost(trace_of(table, from), trace_of(table, to));
    offer(table, join);
    if (vec_distance(one->at, other->at) < 4 * FACE_MM) {
        offer(table, (Join){JOIN_MERGE, from, to, NO_END, join.over, shape + SHARING_COST,
                            join.bare_mm, join.blotted_mm});
        offer(table, (Join){JOIN_MERGE, to, from, NO_END, join.over, shape + SHARING_COST,
                            join.bare_mm, join.blotted_mm});
    }
}

/* A line may be aimed at any part of a dot, and be still curving. */
static void offer_disc(JoinTable *table, Join join, Vec centre, double radius, double reach) {
    const TraceEnd *end = &table->ends[join.from];
    const double gap = positive_part(vec_distance(end->at, centre) - radius);
    if (gap > reach) {
        return;
    }
    const Vec chord = vec_minus(centre, end->base);
    const Vec edge = vec_step(end->at, vec_unit(vec_minus(centre, end->at)), gap);
    const int over = dot_between(table->marks, end->at, edge);
    const double leeway = gap < FACE_MM ? 0.5 : 0.3;
    const bool is_facing = vec_length(chord) + 1 >= vec_distance(end->at, centre);
    join.via = NO_END;
    join.over = join.kind == JOIN_DOT && over == join.to ? NO_DOT : over;
    join.bare_mm = bare_mm(table->marks, end->at, edge);
    join.cost = bend_cost(vec_turn(end->way, chord), leeway, end->wander) +
                gap_cost(join.bare_mm, 1.6 * gap) + (is_facing ? 0 : 2);
    offer(table, join);
}

static void offer_all_from(JoinTable *table, int from) {
    const FaceMarks *marks = table->marks;
    for (int to = from / 2 * 2 + 2; to < 2 * table->trace_count; to++) {
        const Vec gap = vec_minus(table->ends[from].at, table->ends[to].at);
        if (vec_dot(gap, gap) < LONGEST_JOIN * LONGEST_JOIN) {
            offer_end(table, from, to);
        }
    }
    for (int i = 0; i < (int)marks->dots->len; i++) {
        const SeenDot *dot = face_marks_dot(marks, i);
        offer_disc(table, (Join){JOIN_DOT, from, .to = i}, dot->centre, dot->radius, LONGEST_JOIN);
    }
    const Rim *rim = &marks->face->circle->rim;
    for (int anchor = 0; anchor < rim->anchors; anchor++) {
        offer_disc(table, (Join){JOIN_ANCHOR, from, .to = anchor},
                   board_face_anchor(marks->face, anchor), rim->dot_mm * FACE_MM, LONGEST_APPROACH);
    }
}

static bool merges_at_fork(const JoinTable *table, const Join *join) {
    const int fork = trace_of(table, join->from)->forks[join->from % 2];
    return join->kind == JOIN_MERGE && fork != NO_FORK &&
           fork == trace_of(table, join->to)->forks[join->to % 2];
}

/* Two strands that touch for a while are one trace there, between two forks. */
static void offer_touches(JoinTable *table) {
    g_autoptr(GArray) merges = g_array_new(FALSE, FALSE, sizeof(Join));
    for (int i = 0; i < (int)table->joins->len; i++) {
        if (merges_at_fork(table, join_at(table, i))) {
            g_array_append_vals(merges, join_at(table, i), 1);
        }
    }
    for (guint i = 0; i < merges->len; i++) {
        const Join in = g_array_index(merges, Join, i);
        for (guint j = 0; in.to % 2 == 0 && j < merges->len; j++) {
            const Join out = g_array_index(merges, Join, j);
            if (out.to == in.to + 1 && out.from / 2 != in.from / 2) {
                const double pen =
                    change_of_pen_cost(trace_of(table, in.from), trace_of(table, out.from));
                offer(table, (Join){JOIN_END, in.from, out.from, in.to, NO_DOT,
                                    in.cost + out.cost - 1.5 * SHARING_COST + pen, 0, 0});
            }
        }
    }
}

static int compare_costs(const void *first, const void *second) {
    const double a = ((const Join *)first)->cost, b = ((const Join *)second)->cost;
    return (a > b) - (a < b);
}

/* Among scraps there are very many joins, so each end keeps only its best few to other traces. */
static void list_by_end(JoinTable *table) {
    enum { BEST_FEW = 7 };
    g_array_sort(table->joins, compare_costs);
    guint kept = 0;
    for (int i = 0; i < (int)table->joins->len; i++) {
        const Join join = *join_at(table, i);
        GArray *from = table->ends[join.from].joins;
        GArray *to = join.kind == JOIN_END ? table->ends[join.to].joins : NULL;
        g_assert(from);
        if (join.kind >= JOIN_DOT || from->len < BEST_FEW || (to && to->len < BEST_FEW)) {
            g_array_append_val(from, kept);
            if (to) {
                g_array_append_val(to, kept);
            }
            g_array_index(table->joins, Join, kept++) = join;
        }
    }
    g_array_set_size(table->joins, kept);
}

JoinTable *join_table_new(const FaceMarks *marks) {
    const int count = (int)marks->skeleton->traces->len;
    JoinTable *table = g_new(JoinTable, 1);
    *table = (JoinTable){marks, count, g_new0(TraceEnd, 2 * (size_t)count),
                         g_new0(double, (size_t)count), g_array_new(FALSE, FALSE, sizeof(Join))};
    for (int end = 0; end < 2 * count; end++) {
        table->ink_mm[end / 2] = weigh_ink(marks->face, trace_of(table, end));
        table->ends[end] = measure_end(trace_of(table, end), end % 2);
        table->ends[end].loose_cost = fmin(6, 1.6 * table->ink_mm[end / 2]);
    }
    for (int end = 0; end < 2 * count; end++) {
        offer_all_from(table, end);
    }
    offer_touches(table);
    list_by_end(table);
    return table;
}

void join_table_free(JoinTable *table) {
    for (int end = 0; end < 2 * table->trace_count; end++) {
        g_array_unref(table->ends[end].joins);
    }
    g_free(table->ends);
    g_free(table->ink_mm);
    g_array_unref(table->joins);
    g_free(table);
}
