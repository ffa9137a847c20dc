#include "games/sprouts/look/scan/printed.h"

#include "games/sprouts/look/starts.h"
#include "scan/blobs.h"

#define PIP_CLEARED 0.45 /* in radii of the spot */

#define LEAST_SPOT_MM 0.9

enum { ROUND_STEPS = 32, PIPS = 3, BLACK = 130 };

static Vec toward(double angle) {
    return (Vec){cos(angle), sin(angle)};
}

static void fill_ways(Vec ways[ROUND_STEPS]) {
    for (int i = 0; i < ROUND_STEPS; i++) {
        ways[i] = toward(2 * G_PI * i / ROUND_STEPS);
    }
}

typedef struct {
    double mean, least;
} RingShade;

static RingShade ring_shade(const Plane *ink, const Vec ways[ROUND_STEPS], Vec centre,
                            double radius) {
    RingShade shade = {0, UINT8_MAX};
    for (int i = 0; i < ROUND_STEPS; i++) {
        const double value = plane_sample(ink, vec_step(centre, ways[i], radius));
        shade = (RingShade){shade.mean + value / ROUND_STEPS, fmin(shade.least, value)};
    }
    return shade;
}

static double edge_contrast(const Plane *ink, const Vec ways[ROUND_STEPS], const PageDot *dot) {
    return ring_shade(ink, ways, dot->at, 0.86 * dot->radius).mean -
           ring_shade(ink, ways, dot->at, 1.14 * dot->radius).mean;
}

static void fit_disc(const Plane *ink, const Vec ways[ROUND_STEPS], PageDot *dot) {
    enum { MOST_STEPS = 14 };
    const double step = 0.04 * dot->radius;
    double best = edge_contrast(ink, ways, dot);
    for (int round = 0, moved = 1; round < MOST_STEPS && moved; round++) {
        moved = 0;
        for (int way = 0; way < 6; way++) {
            PageDot trial = *dot;
            double *changed[] = {&trial.at.x, &trial.at.y, &trial.radius};
            *changed[way / 2] += way % 2 ? step : -step;
            const double contrast = edge_contrast(ink, ways, &trial);
            if (contrast > best) {
                best = contrast;
                *dot = trial;
                moved = 1;
            }
        }
    }
}

static Vec pip_centre(const PageDot *spot, int pip) {
    const double angle = atan2(spot->down.y, spot->down.x) + (pip - 1) * PIP_APART_RADIANS;
    return vec_step(spot->at, toward(angle), PIP_ORBIT * spot->radius);
}

/* The faintest of the three, each taken round its rim so that it may be filled in or not. */
static double pips_shade(const Plane *ink, const Vec ways[ROUND_STEPS], const PageDot *spot) {
    double faintest = UINT8_MAX, sum = 0;
    for (int pip = 0; pip < PIPS; pip++) {
        double shade = 0;
        for (int i = 0; i < ROUND_STEPS; i += 2) {
            const Vec at =
                vec_step(pip_centre(spot, pip), ways[i], 0.9 * PIP_RADIUS * spot->radius);
            shade += 2 * fmin(plane_sample(ink, at), 60) / ROUND_STEPS;
        }
        faintest = fmin(faintest, shade);
        sum += shade;
    }
    return 0.7 * faintest + 0.3 * sum / PIPS;
}

/* Returns how much they stand out from the mean, since a smudge is dark every way. */
static double aim_at_pips(const Plane *ink, const Vec ways[ROUND_STEPS], PageDot *spot) {
    enum { DIRECTIONS = 72 };
    double best = 0, sum = 0;
    PageDot trial = *spot;
    for (int i = 0; i < DIRECTIONS; i++) {
        trial.down = toward(2 * G_PI * i / DIRECTIONS);
        const double shade = pips_shade(ink, ways, &trial);
        *spot = shade > best ? trial : *spot;
        best = fmax(best, shade);
        sum += shade;
    }
    return best - sum / DIRECTIONS;
}

static bool is_black(const Pixmap *flat, const Vec ways[ROUND_STEPS], const PageDot *dot) {
    InkSample sample = {0};
    for (int i = 0; i < ROUND_STEPS; i++) {
        inks_sample(&sample, flat, vec_step(dot->at, ways[i], 0.7 * dot->radius));
    }
    return vec_length(inks_hue(sample)) < 0.06;
}

