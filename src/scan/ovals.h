/* Finds large printed circles, however they are seen and whatever is drawn inside them. */
#pragma once

#include "scan/plane.h"

enum { OVAL_POINTS = 1440 };

typedef struct {
    Vec centre;
    Vec points[OVAL_POINTS]; /* along the middle of its line, clockwise */
} Oval;

/* An array of Oval. */
GArray *ovals_find(const Plane *darkness);

/* Between its points; `step` may be any number. */
Vec oval_point(const Oval *oval, double step);
