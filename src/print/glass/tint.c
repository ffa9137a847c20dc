#include "print/glass/tint.h"

#include "base/words.h"

#include <math.h>
#include <pango/pango.h>
#include <string.h>

#define YELLOW_RADIANS 1.8 /* its hue in Oklab */
/* How far glass may stray from its pen's hue. Red and orange pens are only 0.5 apart. */
#define MOST_DRIFT_RADIANS 0.14

/* Björn Ottosson's Oklab space, in which equal steps look about equal. */
typedef struct {
    double lightness, chroma, hue_radians;
} Oklch;

static double to_linear(double part) {
    return part <= 0.04045 ? part / 12.92 : pow((part + 0.055) / 1.055, 2.4);
}

static double from_linear(double part) {
    return part <= 0.0031308 ? part * 12.92 : 1.055 * pow(part, 1 / 2.4) - 0.055;
}

static Oklch shade_of(Colour colour) {
    double r = to_linear(colour.red), g = to_linear(colour.green), b = to_linear(colour.blue);
    double l = cbrt(0.4122214708 * r + 0.5363325363 * g + 0.0514459929 * b);
    double m = cbrt(0.2119034982 * r + 0.6806995451 * g + 0.1073969566 * b);
    double s = cbrt(0.0883024619 * r + 0.2817188376 * g + 0.6299787005 * b);
    double x = 1.9779984951 * l - 2.4285922050 * m + 0.4505937099 * s;
    double y = 0.0259040371 * l + 0.7827717662 * m - 0.8086757660 * s;
    return (Oklch){0.2104542553 * l + 0.7936177850 * m - 0.0040720468 * s, hypot(x, y),
                   atan2(y, x)};
}

/* The parts may fall outside 0 to 1. */
static Colour unbounded_colour(Oklch shade) {
    double x = shade.chroma * cos(shade.hue_radians), y = shade.chroma * sin(shade.hue_radians);
    double l = pow(shade.lightness + 0.3963377774 * x + 0.2158037573 * y, 3);
    double m = pow(shade.lightness - 0.1055613458 * x - 0.0638541728 * y, 3);
    double s = pow(shade.lightness - 0.0894841775 * x - 1.2914855480 * y, 3);
    return (Colour){from_linear(4.0767416621 * l - 3.3077115913 * m + 0.2309699292 * s),
                    from_linear(-1.2684380046 * l + 2.6097574011 * m - 0.3413193965 * s),
                    from_linear(-0.0041960863 * l - 0.7034186147 * m + 1.7076147010 * s), 1};
}

/* A shade that a screen cannot show gives up chroma, and so keeps its hue. */
static Colour colour_of(Oklch shade) {
    Colour c = unbounded_colour(shade);
    while (shade.chroma > 0.002 && (fmin(c.red, fmin(c.green, c.blue)) < -0.02 ||
                                    fmax(c.red, fmax(c.green, c.blue)) > 1.02)) {
        shade.chroma *= 0.96;
        c = unbounded_colour(shade);
    }
    return (Colour){CLAMP(c.red, 0, 1), CLAMP(c.green, 0, 1), CLAMP(c.blue, 0, 1), 1};
}

double tint_distance(Colour first, Colour second) {
    Oklch a = shade_of(first), b = shade_of(second);
    double across = hypot(a.chroma * cos(a.hue_radians) - b.chroma * cos(b.hue_radians),
                          a.chroma * sin(a.hue_radians) - b.chroma * sin(b.hue_radians));
    return hypot(a.lightness - b.lightness, across);
}

bool tint_shares_hue(Colour first, Colour second) {
    Oklch a = shade_of(first), b = shade_of(second);
    return fmin(a.chroma, b.chroma) > 0.025 &&
           fabs(remainder(a.hue_radians - b.hue_radians, 2 * G_PI)) < 0.65;
}

/* The colours of felt pens, which are not quite the web's colours of the same names. */
const char *const PEN_NAMES[] = {"red",    "orange", "yellow", "green", "teal",  "blue",
                                 "purple", "pink",   "brown",  "grey",  "black", NULL};
static const unsigned PEN_COLOURS[] = {0xe02a2a, 0xf58216, 0xf5cf1b, 0x1fa04a, 0x10a3a3, 0x2468e0,
                                       0x8a3ad0, 0xf25fa8, 0x8a5527, 0x808080, 0x000000};

