#include "print/glass/came.h"

#define LEAD_SHARE_OF_GAP 0.36
#define LEAST_WIDTH 0.03
#define MOST_TAPER 0.045 /* of each side, for each unit of length */
#define POINT_SPACING 0.3
/* Finer steps cannot be seen, and measuring gaps takes the square of the points in a place. */
#define LEAST_POINT_SPACING 0.05

static void came_clear(void *data) {
    Came *came = data;
    g_array_unref(came->points);
    g_array_unref(came->knots);
}

static Came came_begin(VertexId from, VertexId to, FaceId left, FaceId right) {
    GArray *points = g_array_new(FALSE, FALSE, sizeof(CamePoint));
    GArray *knots = g_array_new(FALSE, FALSE, sizeof(CamePoint));
    return (Came){points, knots, {from, to}, left, right};
}

static void came_extend(Came *came, Vec to) {
    CamePoint last = {.at = to};
    if (came->points->len == 0) {
        g_array_append_val(came->points, last);
        return;
    }
    last = came_points(came->points)[came->points->len - 1];
    double length = vec_distance(last.at, to);
    int steps = (int)ceil(length / POINT_SPACING);
    for (int i = 1; i <= steps; i++) {
        double share = (double)i / steps;
        CamePoint point = {.at = vec_mix(last.at, to, share), .along = last.along + length * share};
        g_array_append_val(came->points, point);
    }
}

static Came came_of_edge(const PlanarMap *map, const Drawing *drawing, const Frame *frame,
                         EdgeId edge) {
    DartId dart = edge_dart(edge);
    Came came = came_begin(planar_origin(map, dart), planar_target(map, dart),
                           planar_face(map, dart), planar_face(map, dart_twin(dart)));
    const int last = drawing->edges[edge].count - 1;
    Vec kept = {0, 0};
    for (int i = 0; i <= last; i++) {
        Vec at = frame_place(frame, drawing->edges[edge].points[i]);
        if (i == 0 || i == last || vec_distance(kept, at) >= LEAST_POINT_SPACING) {
            came_extend(&came, at);
            kept = at;
        }
    }
    return came;
}

static Came came_of_frame(const Frame *frame, FaceId enclosed) {
    const int steps = 720;
    Came came = came_begin(NO_VERTEX, NO_VERTEX, enclosed, NO_FACE);
    for (int i = steps; i >= 0; i--) {
        came_extend(&came, frame_point(frame, (double)i / steps, 0));
    }
    return came;
}

/* How far the lead may reach to one side of each point. It narrows ahead of a tight place. */
static double *find_reaches(const Gaps *gaps, const Came *came, int side, double width) {
    const CamePoint *points = came_points(came->points);
    int count = (int)came->points->len;
    double *reaches = g_new0(double, (gsize)count);
    for (int i = 0; i < count; i++) {
        double gap = gap_beside(gaps, came, i, side, width / LEAD_SHARE_OF_GAP);
        reaches[i] = fmax(gap * LEAD_SHARE_OF_GAP, LEAST_WIDTH) / 2;
        if (i > 0) {
            reaches[i] = fmin(reaches[i], reaches[i - 1] +
                                              MOST_TAPER * (points[i].along - points[i - 1].along));
        }
    }
    for (int i = count - 2; i >= 0; i--) {
        reaches[i] =
            fmin(reaches[i], reaches[i + 1] + MOST_TAPER * (points[i + 1].along - points[i].along));
    }
    return reaches;
}

/* Each side is fitted by itself, so a line that grazes another stays visible on its free side. */
static void fit_lead(const Gaps *gaps, Came *came, double width) {
    g_autofree double *left = find_reaches(gaps, came, 1, width);
    g_autofree double *right = find_reaches(gaps, came, -1, width);
    for (guint i = 0; i < came->points->len; i++) {
        double most = fmin(left[i], right[i]) + width / 3;
        double to_left = fmin(left[i], most), to_right = fmin(right[i], most);
        came_points(came->points)[i].width = to_left + to_right;
        came_points(came->points)[i].lean = (to_left - to_right) / 2;
    }
}

