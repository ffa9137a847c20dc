#include "scan/ovals.h"

#include "scan/ellipse.h"

enum { FAINTEST_PRINT = 36, OUTLINE_POINTS = 240 };

/* Curled paper takes a circle off its ellipse by up to this share of the radius. */
#define MOST_BEND 0.06

static Vec way_at(int step, int steps) {
    return (Vec){cos(2 * G_PI * step / steps), sin(2 * G_PI * step / steps)};
}

/* Fits what is met first, coming in from all sides. */
static bool fit_outline(const Blot *blot, Ellipse *ellipse) {
    const Vec middle = {blot->mask->width / 2.0, blot->mask->height / 2.0};
    Vec outline[OUTLINE_POINTS];
    int count = 0;
    for (int i = 0; i < OUTLINE_POINTS; i++) {
        const Vec way = way_at(i, OUTLINE_POINTS);
        for (int out = (int)(2 * vec_length(middle)); out > 0; out--) {
            const Vec at = vec_step(middle, way, out / 2.0);
            if (plane_near(blot->mask, at)) {
                outline[count++] = vec_add(at, (Vec){blot->x, blot->y});
                break;
            }
        }
    }
    return ellipse_fit(ellipse, outline, count, vec_add(middle, (Vec){blot->x, blot->y}),
                       0.012 * fmin(middle.x, middle.y) + 1, 120) > OUTLINE_POINTS / 3;
}

enum { LANES = 61, STEPS = OVAL_POINTS / 2, RUN_UP = STEPS / 8 };

static Vec lane_point(const Ellipse *ellipse, Vec way, double lane) {
    return vec_step(ellipse->centre, ellipse_spoke(ellipse, way),
                    1 + MOST_BEND * (2 * lane / (LANES - 1) - 1));
}

/* The darkest smooth way round, near the ellipse: a lane for each step. */
static void follow_line(const Ellipse *ellipse, const Plane *darkness, int *lanes) {
    enum { LENGTH = STEPS + 2 * RUN_UP };
    static const double SWERVE = 3;
    g_autofree int8_t *came_by = g_new0(int8_t, (size_t)LENGTH * LANES);
    double gains[2][LANES] = {{0}};
    for (int step = 0; step < LENGTH; step++) {
        const Vec way = way_at(step - RUN_UP, STEPS);
        const double *before = gains[step % 2];
        for (int lane = 0; lane < LANES; lane++) {
            double best = before[lane];
            for (int8_t side = -1; side <= 1; side += 2) {
                if (lane + side >= 0 && lane + side < LANES &&
                    before[lane + side] - SWERVE > best) {
                    best = before[lane + side] - SWERVE;
                    came_by[step * LANES + lane] = side;
                }
            }
            gains[!(step % 2)][lane] =
                best + sqrt(plane_sample(darkness, lane_point(ellipse, way, lane)));
        }
    }
    int lane = 0;
    for (int other = 1; other < LANES; other++) {
        lane = gains[LENGTH % 2][other] > gains[LENGTH % 2][lane] ? other : lane;
    }
    for (int step = LENGTH - 1; step >= RUN_UP; step--) {
        lanes[(step - RUN_UP) % STEPS] = lane;
        lane += came_by[step * LANES + lane];
    }
}

static bool trace_oval(const Ellipse *ellipse, const Plane *darkness, Oval *oval) {
    enum { SMOOTHING = 8 };
    int lanes[STEPS];
    follow_line(ellipse, darkness, lanes);
    oval->centre = ellipse->centre;
    int inked = 0;
    for (int i = 0; i < OVAL_POINTS; i++) {
        double lane = 0;
        for (int near = -SMOOTHING; near <= SMOOTHING; near++) {
            lane += lanes[(i / 2 + near + STEPS) % STEPS] / (2.0 * SMOOTHING + 1);
        }
        oval->points[i] = lane_point(ellipse, way_at(i, OVAL_POINTS), lane);
        inked += plane_sample(darkness, oval->points[i]) > FAINTEST_PRINT * 0.7;
    }
    return inked > OVAL_POINTS * 3 / 4;
}

static bool is_known(const GArray *ovals, const Ellipse *ellipse) {
    for (guint i = 0; i < ovals->len; i++) {
        const Oval *oval = &g_array_index(ovals, Oval, i);
        if (vec_distance(oval->centre, ellipse->centre) < ellipse->minor / 8 &&
            vec_distance(oval->centre, oval->points[0]) < 1.2 * ellipse->major) {
            return true;
        }
    }
    return false;
}

GArray *ovals_find(const Plane *darkness) {
    enum { LEAST_WIDTH_PX = 120 };
    g_autoptr(Plane) mask = plane_new(darkness->width, darkness->height);
    for (size_t i = 0, size = plane_size(mask); i < size; i++) {
        mask->values[i] = darkness->values[i] > FAINTEST_PRINT;
    }
    g_autoptr(GArray) blots = plane_blots(mask, LEAST_WIDTH_PX);
    GArray *ovals = g_array_new(FALSE, FALSE, sizeof(Oval));
    for (guint i = 0; i < blots->len; i++) {
        Ellipse ellipse;
        Oval oval;
        if (fit_outline(&g_array_index(blots, Blot, i), &ellipse) && !is_known(ovals, &ellipse) &&
            trace_oval(&ellipse, darkness, &oval)) {
            g_array_append_val(ovals, oval);
        }
    }
    return ovals;
}

Vec oval_point(const Oval *oval, double step) {
    const double within = step - OVAL_POINTS * floor(step / OVAL_POINTS);
    const int before = (int)within;
    return vec_mix(oval->points[before % OVAL_POINTS], oval->points[(before + 1) % OVAL_POINTS],
                   within - before);
}
