/* Points on the board, as integers, so that every question about them has an exact answer.
 *
 * The board is the square from (0, 0) at top left to (100, 100) board units. Left, right and
 * clockwise always mean as seen on the page, where y runs down. */
#pragma once

#include "engine/geometry/vec.h"

#include <math.h>
#include <stdbool.h>
#include <stdint.h>

typedef int64_t Coord;

enum {
    /* Records hold thousandths of a unit. Three rounds of Chaikin's quarter cuts divide by 64. */
    COORDS_PER_GRID_STEP = 64,
    COORDS_PER_UNIT = 1000 * COORDS_PER_GRID_STEP,
    BOARD_UNITS = 100,
    BOARD_SIDE = BOARD_UNITS * COORDS_PER_UNIT,
    BOARD_RADIUS = BOARD_SIDE / 2,
};

typedef struct {
    Coord x, y;
} Point;

typedef struct {
    Point from, to;
} Segment;

/* Rounds to the grid that records use. */
static inline Coord coord_from_units(double units) {
    return llround(units * 1000) * COORDS_PER_GRID_STEP;
}

static inline double coord_units(Coord coord) {
    return (double)coord / COORDS_PER_UNIT;
}

typedef struct {
    char text[32];
} UnitsText;

/* In units, to the nearest step of the grid, such as "12.5", whatever the locale. */
UnitsText coord_text(Coord coord);

static inline Point point_from_units(double x, double y) {
    return (Point){coord_from_units(x), coord_from_units(y)};
}

static inline bool point_equal(Point a, Point b) {
    return a.x == b.x && a.y == b.y;
}

static inline Point point_minus(Point a, Point b) {
    return (Point){a.x - b.x, a.y - b.y};
}

static inline Coord point_dot(Point a, Point b) {
    return a.x * b.x + a.y * b.y;
}

/* Positive when direction `b` is less than half a turn clockwise from `a`. */
static inline Coord point_cross(Point a, Point b) {
    return a.x * b.y - a.y * b.x;
}

static inline Coord point_distance_squared(Point a, Point b) {
    return point_dot(point_minus(a, b), point_minus(a, b));
}

static inline double point_distance_units(Point a, Point b) {
    return sqrt((double)point_distance_squared(a, b)) / COORDS_PER_UNIT;
}

static inline Vec point_in_units(Point point) {
    return (Vec){coord_units(point.x), coord_units(point.y)};
}
