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
