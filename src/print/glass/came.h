/* Cames, the strips of lead between panes: where each runs, and how wide it has room to be. */
#pragma once

#include "print/glass/frame.h"

typedef struct {
    Vec at;
    Vec heading;
    double along; /* from the start of the came */
    double width;
    double lean; /* how far left of the drawn line the lead is centred, away from a tight gap */
} CamePoint;

typedef struct {
    GArray *points; /* of CamePoint, close together */
    GArray *knots;  /* of CamePoint: the few that a smooth curve through them all needs */
    VertexId ends[2];
    FaceId left, right; /* NO_FACE beyond the frame */
} Came;

static inline CamePoint *came_points(const GArray *points) {
    return (CamePoint *)(void *)points->data;
}

/* One Came for each edge of the map, in order. When `enclosed` is a face, one more runs round the
 * frame with that face on its left. Each is `width_units` wide, or less where others come near. */
GArray *cames_new(const PlanarMap *map, const Drawing *drawing, const Frame *frame, FaceId enclosed,
                  double width_units);

/* A Came, with no width or knots, round an anticlockwise outline that has `inside` on its left. */
GArray *cames_round(const Path *outline, FaceId inside);

/* gaps.c: how much room there is beside each point of a came. */
typedef struct Gaps Gaps;

/* `cames` must outlive the result. */
Gaps *gaps_new(const GArray *cames);
void gaps_free(Gaps *gaps);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Gaps, gaps_free)

/* The gap from a point of a came to the nearest other lead on one `side` (1 for left, -1 for
 * right), or `most` if that is less. Lead that is near only because the two are joined counts for
 * less, or every joint would pinch. */
double gap_beside(const Gaps *gaps, const Came *came, int point, int side, double most);

/* The distance from a place to the nearest came that does not end at `vertex`, or `most`. */
double gap_around(const Gaps *gaps, Vec at, VertexId vertex, double most);

/* ribbon.c: smooth outlines that follow a came. */

/* How far a ribbon's two edges lie to the left of the middle of the came. */
typedef struct {
    double left, right;
} RibbonEdges;

typedef RibbonEdges (*RibbonShape)(const CamePoint *point, const void *context);

/* Adds a closed ribbon along two or more points. */
void ribbon_add(Path *path, const CamePoint *points, int count, RibbonShape shape,
                const void *context);

/* Carries a path on along the middle of a came, from the end that it has reached. */
void ribbon_follow(Path *path, const Came *came, bool forwards);
