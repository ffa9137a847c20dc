#include "press/scene/path.h"

#include "press/scene/transform.h"

#include <math.h>

struct Path {
    GArray *steps; /* of PathStep */
    Vec start;     /* of the shape being drawn */
    Rect bounds;
};

Path *path_new(void) {
    Path *path = g_atomic_rc_box_new0(Path);
    path->steps = g_array_new(FALSE, FALSE, sizeof(PathStep));
    path->bounds = RECT_NOTHING;
    return path;
}

Path *path_ref(Path *path) {
    return g_atomic_rc_box_acquire(path);
}

static void clear_path(void *data) {
    g_array_unref(((Path *)data)->steps);
}

void path_unref(Path *path) {
    if (path) {
        g_atomic_rc_box_release_full(path, clear_path);
    }
}

static bool is_finite(Vec point) {
    return isfinite(point.x) && isfinite(point.y);
}

static void cover(Path *path, Vec point) {
    path->bounds = rect_union(path->bounds, (Rect){point.x, point.y, 0, 0});
}

static void add_step(Path *path, PathStep step) {
    if (!is_finite(step.to) || !is_finite(step.handles[0]) || !is_finite(step.handles[1])) {
        return;
    }
    if (path->steps->len == 0) {
        step.kind = STEP_MOVE;
    }
    if (step.kind == STEP_MOVE) {
        path->start = step.to;
    } else if (step.kind == STEP_CURVE) {
        cover(path, step.handles[0]);
        cover(path, step.handles[1]);
    }
    cover(path, step.to);
    g_array_append_val(path->steps, step);
}

/* Whether a shape has been begun and not yet closed. */
static bool is_open(const Path *path) {
    guint count = path->steps->len;
    return count > 0 && g_array_index(path->steps, PathStep, count - 1).kind != STEP_CLOSE;
}

static void reopen(Path *path, Vec otherwise) {
    if (!is_open(path)) {
        path_move(path, path->steps->len > 0 ? path->start : otherwise);
    }
}

void path_move(Path *path, Vec to) {
    add_step(path, (PathStep){.kind = STEP_MOVE, .to = to});
}

void path_line(Path *path, Vec to) {
    if (path->steps->len > 0) {
        reopen(path, to);
    }
    add_step(path, (PathStep){.kind = STEP_LINE, .to = to});
}

void path_curve(Path *path, Vec first_handle, Vec second_handle, Vec to) {
    reopen(path, first_handle);
    add_step(path, (PathStep){STEP_CURVE, to, {first_handle, second_handle}});
}

void path_close(Path *path) {
    if (is_open(path)) {
        add_step(path, (PathStep){.kind = STEP_CLOSE, .to = path->start});
    }
}

/* A point of a circle, pushed along the tangent by `lead` radii. */
static Vec on_circle(Vec centre, double radius, double angle, double lead) {
    return (Vec){centre.x + radius * (cos(angle) - lead * sin(angle)),
                 centre.y + radius * (sin(angle) + lead * cos(angle))};
}

/* One cubic for each quarter turn or less, which strays by under 0.03% of the radius. */
static void add_arc_curves(Path *path, Vec centre, double radius, double from, double to) {
    double sweep = fmax(-4 * G_PI, fmin(to - from, 4 * G_PI));
    int pieces = (int)ceil(fabs(sweep) / G_PI_2 - 1e-9);
    for (int i = 0; i < pieces; i++) {
        double begin = from + sweep * i / pieces;
        double end = from + sweep * (i + 1) / pieces;
        double lead = 4.0 / 3 * tan((end - begin) / 4);
        path_curve(path, on_circle(centre, radius, begin, lead),
                   on_circle(centre, radius, end, -lead), on_circle(centre, radius, end, 0));
    }
}

void path_arc(Path *path, Vec centre, double radius, double from, double to) {
    Vec start = on_circle(centre, radius, from, 0);
    if (is_open(path)) {
        Vec last = g_array_index(path->steps, PathStep, path->steps->len - 1).to;
        if (hypot(last.x - start.x, last.y - start.y) > 1e-9) {
            path_line(path, start);
        }
    } else {
        path_move(path, start);
    }
    add_arc_curves(path, centre, radius, from, to);
}

void path_circle(Path *path, Vec centre, double radius) {
    path_move(path, on_circle(centre, radius, 0, 0));
    add_arc_curves(path, centre, radius, 0, 2 * G_PI);
    path_close(path);
}

void path_rect(Path *path, Rect rect, double corner_radius) {
    double radius = fmax(0, fmin(corner_radius, fmin(rect.width, rect.height) / 2));
    double left = rect.x + radius;
    double top = rect.y + radius;
    double right = rect.x + rect.width - radius;
    double bottom = rect.y + rect.height - radius;
    const Vec corners[] = {{left, top}, {right, top}, {right, bottom}, {left, bottom}};
    path_move(path, (Vec){rect.x, top});
    for (int i = 0; i < 4; i++) {
        if (radius > 0) {
            path_arc(path, corners[i], radius, (i + 2) * G_PI_2, (i + 3) * G_PI_2);
        } else if (i > 0) {
            path_line(path, corners[i]);
        }
    }
    path_close(path);
}

void path_append(Path *path, const Path *more) {
    guint count = more->steps->len;
    for (guint i = 0; i < count; i++) {
        add_step(path, g_array_index(more->steps, PathStep, i));
    }
}

Rect path_bounds(const Path *path) {
    return path->steps->len > 0 ? path->bounds : (Rect){0, 0, 0, 0};
}

const PathStep *path_steps(const Path *path, int *count) {
    *count = (int)path->steps->len;
    return (const PathStep *)(const void *)path->steps->data;
}

bool path_is_rect(const Path *path) {
    int count = 0;
    const PathStep *steps = path_steps(path, &count);
    if (count != 5 || steps[4].kind != STEP_CLOSE) {
        return false;
    }
    bool first_is_level = steps[0].to.y == steps[1].to.y;
    for (int i = 1; i < count; i++) {
        bool level = first_is_level == (i % 2 == 1);
        bool straight =
            level ? steps[i].to.y == steps[i - 1].to.y : steps[i].to.x == steps[i - 1].to.x;
        if (!straight || (i < 4 && steps[i].kind != STEP_LINE)) {
            return false;
        }
    }
    return true;
}
