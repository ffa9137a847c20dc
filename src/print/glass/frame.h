/* The shape of the window, round or square, and where the board sits in it. The origin is the
 * middle of the window, and the unit is a hundredth of the width of the game's glass. */
#pragma once

#include "engine/drawing/drawing.h"
#include "print/figure/vec.h"

#define WINDOW_RADIUS 50.0

/* Rises gently from 0 at `low` to 1 at `high`. */
static inline double ease(double low, double high, double value) {
    double share = CLAMP((value - low) / (high - low), 0, 1);
    return share * share * (3 - 2 * share);
}

/* A square with rounded corners; a circle is the one whose corners meet. */
typedef struct {
    double corner_radius;
    Vec board_centre; /* the point of the board, in board units, at the middle of the window */
    double zoom;
} Frame;

/* The board's own disc. */
Frame frame_of_disc(void);

/* The frame that shows all of a drawing largest, with glass to spare round it. */
Frame frame_around(const Drawing *drawing);

Vec frame_place(const Frame *frame, Point point);

/* The point `beyond` units outside the game's glass, `share` of the way clockwise from the top. */
Vec frame_point(const Frame *frame, double share, double beyond);
double frame_length(const Frame *frame);

/* Adds the whole outline, clockwise. */
void frame_outline(const Frame *frame, double beyond, Path *path);

/* Adds the piece of a band round the window that lies between two shares. */
void frame_tile(const Frame *frame, double from, double to, double inner, double outer, Path *path);