static Vec minus_point(const PageDot *spot, double along, double out) {
    return vec_step(vec_step(spot->at, spot->down, -out * spot->radius),
                    vec_quarter_turn(spot->down), along * spot->radius);
}

/* Bold from end to end, and with paper beyond both, which a line going by would not have. */
static bool has_minus(const Plane *ink, const PageDot *spot) {
    double faintest = UINT8_MAX, beyond = UINT8_MAX;
    for (int i = -2; i <= 2; i++) {
        double darkest = 0, further = 0;
        for (int out = -1; out <= 1; out++) {
            darkest =
                fmax(darkest, plane_sample(ink, minus_point(spot, i * 0.35 * MINUS_HALF_LENGTH,
                                                            PIP_ORBIT + 0.1 * out)));
            further = fmax(further,
                           plane_sample(ink, minus_point(spot, copysign(2 * MINUS_HALF_LENGTH, i),
                                                         PIP_ORBIT + 0.2 * out)));
        }
        faintest = fmin(faintest, darkest);
        beyond = fmin(beyond, further);
    }
    return faintest > 0.8 * BLACK && beyond < faintest / 3;
}

typedef enum { PRINT_NO, PRINT_MAYBE, PRINT_SURE } PrintLikeness;

/* Corrects the dot's place and size if it may be a printed spot. */
static PrintLikeness fit_spot(const InkedPage *page, PageDot *dot) {
    enum { FAINTEST_PIPS = 7, PLAIN_PIPS = 16 };
    if (dot->radius < LEAST_SPOT_MM * page->mm) {
        return PRINT_NO;
    }
    Vec ways[ROUND_STEPS];
    fill_ways(ways);
    const Plane *ink = page->ink;
    if (ring_shade(ink, ways, dot->at, 0.65 * dot->radius).mean < 0.8 * BLACK) {
        return PRINT_NO;
    }
    PageDot spot = *dot;
    spot.kind = DOT_PRINTED;
    fit_disc(ink, ways, &spot);
    const RingShade rim = ring_shade(ink, ways, spot.at, 0.74 * spot.radius);
    const double number = fmin(ring_shade(ink, ways, spot.at, 0.15 * spot.radius).least,
                               ring_shade(ink, ways, spot.at, 0.33 * spot.radius).least);
    const double edge = edge_contrast(ink, ways, &spot) / rim.mean;
    const bool is_letter =
        ring_shade(ink, ways, spot.at, 0.36 * spot.radius).mean < 0.35 * rim.mean;
    if (is_letter || rim.mean < BLACK || rim.least < 0.6 * rim.mean || number > 0.85 * rim.mean ||
        edge < 0.5 || !is_black(page->photo->flat, ways, &spot)) {
        return PRINT_NO;
    }
    const double pips = aim_at_pips(ink, ways, &spot);
    spot.has_minus = has_minus(ink, &spot);
    *dot = spot;
    if (pips < (number < 0.62 * rim.mean ? FAINTEST_PIPS : PLAIN_PIPS)) {
        return PRINT_NO;
    }
    const bool is_crisp = rim.least > 0.8 * rim.mean && number < 0.6 * rim.mean && edge > 0.68;
    return is_crisp && pips > PLAIN_PIPS && spot.radius > 1.3 * page->mm ? PRINT_SURE : PRINT_MAYBE;
}

static bool are_alike(const PageDot *first, const PageDot *second) {
    return fabs(log(first->radius / second->radius)) < 0.3 &&
           fabs(vec_turn(first->down, second->down)) < 0.5;
}

static double rim_shade(const InkedPage *page, const PageDot *spot) {
    Vec ways[ROUND_STEPS];
    fill_ways(ways);
    return ring_shade(page->ink, ways, spot->at, 0.74 * spot->radius).mean;
}

