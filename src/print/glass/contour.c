#include "print/glass/contour.h"

/* One pane's cells with a blank margin, their tones counted in steps. */
typedef struct {
    const GlassField *field;
    int top, left, width, height;
    float *heights;
    uint64_t *traced; /* by cell: the steps whose outline has passed its west side */
    double tolerance;
    GArray *ring; /* of Vec: the outline being traced */
} Relief;

double stair_tone(Stair stair, int step) {
    double share = (step + 0.5) / stair.steps;
    return stair.descending ? 1 - share : share;
}

static double height_of(Stair stair, const FieldCell *cell) {
    return fmin((stair.descending ? 1.0 - cell->tone : cell->tone) * stair.steps,
                stair.steps - 0.5);
}

/* The step that all but the lowest few of a pane's cells reach, leaving out those under lead. */
static int ground_step(const GlassField *field, FaceId face, Stair stair) {
    const Patch *patch = &field->patches[face];
    double hidden = fmin(0.5, patch->clearance / 2);
    int counts[THEME_MAX_STEPS + 1] = {0}, total = 0;
    for (int row = patch->top; row <= patch->bottom; row++) {
        for (int column = patch->left; column <= patch->right; column++) {
            const FieldCell *cell = field_cell(field, row, column);
            if (cell->face == face && cell->clearance >= hidden) {
                counts[(int)height_of(stair, cell)]++;
                total++;
            }
        }
    }
    int share = patch->clearance < 3 * field->cell_units ? 3 : 40;
    int step = 0;
    for (int seen = counts[0]; seen * share < total; seen += counts[step]) {
        step++;
    }
    return total > 0 ? step : stair.steps / 2;
}

/* Heights fall to the ground within half a cell of the lead, which keeps every outline inside. */
static void raise_relief(Relief *relief, FaceId face, Stair stair, int ground) {
    const GlassField *field = relief->field;
    double cliff = 0.3 * stair.steps;
    for (int row = 0; row < relief->height; row++) {
        for (int column = 0; column < relief->width; column++) {
            const FieldCell *cell = field_cell(field, relief->top + row, relief->left + column);
            double height = ground - cliff;
            if (cell->face == face) {
                double most = ground + cliff * (cell->clearance / field->cell_units - 0.5);
                height = fmin(height_of(stair, cell), most);
            }
            relief->heights[row * relief->width + column] = (float)height;
        }
    }
}

/* Douglas and Peucker's method. Adds the points after `from`, up to and including `to`. */
static void add_simplified(Path *path, const Vec *from, const Vec *to, double tolerance) {
    Vec across = vec_left(vec_unit(vec_minus(*to, *from)));
    const Vec *farthest = NULL;
    double most = tolerance;
    for (const Vec *point = from + 1; point < to; point++) {
        double distance = fabs(vec_dot(vec_minus(*point, *from), across));
        if (distance > most) {
            most = distance;
            farthest = point;
        }
    }
    if (farthest) {
        add_simplified(path, from, farthest, tolerance);
        add_simplified(path, farthest, to, tolerance);
    } else {
        path_line(path, *to);
    }
}

/* Marching squares, from the west side of the cell `start` round to it again. */
static void trace_ring(Relief *relief, int start, int step) {
    static const Vec WAYS[4] = {{-1, 0}, {0, -1}, {1, 0}, {0, 1}};
    const int strides[4] = {-1, -relief->width, 1, relief->width};
    const float *heights = relief->heights, level = (float)step;
    int cell = start, out = 0;
    g_array_set_size(relief->ring, 0);
    do {
        relief->traced[cell] |= (uint64_t)(out == 0) << step;
        double share = (heights[cell] - level) / (heights[cell] - heights[cell + strides[out]]);
        int row = relief->top + cell / relief->width, column = relief->left + cell % relief->width;
        Vec at =
            field_place(relief->field, row + share * WAYS[out].y, column + share * WAYS[out].x);
        g_array_append_val(relief->ring, at);

        int onward = (out + 1) % 4, ahead = cell + strides[onward];
        if (heights[ahead] < level) {
            out = onward;
        } else if (heights[ahead + strides[out]] < level) {
            cell = ahead;
        } else {
            cell = ahead + strides[out];
            out = (out + 3) % 4;
        }
    } while (cell != start || out != 0);
}

/* Takes off the corners that the grid leaves. */
static void smooth_ring(Vec *points, guint count) {
    Vec before = points[count - 1], first = points[0];
    for (guint i = 0; i < count; i++) {
        Vec here = points[i];
        points[i] = vec_mix(here, vec_mix(before, i + 1 < count ? points[i + 1] : first, 0.5), 0.5);
        before = here;
    }
}

static void add_ring(const Relief *relief, Path **outline) {
    Vec *points = &g_array_index(relief->ring, Vec, 0);
    guint count = relief->ring->len;
    if (count <= 6) {
        return; /* a speck, which would only show the grid */
    }
    smooth_ring(points, count);
    *outline = *outline ? *outline : path_new();
    path_move(*outline, points[0]);
    add_simplified(*outline, points, points + count / 2, relief->tolerance);
    add_simplified(*outline, points + count / 2, points + count - 1, relief->tolerance);
    path_close(*outline);
}

Contours contours_trace(const GlassField *field, FaceId face, Stair stair) {
    const Patch *patch = &field->patches[face];
    Contours contours = {.ground = ground_step(field, face, stair)};
    if (patch->cell_count == 0) {
        return contours;
    }
    int width = patch->right - patch->left + 3, height = patch->bottom - patch->top + 3;
    g_autofree float *heights = g_new0(float, (gsize)(width * height));
    g_autofree uint64_t *traced = g_new0(uint64_t, (gsize)(width * height));
    g_autoptr(GArray) ring = g_array_new(FALSE, FALSE, sizeof(Vec));
    /* The fewer the steps, the more each outline shows, and the finer it must be. */
    double tolerance = stair.steps < 16 ? 0.022 : 0.04;
    Relief relief = {field,   patch->top - 1, patch->left - 1, width, height,
                     heights, traced,         tolerance,       ring};
    raise_relief(&relief, face, stair, contours.ground);
    for (int cell = 1; cell < width * height; cell++) {
        int lowest = MAX((int)heights[cell - 1], contours.ground) + 1;
        for (int step = lowest; (float)step <= heights[cell]; step++) {
            if (!((traced[cell] >> step) & 1)) {
                trace_ring(&relief, cell, step);
                add_ring(&relief, &contours.outlines[step]);
            }
        }
    }
    return contours;
}

void contours_clear(Contours *contours) {
    for (int step = 0; step <= THEME_MAX_STEPS; step++) {
        g_clear_pointer(&contours->outlines[step], path_unref);
    }
}
