#include "print/glass/came.h"

/* The heading of a circle through a point and its two neighbours. */
static Vec heading_at(const Vec *points, int count, int i) {
    Vec before = points[MAX(i - 1, 0)], after = points[MIN(i + 1, count - 1)];
    return i == 0 || i == count - 1 ? vec_unit(vec_minus(after, before))
                                    : vec_tangent_through(before, points[i], after);
}

static void curve_through(Path *path, const Vec *points, int count) {
    Vec leaving = heading_at(points, count, 0);
    for (int i = 1; i < count; i++) {
        Vec arriving = heading_at(points, count, i);
        double handle = vec_distance(points[i - 1], points[i]) / 3;
        if (handle < 0.12) {
            path_line(path, points[i]);
        } else {
            path_curve(path, vec_step(points[i - 1], leaving, handle),
                       vec_step(points[i], arriving, -handle), points[i]);
        }
        leaving = arriving;
    }
}

void ribbon_add(Path *path, const CamePoint *points, int count, RibbonShape shape,
                const void *context) {
    g_return_if_fail(count >= 2);
    g_autofree Vec *out = g_new0(Vec, 2 * (gsize)count);
    Vec *back = out + count;
    for (int i = 0; i < count; i++) {
        RibbonEdges edges = shape(&points[i], context);
        out[i] = vec_step(points[i].at, vec_left(points[i].heading), points[i].lean + edges.left);
        back[count - 1 - i] =
            vec_step(points[i].at, vec_left(points[i].heading), points[i].lean + edges.right);
    }
    path_move(path, out[0]);
    curve_through(path, out, count);
    path_line(path, back[0]);
    curve_through(path, back, count);
    path_close(path);
}

void ribbon_follow(Path *path, const Came *came, bool forwards) {
    int count = (int)came->knots->len;
    g_autofree Vec *middle = g_new0(Vec, (gsize)count);
    for (int i = 0; i < count; i++) {
        middle[i] = came_points(came->knots)[forwards ? i : count - 1 - i].at;
    }
    curve_through(path, middle, count);
}
