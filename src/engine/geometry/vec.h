/* Arithmetic on points and directions that need not be exact. */
#pragma once

#include <math.h>

typedef struct {
    double x, y;
} Vec;

/* These two have no branch, which the inner loops would mispredict half the time. */
static inline double positive_part(double value) {
    return (value + fabs(value)) / 2;
}

static inline double clamp_share(double share) {
    return positive_part(1 - positive_part(1 - share));
}

static inline Vec vec_add(Vec a, Vec b) {
    return (Vec){a.x + b.x, a.y + b.y};
}

static inline Vec vec_minus(Vec a, Vec b) {
    return (Vec){a.x - b.x, a.y - b.y};
}

static inline Vec vec_scale(Vec a, double factor) {
    return (Vec){a.x * factor, a.y * factor};
}

/* From `a`, `factor` times `direction`. */
static inline Vec vec_step(Vec a, Vec direction, double factor) {
    return vec_add(a, vec_scale(direction, factor));
}

static inline Vec vec_mix(Vec a, Vec b, double share) {
    return vec_step(a, vec_minus(b, a), share);
}

/* The place `share` of the way along a cubic Bezier curve, whose handles are `near` and `far`. */
static inline Vec vec_bezier(Vec from, Vec near, Vec far, Vec to, double share) {
    double rest = 1 - share;
    Vec point = vec_scale(from, rest * rest * rest);
    point = vec_step(point, near, 3 * rest * rest * share);
    point = vec_step(point, far, 3 * rest * share * share);
    return vec_step(point, to, share * share * share);
}

static inline double vec_dot(Vec a, Vec b) {
    return a.x * b.x + a.y * b.y;
}

static inline double vec_cross(Vec a, Vec b) {
    return a.x * b.y - a.y * b.x;
}

/* A quarter turn, from +x towards +y. */
static inline Vec vec_quarter_turn(Vec a) {
    return (Vec){-a.y, a.x};
}

static inline double vec_length(Vec a) {
    return sqrt(vec_dot(a, a));
}

static inline double vec_distance(Vec a, Vec b) {
    return vec_length(vec_minus(a, b));
}

static inline Vec vec_unit(Vec a) {
    return vec_scale(a, 1 / (vec_length(a) + 1e-30));
}

/* The angle from `a` to `b`, between -pi and pi; positive from +x towards +y. */
static inline double vec_turn(Vec a, Vec b) {
    return atan2(vec_cross(a, b), vec_dot(a, b));
}

/* The place on the segment from `a` to `b` that is nearest to `point`. */
static inline Vec vec_nearest(Vec point, Vec a, Vec b) {
    Vec span = vec_minus(b, a);
    double share = vec_dot(vec_minus(point, a), span) / (vec_dot(span, span) + 1e-30);
    return vec_step(a, span, clamp_share(share));
}

/* The square of the distance to that place. */
static inline double vec_segment_squared(Vec point, Vec a, Vec b) {
    Vec offset = vec_minus(point, vec_nearest(point, a, b));
    return vec_dot(offset, offset);
}

/* The tangent at `at` of the circle through three points. */
static inline Vec vec_tangent_through(Vec before, Vec at, Vec after) {
    Vec in = vec_minus(at, before);
    Vec out = vec_minus(after, at);
    return vec_unit(vec_step(vec_scale(in, vec_dot(out, out)), out, vec_dot(in, in)));
}

/* 1 if the side crosses the ray from `point` towards +x with y growing, -1 if with y falling, and
 * otherwise 0. Summed round a ring, it is the times that the ring winds about the point. */
static inline int vec_winding(Vec point, Vec from, Vec to) {
    if ((from.y <= point.y) == (to.y <= point.y)) {
        return 0;
    }
    int direction = to.y > from.y ? 1 : -1;
    return direction * vec_cross(vec_minus(to, from), vec_minus(point, from)) > 0 ? direction : 0;
}
