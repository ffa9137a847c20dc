/* Least squares for the handles alternates with sliding each sample to its nearest place on the
 * curve. Where no curve can follow, the segments are kept, so sharp corners stay sharp. */
#include "print/figure/curves.h"

/* Fewer segments than this take no more room as they are. */
enum { LEAST_SEGMENTS = 3, FITTING_ROUNDS = 6 };

typedef struct {
    Vec at;
    double share; /* of the way along the curve */
} Sample;

static Vec curve_velocity(const Curve *curve, double share) {
    double rest = 1 - share;
    Vec velocity = vec_scale(vec_minus(curve->handles[0], curve->from), 3 * rest * rest);
    velocity =
        vec_step(velocity, vec_minus(curve->handles[1], curve->handles[0]), 6 * rest * share);
    return vec_step(velocity, vec_minus(curve->to, curve->handles[1]), 3 * share * share);
}

/* Each point and the middle of each segment, spaced by length. Returns how many. */
static int take_samples(const Vec *points, int segments, Sample *samples) {
    int count = 2 * segments + 1;
    samples[0] = (Sample){points[0], 0};
    for (int i = 1; i < count; i++) {
        Vec at = vec_mix(points[i / 2], points[(i + 1) / 2], 0.5);
        samples[i] = (Sample){at, samples[i - 1].share + vec_distance(samples[i - 1].at, at)};
    }
    double length = samples[count - 1].share + 1e-30;
    for (int i = 1; i < count; i++) {
        samples[i].share /= length;
    }
    return count;
}

static bool place_handles(Curve *curve, const Sample *samples, int count) {
    const Curve ends = {.from = curve->from, .to = curve->to};
    double first_squared = 0;
    double second_squared = 0;
    double product = 0;
    Vec pulls[2] = {0};
    for (int i = 0; i < count; i++) {
        double share = samples[i].share;
        double first = 3 * (1 - share) * (1 - share) * share;
        double second = 3 * (1 - share) * share * share;
        Vec wanted = vec_minus(samples[i].at, curve_point(&ends, share));
        first_squared += first * first;
        second_squared += second * second;
        product += first * second;
        pulls[0] = vec_step(pulls[0], wanted, first);
        pulls[1] = vec_step(pulls[1], wanted, second);
    }
    double determinant = first_squared * second_squared - product * product;
    if (determinant < 1e-6) {
        return false;
    }
    curve->handles[0] = vec_scale(vec_step(vec_scale(pulls[0], second_squared), pulls[1], -product),
                                  1 / determinant);
    curve->handles[1] = vec_scale(vec_step(vec_scale(pulls[1], first_squared), pulls[0], -product),
                                  1 / determinant);
    return true;
}

/* Returns how far the worst sample is from the curve. */
static double slide_samples(const Curve *curve, Sample *samples, int count) {
    double worst = 0;
    for (int i = 1; i < count - 1; i++) {
        Sample *sample = &samples[i];
        Vec velocity = curve_velocity(curve, sample->share);
        Vec miss = vec_minus(sample->at, curve_point(curve, sample->share));
        double step = vec_dot(miss, velocity) / (vec_dot(velocity, velocity) + 1e-30);
        sample->share = CLAMP(sample->share + step, samples[i - 1].share, 1);
        worst = fmax(worst, vec_distance(sample->at, curve_point(curve, sample->share)));
    }
    return worst;
}

/* A curve can meet every sample and still swing wide between two of them. */
static bool keeps_to_segments(const Curve *curve, const Sample *samples, int count,
                              double tolerance) {
    for (int i = 1; i < count; i++) {
        Vec between = curve_point(curve, (samples[i - 1].share + samples[i].share) / 2);
        if (vec_segment_distance(between, samples[i - 1].at, samples[i].at) > tolerance) {
            return false;
        }
    }
    return true;
}

/* `samples` is room to work in. */
static bool fit_one(const Vec *points, int segments, double tolerance, Sample *samples,
                    Curve *curve) {
    int count = take_samples(points, segments, samples);
    *curve = (Curve){.from = points[0], .to = points[segments]};
    for (int left = FITTING_ROUNDS; left > 0 && place_handles(curve, samples, count); left--) {
        double worst = slide_samples(curve, samples, count);
        if (worst <= tolerance) {
            return keeps_to_segments(curve, samples, count, tolerance);
        }
        if (worst > left * tolerance) {
            break;
        }
    }
    return false;
}

/* The longest curve from the first point, as doubling and then halving its reach finds it. Returns
 * the segments that it covers. */
static int fit_longest(const Vec *points, int segments, double tolerance, Sample *samples,
                       Curve *curve) {
    *curve = (Curve){points[0], {points[0], points[1]}, points[1], true};
    int covered = 1;
    int too_many = segments + 1;
    for (int reach = LEAST_SEGMENTS; reach >= LEAST_SEGMENTS && reach < too_many;) {
        Curve trial;
        if (fit_one(points, reach, tolerance, samples, &trial)) {
            *curve = trial;
            covered = reach;
        } else {
            too_many = reach;
        }
        reach = too_many > segments ? MIN(2 * covered, segments) : (covered + too_many) / 2;
        if (reach <= covered) {
            break;
        }
    }
    return covered;
}

GArray *curves_fit(const GArray *line, double tolerance) {
    GArray *curves = g_array_new(FALSE, FALSE, sizeof(Curve));
    g_autofree Sample *samples = g_new0(Sample, 2 * (gsize)line->len + 1);
    int segments = (int)line->len - 1;
    for (int done = 0; done < segments;) {
        Curve curve;
        done += fit_longest(&g_array_index(line, Vec, done), segments - done, tolerance, samples,
                            &curve);
        g_array_append_val(curves, curve);
    }
    return curves;
}

void curves_trace(Path *path, const GArray *curves, bool forward, bool joined) {
    for (guint i = 0; i < curves->len; i++) {
        const Curve *curve = &g_array_index(curves, Curve, forward ? i : curves->len - 1 - i);
        Vec end = forward ? curve->to : curve->from;
        if (i == 0 && !joined) {
            path_move(path, forward ? curve->from : curve->to);
        }
        if (curve->straight) {
            path_line(path, end);
        } else {
            path_curve(path, curve->handles[forward ? 0 : 1], curve->handles[forward ? 1 : 0], end);
        }
    }
}
