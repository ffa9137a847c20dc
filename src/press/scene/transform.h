/* Boxes, and the moves that scenes allow: scaling, turning and shifting. */
#pragma once

#include "press/scene/path.h"

/* A box that holds nothing. Any box with a negative width is such a one. */
#define RECT_NOTHING ((Rect){0, 0, -1, -1})

Rect rect_union(Rect first, Rect second);
Rect rect_intersection(Rect first, Rect second);
Rect rect_grown(Rect rect, double margin);
bool rect_meets(Rect first, Rect second);

static inline Vec rect_centre(Rect rect) {
    return (Vec){rect.x + rect.width / 2, rect.y + rect.height / 2};
}

typedef struct {
    Vec axis; /* where the step (1, 0) points afterwards, and how long it is */
    Vec offset;
} Transform;

#define TRANSFORM_NONE ((Transform){{1, 0}, {0, 0}})

Transform transform_new(Vec offset, double scale, double turn_radians);

/* `inner` first, and then `outer`. */
Transform transform_join(Transform outer, Transform inner);
Transform transform_inverse(Transform transform);
double transform_scale(Transform transform);

static inline Vec transform_point(Transform transform, Vec point) {
    return (Vec){transform.axis.x * point.x - transform.axis.y * point.y + transform.offset.x,
                 transform.axis.y * point.x + transform.axis.x * point.y + transform.offset.y};
}

/* An upright box that holds the moved one. */
Rect transform_rect(Transform transform, Rect rect);
