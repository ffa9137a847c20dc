/* How much room a drawing leaves for lead, pen and eye. */
#pragma once

#include "engine/drawing/drawing.h"
#include "engine/layout/disc.h"

/* Distances are in board units, once a drawing with no rim is scaled to fill the board. */
typedef struct {
    double gap;           /* least, between two edges with no common vertex */
    double fork;          /* least, between two edges that share a vertex, further than 3 from it */
    double apart;         /* least, between two vertices */
    double pocket;        /* radius of the largest circle that fits in the tightest region */
    double angle_degrees; /* least, between two edges at a vertex, taken 1.5 along each */
    double bend_degrees;  /* greatest, from one unit of an edge's length to the next */
} Roominess;

/* The first `anchors` edges are the rim, and `outside` is not measured. A distance beyond its
 * figure in `enough` is given as that figure, which saves most of the work. */
Roominess roominess_measure(const Drawing *drawing, const PlanarMap *map, int anchors,
                            FaceId outside, const Roominess *enough);

/* The worst of the six figures as a share of its goal: 1 or more when all are met. */
double roominess_score(const Roominess *measured, const Roominess *goal);

/* Every figure made harder to meet by this factor. */
Roominess roominess_stricter(const Roominess *goal, double factor);

/* Of the largest circle that fits in a face other than the outside: in board units, a little low,
 * and never more than `enough`. */
double pocket_radius(const Drawing *drawing, const PlanarMap *map, FaceId face, double enough);