GArray *printed_spots_find(const InkedPage *page, const GArray *blobs) {
    GArray *spots = g_array_new(FALSE, FALSE, sizeof(PageDot));
    g_autoptr(GArray) sure = g_array_new(FALSE, FALSE, sizeof(PageDot));
    for (guint i = 0; i < blobs->len; i++) {
        const Blob *blob = &g_array_index(blobs, Blob, i);
        PageDot dot = {.at = blob->at, .radius = blob->radius};
        const PrintLikeness likeness =
            printed_spots_cover(spots, dot.at) ? PRINT_NO : fit_spot(page, &dot);
        g_array_append_vals(spots, &dot, likeness != PRINT_NO);
        g_array_append_vals(sure, &dot, likeness == PRINT_SURE);
    }
    PageDot model = {0};
    for (guint i = 0, most = 0; i < sure->len; i++) {
        guint alike = 0;
        for (guint k = 0; k < sure->len; k++) {
            alike += are_alike(&g_array_index(sure, PageDot, i), &g_array_index(sure, PageDot, k));
        }
        model = alike > most ? g_array_index(sure, PageDot, i) : model;
        most = MAX(most, alike);
    }
    for (guint i = spots->len; i-- > 0;) {
        const PageDot *spot = &g_array_index(spots, PageDot, i);
        if (sure->len == 0 || !are_alike(&model, spot) ||
            rim_shade(page, spot) < 0.85 * rim_shade(page, &model)) {
            g_array_remove_index(spots, i);
        }
    }
    return spots;
}

bool printed_spots_resemble(const InkedPage *page, const PageDot *dot) {
    Vec ways[ROUND_STEPS];
    fill_ways(ways);
    return fabs(log(dot->radius / g_array_index(page->dots, PageDot, 0).radius)) < 0.3 &&
           ring_shade(page->ink, ways, dot->at, 0.7 * dot->radius).least > 0.7 * BLACK;
}

static bool spot_covers(const PageDot *spot, Vec at) {
    if (vec_distance(at, spot->at) > 3 * spot->radius) {
        return false;
    }
    const Vec sign = vec_nearest(at, minus_point(spot, -MINUS_HALF_LENGTH, PIP_ORBIT),
                                 minus_point(spot, MINUS_HALF_LENGTH, PIP_ORBIT));
    bool covers = vec_distance(at, spot->at) < 1.25 * spot->radius ||
                  (spot->has_minus && vec_distance(at, sign) < PIP_CLEARED * spot->radius);
    for (int pip = 0; pip < PIPS; pip++) {
        covers = covers || vec_distance(at, pip_centre(spot, pip)) < PIP_CLEARED * spot->radius;
    }
    return covers;
}

bool printed_spots_cover(const GArray *dots, Vec at) {
    for (guint i = 0; i < dots->len && g_array_index(dots, PageDot, i).kind == DOT_PRINTED; i++) {
        if (spot_covers(&g_array_index(dots, PageDot, i), at)) {
            return true;
        }
    }
    return false;
}

void printed_spot_clear(const PageDot *spot, Plane *mask) {
    const int reach = (int)(3 * spot->radius);
    for (int y = (int)spot->at.y - reach; y <= spot->at.y + reach; y++) {
        for (int x = (int)spot->at.x - reach; x <= spot->at.x + reach; x++) {
            if (plane_at(mask, x, y) && spot_covers(spot, (Vec){x, y})) {
                plane_set(mask, x, y, 0);
            }
        }
    }
}

/* Ink under half of it will do, since a cutting line is dashed. */
static bool is_printed_line(const InkedPage *page, const Plane *played, Vec middle, Vec way,
                            double half) {
    enum { SAMPLES = 64, FAINTEST = 6 };
    const Vec aside = vec_scale(vec_quarter_turn(way), 0.6 * page->mm);
    int misses = 0;
    for (int i = 0; i < SAMPLES && misses <= SAMPLES / 2; i++) {
        const Vec at = vec_step(middle, way, half * (2.0 * i / SAMPLES - 1));
        const int ink = plane_near(page->ink, at) - FAINTEST;
        misses += ink <= 0 || plane_near(played, at) ||
                  ink <= plane_near(page->ink, vec_add(at, aside)) ||
                  ink <= plane_near(page->ink, vec_minus(at, aside));
    }
    return misses <= SAMPLES / 2;
}

bool printed_line_parts(const InkedPage *page, const Plane *played, Vec from, Vec to) {
    const double apart = vec_distance(from, to), half = fmax(25 * page->mm, 0.3 * apart);
    const double square = atan2(to.y - from.y, to.x - from.x) + G_PI / 2;
    const int turns = (int)(G_PI / 3 * half / 1.5);
    for (int turn = -turns; turn <= turns; turn++) {
        const Vec way = toward(square + turn * 1.5 / half);
        for (int step = 0; step < apart; step++) {
            const Vec middle = vec_mix(from, to, step / apart);
            if (is_printed_line(page, played, middle, way, half)) {
                return true;
            }
        }
    }
    return false;
}
