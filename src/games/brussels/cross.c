#include "games/brussels/cross.h"

#include "engine/geometry/predicates.h"

/* Of the distance to the nearest line or the board's edge, and to the nearest other cross. */
static const double SHARE_OF_GAP = 0.8;
static const double SHARE_OF_SPACING = 0.45;

/* An arm grows by less than the space round its new tip, so it never steps over a line. */
static const double GROWTH = 1.15;
static const double CLEAR_OF_TIP = 0.3;

/* The dart along arm a or c of a cross that a move made. */
static DartId line_dart(int crosses, VertexId cross, ArmLetter letter) {
    const EdgeId first_half = 2 * (cross - crosses);
    return letter == ARM_A ? dart_twin(edge_dart(first_half)) : edge_dart(first_half + 1);
}

static double line_angle(const Drawing *drawing, DartId dart) {
    const Point direction = drawing_dart_direction(drawing, dart);
    return atan2((double)direction.y, (double)direction.x);
}

static double arm_angle(const Drawing *drawing, int crosses, CrossArm arm) {
    if (arm.cross < crosses) {
        return (drawing_turn(drawing, arm.cross) / 90.0 + (int)arm.letter - 1) * G_PI_2;
    }
    const double back = line_angle(drawing, line_dart(crosses, arm.cross, ARM_A));
    const double onward = line_angle(drawing, line_dart(crosses, arm.cross, ARM_C));
    const double left = back + fmod(onward - back + 4 * G_PI, 2 * G_PI) / 2;
    const double angles[ARM_COUNT] = {back, left, onward, left + G_PI};
    return angles[arm.letter];
}

Vec cross_arm_direction(const Drawing *drawing, int crosses, CrossArm arm) {
    const double angle = arm_angle(drawing, crosses, arm);
    return (Vec){cos(angle), sin(angle)};
}

ArmLetter cross_arm_towards(const Drawing *drawing, int crosses, VertexId cross, Point point) {
    const Point heading = point_minus(point, drawing->vertices[cross]);
    if (cross >= crosses) {
        const Point back = drawing_dart_direction(drawing, line_dart(crosses, cross, ARM_A));
        const Point onward = drawing_dart_direction(drawing, line_dart(crosses, cross, ARM_C));
        return direction_comes_before(back, heading, onward) ? ARM_B : ARM_D;
    }
    const double turned = vec_turn(cross_arm_direction(drawing, crosses, (CrossArm){cross, ARM_A}),
                                   (Vec){(double)heading.x, (double)heading.y});
    return (ArmLetter)((int)floor(turned / G_PI_2 + 0.5 + ARM_COUNT) % ARM_COUNT);
}

/* How many of a dart's first segments lead steadily away from the centre, if it starts there. */
static int outward_run(const Drawing *drawing, DartId dart, Point centre) {
    const int segments = drawing->edges[dart_edge(dart)].count - 1;
    if (!point_equal(drawing_dart_point(drawing, dart, 0), centre)) {
        return 0;
    }
    int run = 1;
    for (; run < segments; run++) {
        const Point at = drawing_dart_point(drawing, dart, run);
        const Point step = point_minus(drawing_dart_point(drawing, dart, run + 1), at);
        if (point_dot(point_minus(at, centre), step) < 0) {
            break;
        }
    }
    return run;
}

static bool passes_by(Segment segment, Point centre, Coord distance) {
    return MIN(segment.from.x, segment.to.x) > centre.x + distance ||
           MAX(segment.from.x, segment.to.x) < centre.x - distance ||
           MIN(segment.from.y, segment.to.y) > centre.y + distance ||
           MAX(segment.from.y, segment.to.y) < centre.y - distance;
}

static double gap_to_edge(const Drawing *drawing, EdgeId edge, Point centre, double gap) {
    const Polyline *line = &drawing->edges[edge];
    const Coord enough = coord_from_units(gap);
    const int end = line->count - 1 - outward_run(drawing, dart_twin(edge_dart(edge)), centre);
    for (int i = outward_run(drawing, edge_dart(edge), centre); i < end; i++) {
        const Segment segment = polyline_segment(line, i);
        if (!passes_by(segment, centre, enough)) {
            gap =
                fmin(gap, sqrt(vec_segment_squared((Vec){0, 0}, cross_offset(centre, segment.from),
                                                   cross_offset(centre, segment.to))));
        }
    }
    return gap;
}

double cross_arm_length(const Drawing *drawing, Point centre, double most) {
    const Coord inset = MIN(MIN(centre.x, centre.y), BOARD_SIDE - MAX(centre.x, centre.y));
    double length = fmin(most, SHARE_OF_GAP * coord_units(inset));
    for (VertexId other = 0; other < drawing->vertex_count; other++) {
        if (!point_equal(drawing->vertices[other], centre)) {
            length = fmin(length, SHARE_OF_SPACING *
                                      point_distance_units(drawing->vertices[other], centre));
        }
    }
    double gap = length / SHARE_OF_GAP;
    for (EdgeId edge = 0; edge < drawing->edge_count; edge++) {
        gap = gap_to_edge(drawing, edge, centre, gap);
    }
    return SHARE_OF_GAP * gap;
}

double cross_arm_grown(const Drawing *drawing, Point centre, Vec direction, double length,
                       double wanted) {
    while (length > 0 && length < wanted) {
        const double longer = fmin(GROWTH * length, wanted);
        const Point tip = cross_point(centre, vec_scale(direction, longer));
        if (cross_arm_length(drawing, tip, longer) < CLEAR_OF_TIP * longer) {
            break;
        }
        length = longer;
    }
    return length;
}

Vec cross_exit(const Polyline *line, double radius, int *beyond) {
    const Point centre = line->points[0];
    int index = 1;
    while (index + 1 < line->count && point_distance_units(centre, line->points[index]) <= radius) {
        index++;
    }
    const Vec from = cross_offset(centre, line->points[index - 1]);
    const Vec along = vec_minus(cross_offset(centre, line->points[index]), from);
    const double squared = vec_dot(along, along);
    const double ahead = vec_dot(from, along);
    const double inside = positive_part(radius * radius - vec_dot(from, from));
    *beyond = index;
    return vec_step(from, along,
                    fmin(1, (sqrt(ahead * ahead + squared * inside) - ahead) / squared));
}
