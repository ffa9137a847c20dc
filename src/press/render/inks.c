/* Colours are separated by Neugebauer's model: a tint looks like the average of its overlapping
 * dots, each of which is bare paper or some of the solid inks. No ICC profile is used. */
#include "press/render/inks.h"

#include <math.h>

enum { COLOURED_INKS = 3, OVERPRINTS = 1 << COLOURED_INKS, ROUNDS = 24 };

/* Roughly how the solids look on a screen, by the inks present: 1 cyan, 2 magenta, 4 yellow. */
static const unsigned SOLIDS[OVERPRINTS] = {0xffffff, 0x00aeef, 0xec008c, 0x2e3192,
                                            0xfff200, 0x00a651, 0xed1c24, 0x363639};
static const double BLACK_ABSORBS = 0.87;
static const double BLACK_BEGINS = 0.22; /* lighter colours stay clean without it */
static const double MOST_INK = 3;

static double brightest(Colour colour) {
    return fmax(colour.red, fmax(colour.green, colour.blue));
}

bool colour_is_grey(Colour colour, double tolerance) {
    return brightest(colour) - fmin(colour.red, fmin(colour.green, colour.blue)) <= tolerance;
}

double colour_lightness(Colour colour) {
    return 0.3 * colour.red + 0.59 * colour.green + 0.11 * colour.blue;
}

Inks inks_black_only(Colour colour) {
    return (Inks){{[INK_BLACK] = 1 - (colour.red + colour.green + colour.blue) / 3}};
}

static Colour printed(Inks inks) {
    Colour mixed[OVERPRINTS];
    for (int i = 0; i < OVERPRINTS; i++) {
        mixed[i] = colour_hex(SOLIDS[i]);
    }
    for (int ink = COLOURED_INKS - 1; ink >= 0; ink--) {
        for (int i = 0; i < 1 << ink; i++) {
            mixed[i] = colour_mix(mixed[i], mixed[i + (1 << ink)], inks.amounts[ink]);
        }
    }
    return colour_mix(mixed[0], colour_grey(0), BLACK_ABSORBS * inks.amounts[INK_BLACK]);
}

/* How far the steps from `origin` to two colours point the same way. The parts are weighed as the
 * eye weighs them, or a deep blue that no ink can reach would come out as a pale one. */
static double agreement(Colour origin, Colour first, Colour second) {
    return colour_lightness((Colour){(first.red - origin.red) * (second.red - origin.red),
                                     (first.green - origin.green) * (second.green - origin.green),
                                     (first.blue - origin.blue) * (second.blue - origin.blue), 1});
}

/* With the other inks held still the model is a straight line, so the best amount is exact. */
static double best_amount(Inks inks, int ink, Colour wanted) {
    inks.amounts[ink] = 0;
    Colour without = printed(inks);
    inks.amounts[ink] = 1;
    Colour with = printed(inks);
    return fmax(0, fmin(1, agreement(without, with, wanted) / agreement(without, with, with)));
}

Inks inks_matching(Colour colour) {
    double black = fmax(0, (1 - brightest(colour) - BLACK_BEGINS) / (1 - BLACK_BEGINS));
    Inks inks = {{[INK_BLACK] = black * sqrt(black)}};
    double coloured = 0;
    for (int round = 0; round < ROUNDS; round++) {
        coloured = 0;
        for (int ink = 0; ink < COLOURED_INKS; ink++) {
            inks.amounts[ink] = best_amount(inks, ink, colour);
            coloured += inks.amounts[ink];
        }
    }
    double room = MOST_INK - inks.amounts[INK_BLACK];
    for (int ink = 0; ink < COLOURED_INKS && coloured > room; ink++) {
        inks.amounts[ink] *= room / coloured;
    }
    return inks;
}
