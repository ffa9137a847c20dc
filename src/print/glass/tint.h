/* The colours of glass: reading them, grading them from dark to light, and changing their hue. */
#pragma once

#include "base/problem.h"
#include "press/scene/paint.h"

enum { GLASS_MAX_COLOURS = 6, GLASS_SET_MAX = 8 };

/* One kind of glass, from where least light comes through it to where most does. */
typedef struct {
    Colour colours[GLASS_MAX_COLOURS];
    int count;
} Glass;

typedef struct {
    Glass glasses[GLASS_SET_MAX];
    int count;
} GlassSet;

/* Ended by NULL. */
extern const char *const PEN_NAMES[];

/* A name such as "green" or "dark orange", or three or six hex digits with or without a '#'. */
bool tint_parse(const char *text, Colour *colour, Problem *problem);

/* How different two colours look: about 0.02 can just be seen, and black to white is 1. */
double tint_distance(Colour first, Colour second);

/* Whether neither is grey and their hues are near, whatever their lightness. */
bool tint_shares_hue(Colour first, Colour second);

/* Hex colours from dark to light. A single colour, which may be a name, is graded for you. */
bool glass_parse(const char *text, Glass *glass, Problem *problem);

/* Glass that runs from a deep shade of the colour, through it, to a pale one. */
Glass glass_of_colour(Colour colour);

/* `tone` runs from 0, the darkest, to 1. */
Colour glass_colour(const Glass *glass, double tone);

/* Glass that was made to go with the pen `from`, remade to go with the pen `to`. */
Glass glass_repenned(const Glass *glass, Colour from, Colour to);