bool tint_parse(const char *text, Colour *colour, Problem *problem) {
    g_autofree char *name = g_strstrip(g_strdup(text));
    for (int i = 0; PEN_NAMES[i]; i++) {
        if (g_ascii_strcasecmp(name, PEN_NAMES[i]) == 0) {
            *colour = colour_hex(PEN_COLOURS[i]);
            return true;
        }
    }
    const char *digits = name + (*name == '#');
    size_t count = strspn(digits, "0123456789abcdefABCDEF");
    bool is_code = (count == 3 || count == 6) && !digits[count];
    g_autofree char *spec = g_strconcat(is_code ? "#" : "", digits, NULL);
    PangoColor web;
    if ((is_code || g_ascii_isalpha(*name)) && pango_color_parse(&web, spec)) {
        *colour = (Colour){web.red / 65535.0, web.green / 65535.0, web.blue / 65535.0, 1};
        return true;
    }
    problem_set(problem, PROBLEM_SYNTAX, "\"%s\" is not a colour's name or a code like #1c4fa0",
                name);
    if (g_ascii_isalpha(*name)) {
        words_suggest(problem, name, PEN_NAMES);
    }
    return false;
}

Glass glass_of_colour(Colour colour) {
    Oklch body = shade_of(colour);
    Oklch deep = {body.lightness * 0.5, body.chroma * 0.6, body.hue_radians};
    Oklch pale = {body.lightness + (1 - body.lightness) * 0.7, body.chroma * 0.6, body.hue_radians};
    return (Glass){{colour_of(deep), colour, colour_of(pale)}, 3};
}

bool glass_parse(const char *text, Glass *glass, Problem *problem) {
    Colour only;
    if (tint_parse(text, &only, NULL)) {
        *glass = glass_of_colour(only);
        return true;
    }
    g_auto(GStrv) words = g_strsplit_set(text, " ,\t", -1);
    *glass = (Glass){0};
    for (int i = 0; words[i]; i++) {
        if (*words[i] && glass->count == GLASS_MAX_COLOURS) {
            return problem_set(problem, PROBLEM_LIMIT, "a glass has at most %d colours",
                               GLASS_MAX_COLOURS);
        }
        if (*words[i] && !tint_parse(words[i], &glass->colours[glass->count++], problem)) {
            return false;
        }
    }
    return glass->count > 0 || problem_set(problem, PROBLEM_SYNTAX, "a glass needs a colour");
}

Colour glass_colour(const Glass *glass, double tone) {
    double place = CLAMP(tone, 0, 1) * (glass->count - 1);
    int below = (int)place;
    return colour_mix(glass->colours[below], glass->colours[MIN(below + 1, glass->count - 1)],
                      place - below);
}

Glass glass_repenned(const Glass *glass, Colour from, Colour to) {
    Oklch old_pen = shade_of(from), new_pen = shade_of(to);
    /* Even a dark pen's glass must let light through, but grey glass stays dark, as it has no hue
     * to set it apart from clear. */
    double least = new_pen.chroma < 0.04 ? 0.48 : 0.58;
    double gamma =
        log(CLAMP(new_pen.lightness, least, 0.88)) / log(CLAMP(old_pen.lightness, 0.58, 0.88));
    double strength = fmin(new_pen.chroma / fmax(old_pen.chroma, 0.05), 1.2);
    /* Yellow darkens to olive, unless it is led towards amber on the way. */
    double from_yellow = remainder(new_pen.hue_radians - YELLOW_RADIANS, 2 * G_PI);
    double yellowness = exp(-from_yellow * from_yellow / 0.12);
    Glass result = *glass;
    for (int i = 0; i < glass->count; i++) {
        Oklch shade = shade_of(glass->colours[i]);
        double lightness = pow(shade.lightness, gamma);
        double drift = 0.35 * remainder(shade.hue_radians - old_pen.hue_radians, 2 * G_PI);
        drift = CLAMP(drift, -MOST_DRIFT_RADIANS, MOST_DRIFT_RADIANS);
        double hue = new_pen.hue_radians + drift * (1 - yellowness) -
                     2.2 * yellowness * fmax(0.9 - lightness, 0);
        result.colours[i] = colour_of(
            (Oklch){lightness, fmax(shade.chroma * strength, yellowness * new_pen.chroma), hue});
    }
    return result;
}
