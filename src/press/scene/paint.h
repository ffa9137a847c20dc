/* What shapes are filled and stroked with. All are plain values. */
#pragma once

#include "press/scene/path.h"

/* sRGB, each part from 0 to 1. A grey, whose three parts are equal, is black ink alone on a press.
 */
typedef struct {
    double red, green, blue, alpha;
} Colour;

Colour colour_hex(unsigned rrggbb);
Colour colour_grey(double lightness); /* 0 is black */
Colour colour_with_alpha(Colour colour, double alpha);
Colour colour_mix(Colour from, Colour to, double share);

typedef enum { PAINT_SOLID, PAINT_LINEAR, PAINT_RADIAL } PaintKind;

enum { PAINT_MAX_STOPS = 8 };

typedef struct {
    double offset; /* from 0 to 1 */
    Colour colour;
} PaintStop;

typedef struct {
    PaintKind kind;
    Vec from, to;  /* linear: its two ends; radial: its focus and its circle's centre */
    double radius; /* radial */
    int stop_count;
    PaintStop stops[PAINT_MAX_STOPS]; /* a solid paint has one */
} Paint;

Paint paint_solid(Colour colour);

/* Gradients start with no stops, and hold their end colours beyond their ends. */
Paint paint_linear(Vec from, Vec to);
Paint paint_radial(Vec focus, Vec centre, double radius);
void paint_add_stop(Paint *paint, double offset, Colour colour);

/* Joins are round, and so are ends unless `flat_ends`. */
typedef struct {
    double width;
    double dash, gap; /* both 0 for an unbroken line */
    bool flat_ends;
} Pen;
