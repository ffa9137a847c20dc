/* What shapes are filled and stroked with. All are plain values. */
#pragma once

#include "press/scene/path.h"

/* sRGB, each part from 0 to 1. A grey, whose three parts are equal, is black ink alone on a press.
 */
typedef struct {
    double red, green, blue, alpha;
} Colour;

/* The players' crimson and blue, the same in words as in figures. */
enum { FIRST_PLAYER_HEX = 0xb3202c, SECOND_PLAYER_HEX = 0x1c4fa0 };

Colour colour_hex(unsigned rrggbb);
Colour colour_grey(double lightness); /* 0 is black */
Colour colour_with_alpha(Colour colour, double alpha);
Colour colour_mix(Colour from, Colour to, double share);

enum { PAINT_MAX_STOPS = 8 };

typedef struct {
    double offset; /* from 0 to 1 */
    Colour colour;
} PaintStop;

typedef struct {
    Vec from, to;  /* a gradient's focus and its circle's centre */
    double radius; /* 0 for a solid paint */
    int stop_count;
    PaintStop stops[PAINT_MAX_STOPS]; /* a solid paint has one */
} Paint;

Paint paint_solid(Colour colour);

/* A gradient starts with no stops, and holds its end colours beyond its ends. */
Paint paint_radial(Vec focus, Vec centre, double radius);
void paint_add_stop(Paint *paint, double offset, Colour colour);

/* Joins are round, and so are ends unless `flat_ends`. */
typedef struct {
    double width;
    double dash, gap; /* both 0 for an unbroken line */
    bool flat_ends;
} Pen;
