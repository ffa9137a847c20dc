/* How a cross lies in a drawing. Its arms are no lines of the drawing: they follow from it.
 *
 * The arms fill a disc round the cross, and shrink until that disc meets no other, holds no line
 * but the cross's own on their way out, and leaves a gap beside it. So whatever the lines, each
 * free arm lies in its own region, and no way through that region is blocked. */
#pragma once

#include "engine/drawing/drawing.h"
#include "engine/geometry/vec.h"
#include "games/brussels/brussels.h"

/* The direction of an arm, of length one, with y running down. A starting cross has its turn from
 * the drawing. The bar of any other halves the angle between its line's two halves. `crosses` is
 * the number at the start. */
Vec cross_arm_direction(const Drawing *drawing, int crosses, CrossArm arm);

/* The length, in board units and at most `most`, of the arms of a cross at this point, among all of
 * the drawing's crosses and lines. */
double cross_arm_length(const Drawing *drawing, Point centre, double most);

/* For pictures: a free arm of this length grows on, up to `wanted`, while its tip has clear space
 * round it. A line that passes close behind a cross then does not stunt the arm in front. */
double cross_arm_grown(const Drawing *drawing, Point centre, Vec direction, double length,
                       double wanted);

/* The arm that a line must be using if it leaves the cross for this point: the one whose quarter
 * holds the point, or for a bar, the one on that side of its line. */
ArmLetter cross_arm_towards(const Drawing *drawing, int crosses, VertexId cross, Point point);

static inline Vec cross_offset(Point centre, Point point) {
    return (Vec){coord_units(point.x - centre.x), coord_units(point.y - centre.y)};
}

/* Rounds to the record grid. */
static inline Point cross_point(Point centre, Vec offset) {
    return point_from_units(coord_units(centre.x) + offset.x, coord_units(centre.y) + offset.y);
}

/* Where a line first gets `radius` from its first point, as an offset from that; or its last point
 * if it never does. `beyond` hears the index of the line's next point. */
Vec cross_exit(const Polyline *line, double radius, int *beyond);
