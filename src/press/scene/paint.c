#include "press/scene/paint.h"

Colour colour_hex(unsigned rrggbb) {
    return (Colour){((rrggbb >> 16) & 0xff) / 255.0, ((rrggbb >> 8) & 0xff) / 255.0,
                    (rrggbb & 0xff) / 255.0, 1};
}

Colour colour_grey(double lightness) {
    return (Colour){lightness, lightness, lightness, 1};
}

Colour colour_with_alpha(Colour colour, double alpha) {
    colour.alpha = alpha;
    return colour;
}

static double mix(double from, double to, double share) {
    return from + (to - from) * share;
}

Colour colour_mix(Colour from, Colour to, double share) {
    return (Colour){mix(from.red, to.red, share), mix(from.green, to.green, share),
                    mix(from.blue, to.blue, share), mix(from.alpha, to.alpha, share)};
}

Paint paint_solid(Colour colour) {
    return (Paint){.stop_count = 1, .stops = {{0, colour}}};
}

Paint paint_radial(Vec focus, Vec centre, double radius) {
    return (Paint){.from = focus, .to = centre, .radius = radius};
}

void paint_add_stop(Paint *paint, double offset, Colour colour) {
    g_return_if_fail(paint->stop_count < PAINT_MAX_STOPS);
    paint->stops[paint->stop_count++] = (PaintStop){offset, colour};
}
