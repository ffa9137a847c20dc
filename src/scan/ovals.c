/* A name, a crease or a pen lying on the sheet may join a circle to anything, so it is found by
 * following lines until one comes round. */
#include "scan/ovals.h"

#include "scan/ellipse.h"

enum { FAINTEST_PRINT = 36, LEAST_RADIUS_PX = 60, STRIDE_PX = 6 };

/* Curled paper takes a circle off its ellipse by up to this share of the radius. */
#define MOST_BEND 0.06

static Vec way_at(int step, int steps) {
    return (Vec){cos(2 * G_PI * step / steps), sin(2 * G_PI * step / steps)};
}

/* The direction of the line through a place; false if it is on none. */
static bool find_heading(const Plane *darkness, Vec at, double *heading) {
    enum { WAYS = 24 };
    int best = 0;
    for (int i = 0; i < WAYS; i++) {
        const Vec way = way_at(i, 2 * WAYS);
        int least = UINT8_MAX;
        for (int out = -3; out <= 3 && least > best; out++) {
            least = MIN(least, plane_near(darkness, vec_step(at, way, out * STRIDE_PX * 0.75)));
        }
        *heading = least > best ? G_PI * i / WAYS : *heading;
        best = MAX(best, least);
    }
    return best > FAINTEST_PRINT / 2;
}

/* How far to one side the line is. Ink counts up to `firm`, so a bolder pen does not lure it. */
static double find_offset(const Plane *darkness, Vec at, Vec side, double firm) {
    double best = -1, offset = 0;
    for (int step = -4; step <= 4; step++) {
        const double ink = fmin(firm, plane_sample(darkness, vec_step(at, side, 0.75 * step)));
        const double worth = ink * (1 - 0.02 * step * step);
        offset = worth > best ? 0.75 * step : offset;
        best = fmax(best, worth);
    }
    return offset;
}

/* A line has paper on at least one side, which the grain of a table has not. */
static bool is_on_line(const Plane *darkness, Vec at, Vec side, double ink) {
    const int beside = MIN(plane_near(darkness, vec_step(at, side, STRIDE_PX)),
                           plane_near(darkness, vec_step(at, side, -STRIDE_PX)));
    return ink > FAINTEST_PRINT * 0.5 + 1.5 * beside;
}

/* Keeps to a steady curve through forks and short gaps. Returns whether it came most of the way
 * round, and fills `path` with where it found ink. */
static bool follow_round(const Plane *darkness, Vec at, double heading, GArray *path) {
    enum { LONGEST_GAP = 14 };
    const int most_steps = 2 * (darkness->width + darkness->height) / STRIDE_PX;
    double turned = 0, bend = 0, firm = plane_near(darkness, at);
    g_array_set_size(path, 0);
    for (int step = 0, credit = 2; step < most_steps && credit > 0 && fabs(turned) < 2 * G_PI;
         step++) {
        const Vec way = {cos(heading + turned), sin(heading + turned)};
        at = vec_step(at, way, STRIDE_PX);
        const Vec side = vec_quarter_turn(way);
        double offset = find_offset(darkness, at, side, firm);
        const double ink = plane_sample(darkness, vec_step(at, side, offset));
        if (ink > 0.4 * firm && is_on_line(darkness, at, side, ink)) {
            credit = MIN(credit + (step % 2), LONGEST_GAP);
            firm += 0.05 * (ink - firm);
            g_array_append_val(path, at);
        } else {
            credit--;
            offset = 0;
        }
        at = vec_step(at, side, 0.6 * offset);
        bend += 0.015 * offset / STRIDE_PX;
        turned += bend + 0.2 * offset / STRIDE_PX;
    }
    return fabs(turned) > 1.4 * G_PI && path->len * STRIDE_PX > 5 * LEAST_RADIUS_PX;
}

static bool fit_path(const GArray *path, Ellipse *ellipse) {
    enum { MOST_POINTS = 240 };
    const int count = MIN((int)path->len, MOST_POINTS);
    Vec points[MOST_POINTS], middle = {0, 0};
    for (int i = 0; i < count; i++) {
        points[i] = g_array_index(path, Vec, i * (int)path->len / count);
        middle = vec_step(middle, points[i], 1.0 / count);
    }
    const double tolerance = 0.015 * vec_distance(middle, points[0]) + 1;
    return ellipse_fit(ellipse, points, count, middle, tolerance, 60) > count * 2 / 3 &&
           ellipse->minor > LEAST_RADIUS_PX;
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
    double on_line = 0, outside = 0;
    for (int i = 0; i < OVAL_POINTS; i++) {
        double lane = 0;
        for (int near = -SMOOTHING; near <= SMOOTHING; near++) {
            lane += lanes[(i / 2 + near + STEPS) % STEPS] / (2.0 * SMOOTHING + 1);
        }
        oval->points[i] = lane_point(ellipse, way_at(i, OVAL_POINTS), lane);
        const double ink = plane_sample(darkness, oval->points[i]);
        inked += ink > FAINTEST_PRINT * 0.7;
        on_line += ink;
        outside +=
            plane_near(darkness, vec_step(oval->points[i], way_at(i, OVAL_POINTS), STRIDE_PX));
    }
    return inked > OVAL_POINTS * 3 / 4 && on_line > 2.5 * outside;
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

static void try_line(const Plane *darkness, Vec at, GArray *ovals) {
    double heading = 0;
    if (!find_heading(darkness, at, &heading)) {
        return;
    }
    g_autoptr(GArray) path = g_array_new(FALSE, FALSE, sizeof(Vec));
    Ellipse ellipse;
    Oval oval;
    if (follow_round(darkness, at, heading, path) && fit_path(path, &ellipse) &&
        !is_known(ovals, &ellipse) && trace_oval(&ellipse, darkness, &oval)) {
        g_array_append_val(ovals, oval);
    }
}

/* Starts from each line that crosses one of a few rows. */
GArray *ovals_find(const Plane *darkness) {
    enum { MOST_OVALS = 40 };
    GArray *ovals = g_array_new(FALSE, FALSE, sizeof(Oval));
    const int spacing = MAX(LEAST_RADIUS_PX / 2, MAX(darkness->width, darkness->height) / 32);
    for (int y = spacing / 2; y < darkness->height; y += spacing) {
        for (int x = 1; x + 1 < darkness->width && ovals->len < MOST_OVALS; x++) {
            const uint8_t *at = &darkness->values[y * darkness->width + x];
            if (*at > FAINTEST_PRINT && *at >= at[-1] && *at > at[1]) {
                try_line(darkness, (Vec){x, y}, ovals);
                x += STRIDE_PX;
            }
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