/* How far the drawn line is from the nearer edge of its lead. */
static double cover(const CamePoint *point) {
    return point->width / 2 - fabs(point->lean);
}

/* Eases out the corners of the drawn line, but never strays from under the lead's middle. */
static void smooth(Came *came) {
    const int rounds = 8;
    g_autoptr(GArray) original = g_array_copy(came->points);
    CamePoint *points = came_points(came->points);
    for (int round = 0; round < rounds; round++) {
        CamePoint before = points[0];
        for (guint i = 1; i + 1 < came->points->len; i++) {
            CamePoint here = points[i], after = points[i + 1];
            double share = (here.along - before.along) / (after.along - before.along);
            Vec home = came_points(original)[i].at;
            Vec shift = vec_minus(vec_mix(here.at, vec_mix(before.at, after.at, share), 0.6), home);
            points[i].at =
                vec_step(home, vec_unit(shift), fmin(vec_length(shift), cover(&here) / 2.5));
            points[i].width = (before.width + 2 * here.width + after.width) / 4;
            points[i].lean = (before.lean + 2 * here.lean + after.lean) / 4;
            before = here;
        }
    }
}

static void find_headings(Came *came) {
    CamePoint *points = came_points(came->points);
    int last = (int)came->points->len - 1;
    for (int i = 0; i <= last; i++) {
        points[i].heading =
            vec_unit(vec_minus(points[MIN(i + 1, last)].at, points[MAX(i - 1, 0)].at));
    }
}

/* A point is kept when the curve from the last knot could not be trusted to reach the next. */
static void choose_knots(Came *came) {
    const double longest = 2.6, least_cosine = 0.955;
    const CamePoint *points = came_points(came->points);
    guint last = came->points->len - 1, knot = 0;
    g_array_append_val(came->knots, points[0]);
    for (guint i = 1; i < last; i++) {
        const CamePoint *from = &points[knot], *next = &points[i + 1];
        Vec chord = vec_minus(next->at, from->at);
        if (next->along - from->along > longest ||
            vec_dot(from->heading, next->heading) < least_cosine ||
            fabs(vec_dot(chord, vec_left(from->heading))) > 1.2 * cover(from) ||
            fabs(next->width - from->width) > 0.15 * from->width) {
            g_array_append_val(came->knots, points[i]);
            knot = i;
        }
    }
    g_array_append_val(came->knots, points[last]);
}

static GArray *no_cames(void) {
    GArray *cames = g_array_new(FALSE, FALSE, sizeof(Came));
    g_array_set_clear_func(cames, came_clear);
    return cames;
}

GArray *cames_round(const Path *outline, FaceId inside) {
    const int parts = 6;
    Came came = came_begin(NO_VERTEX, NO_VERTEX, inside, NO_FACE);
    int count = 0;
    const PathStep *steps = path_steps(outline, &count);
    for (const PathStep *step = steps; step < steps + count; step++) {
        for (int i = 1; step->kind == STEP_CURVE && i < parts; i++) {
            came_extend(&came, vec_bezier(step[-1].to, step->handles[0], step->handles[1], step->to,
                                          (double)i / parts));
        }
        came_extend(&came, step->to);
    }
    find_headings(&came);
    return g_array_append_val(no_cames(), came);
}

GArray *cames_new(const PlanarMap *map, const Drawing *drawing, const Frame *frame, FaceId enclosed,
                  double width_units) {
    GArray *cames = no_cames();
    for (EdgeId edge = 0; edge < map->edge_count; edge++) {
        Came came = came_of_edge(map, drawing, frame, edge);
        g_array_append_val(cames, came);
    }
    if (enclosed != NO_FACE) {
        Came came = came_of_frame(frame, enclosed);
        g_array_append_val(cames, came);
    }
    g_autoptr(Gaps) gaps = gaps_new(cames);
    for (guint i = 0; i < cames->len; i++) {
        Came *came = &g_array_index(cames, Came, i);
        find_headings(came);
        fit_lead(gaps, came, width_units);
        smooth(came);
        find_headings(came);
        choose_knots(came);
    }
    return cames;
}
