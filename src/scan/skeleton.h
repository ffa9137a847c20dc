/* The middle lines of some ink, as a graph. Lengths are in pixels. */
#pragma once

#include "scan/inks.h"

enum { NO_FORK = -1 };

/* An unbranched run of ink. A closed loop has the same point at both ends, and no forks. */
typedef struct {
    GArray *points; /* of Vec, a pixel apart; at least one */
    int forks[2];   /* where its first and its last point meet other traces; or NO_FORK */
    double length, width;
    double darkness; /* the mean along its middle, up to 255 */
    InkSample ink;
} Trace;

/* Owns its arrays. */
typedef struct {
    GArray *traces; /* of Trace */
    GArray *forks;  /* of Vec */
} Skeleton;

/* `flat` and `darkness` are as large as the mask. Whiskers, which are no longer than their line is
 * wide, are left out. */
Skeleton *skeleton_new(const Plane *mask, const Pixmap *flat, const Plane *darkness);
void skeleton_free(Skeleton *skeleton);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Skeleton, skeleton_free)

/* Makes a fork wherever a trace turns by more than a right angle within `arm` steps each way: two
 * lines that meet in a V are thinned to one. */
void skeleton_split_corners(Skeleton *skeleton, int arm, const Pixmap *flat, const Plane *darkness);

static inline const Trace *skeleton_trace(const Skeleton *skeleton, int index) {
    return &g_array_index(skeleton->traces, Trace, index);
}

/* The point so many steps in from an end, which is 0 or 1; or else the other end. */
static inline Vec trace_point(const Trace *trace, int end, int steps) {
    const int last = (int)trace->points->len - 1;
    return g_array_index(trace->points, Vec, end ? MAX(last - steps, 0) : MIN(steps, last));
}
