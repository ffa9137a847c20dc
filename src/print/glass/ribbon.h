/* Smooth outlines that follow a came. */
#pragma once

#include "print/glass/came.h"

/* How far a ribbon's two edges lie to the left of the middle of the came. */
typedef struct {
    double left, right;
} RibbonEdges;

typedef RibbonEdges (*RibbonShape)(const CamePoint *point, const void *context);

/* Adds a closed ribbon along two or more points. */
void ribbon_add(Path *path, const CamePoint *points, int count, RibbonShape shape,
                const void *context);

/* Adds a ribbon down the middle, `share` as wide as the came. */
void ribbon_add_centred(Path *path, const CamePoint *points, int count, double share);

/* Carries a path on along the middle of a came, from the end that it has reached. */
void ribbon_follow(Path *path, const Came *came, bool forwards);
