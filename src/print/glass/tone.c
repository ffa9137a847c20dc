/* How much light comes through each place in a pane. */
#include "base/parallel.h"
#include "print/glass/noise.h"
#include "print/glass/outdoors.h"
#include "print/glass/window.h"

#define DIMPLE_UNITS 0.76
#define REED_UNITS 2.1

/* Every pane is cut from a different sheet of glass. */
typedef struct {
    uint32_t seed;
    Vec along;    /* the way that it was rolled */
    Vec middle;   /* of the pane */
    Vec thinning; /* how its tone climbs, for each unit from there */
    Vec prism;    /* how far it shifts the view */
    Vec from_sun;
    double paleness;  /* pale glass needs a deeper texture, and would turn to mud in the shade */
    double clearness; /* added to its tone */
    double marbling, hammering, shading;
    double hidden_units; /* under the lead */
    double scale;        /* of its markings: a wide pane has broad ones */
    double shade_units;  /* how far in from the lead it is shaded */
    Pattern pattern;     /* pressed into it */
} GlassSheet;

/* How bright the pane is, and which way it thickens. */
static void choose_body(const Window *window, FaceId face, Random *random, GlassSheet *sheet) {
    const Theme *theme = window->theme;
    const Patch *patch = &window->field->patches[face];
    const Pane *pane = &window->panes[face];
    if (pane->glass) {
        sheet->paleness =
            1 - ease(0.14, 0.26,
                     tint_distance(glass_colour(pane->glass, 0.5), glass_colour(pane->glass, 0.9)));
    }
    Vec corner = field_place(window->field, patch->top, patch->left);
    sheet->middle = vec_mix(corner, field_place(window->field, patch->bottom, patch->right), 0.5);
    double reach = fmax(vec_distance(corner, sheet->middle), 3);
    double slant = atan2(patch->axis.y, patch->axis.x) + G_PI * random_below(random, 2);
    sheet->thinning =
        vec_polar(0.28 * theme->glass.variety / reach, slant + random_between(random, -0.7, 0.7));
    sheet->prism = vec_polar(1.5, random_between(random, 0, 2 * G_PI));
    /* A pane that fills the window sets its key, and may not stray far. Nor may the players'
     * panes stray towards each other, the first's being the lighter. */
    sheet->clearness = theme->glass.variety *
                       random_between(random, pane->owner == PLAYER_FIRST ? -0.06 : -0.14,
                                      pane->owner == PLAYER_SECOND ? 0.08 : 0.14) *
                       (1 - 0.7 * ease(20, 50, reach));
    /* A wide pane is deeper, or the sun would bleach it, and so is the ground for leaves. */
    bool is_leafy = pane->ornament == ORNAMENT_FOLIAGE;
    sheet->clearness -= theme->light.strength * (1 - sheet->paleness) *
                        (0.11 * ease(6, 20, patch->clearance) + (is_leafy ? 0.04 : 0));
}

/* Some sheets are more streaky, and others more hammered. Paint goes on the smoother ones. */
static void choose_surface(const Window *window, FaceId face, Random *random, GlassSheet *sheet) {
    const Theme *theme = window->theme;
    const Pane *pane = &window->panes[face];
    const bool is_painted = window_is_border(window, face) || pane->ornament != ORNAMENT_NONE;
    /* The first player's glass is always of the one kind, and the second's of the other. */
    double streakiness = random_between(random, pane->owner == PLAYER_FIRST ? 0.4 : 0,
                                        pane->owner == PLAYER_SECOND ? 0.5 : 1);
    double marbling = theme->glass.marbling;
    if (theme_is_shaded(theme) || !window_is_border(window, face)) {
        sheet->marbling =
            marbling * (1 + (1.3 * streakiness * streakiness - 0.7) * (1.2 - marbling));
    }
    sheet->hammering = theme->glass.ripple * (1.3 - 0.9 * streakiness) * (is_painted ? 0.7 : 1);
    sheet->from_sun = vec_unit(vec_minus(sheet->middle, window->sun));
    if (theme_presses_patterns(theme) && pane->pattern != PATTERN_NONE) {
        sheet->pattern = pane->pattern;
        /* Reeds that pointed at the sun would not show. */
        sheet->from_sun = (Vec){pane->pattern == PATTERN_FALLING ? -0.6 : 0.6, 0.8};
    }
}

static GlassSheet cut_sheet(const Window *window, FaceId face) {
    const Patch *patch = &window->field->patches[face];
    const double shading = window->theme->glass.shading;
    /* The border keeps its glass from move to move, while the regions before it grow in number. */
    const int past_regions = face - window->game->map->face_count;
    Random random =
        window_random(window, STREAM_GRAIN, past_regions >= 0 ? -1 - past_regions : face);
    GlassSheet sheet = {.seed = (uint32_t)random_bits(&random)};
    sheet.along =
        vec_polar(1, atan2(patch->axis.y, patch->axis.x) + random_between(&random, -0.6, 0.6));
    choose_body(window, face, &random, &sheet);
    choose_surface(window, face, &random, &sheet);
    sheet.scale = CLAMP(sqrt(patch->clearance / 6), 0.7, 1.6);
    /* A narrow pane is all edge, and would be all shadow. */
    sheet.shading = past_regions >= 0 ? CLAMP(2 * shading, 0, 0.3)
                                      : shading * fmin(0.4 + patch->clearance / 6, 1);
    sheet.hidden_units = fmin(window->lead_units / 2, patch->clearance / 4);
    /* Slight shading is the grime along the lead, and strong shading reaches well in. */
    sheet.shade_units = CLAMP(patch->clearance * 0.36, 0.3, 0.6 + 4 * fabs(shading));
    return sheet;
}

/* A crisp edge where noise crosses zero, fading on both sides: one melt folded into another. */
static double fold(double value, double width) {
    return value / (width + fabs(value)) - value;
}

/* The slope of a row of reeds that lie across `way`, each one unit wide. */
static Vec reeds(Vec at, Vec way) {
    double place = vec_dot(at, way), across = 2 * (place - floor(place)) - 1,
           squared = across * across;
    return vec_scale(way, 1.5 * across * (1 - squared * squared * squared));
}

/* The slope of a pattern rolled into the glass. */
static Vec pressed_slope(const GlassSheet *sheet, Vec at) {
    Vec p = vec_scale(vec_minus(at, sheet->middle),
                      1 / (REED_UNITS * fmax(sheet->scale * sheet->scale, 0.9)));
    switch (sheet->pattern) {
    case PATTERN_RISING:
        return reeds(p, (Vec){G_SQRT2 / 2, G_SQRT2 / 2});
    case PATTERN_FALLING:
        return reeds(p, (Vec){-G_SQRT2 / 2, G_SQRT2 / 2});
    case PATTERN_LEVEL:
        return reeds(p, (Vec){0, 1});
    case PATTERN_UPRIGHT:
        return reeds(p, (Vec){1, 0});
    case PATTERN_GRID:
        return vec_add(reeds(p, (Vec){0.7, 0}), reeds(p, (Vec){0, 0.7}));
    case PATTERN_RINGS:
        return reeds(p, vec_unit(p));
    default: {
        double row = round(p.y / 1.1), shift = row / 2 - floor(row / 2);
        Vec out = {p.x - 1.27 * (round(p.x / 1.27 - shift) + shift), p.y - 1.1 * row};
        return vec_scale(out, 3.4 * (1 - ease(0.38, 0.55, vec_length(out))));
    }
    }
}

static double marbling_at(const Theme *theme, const GlassSheet *sheet, Vec rolled, double depth) {
    uint32_t seed = sheet->seed;
    double u = rolled.x / sheet->scale, v = rolled.y / sheet->scale, flow = theme->glass.flow;
    double swirl = 4.2 * noise(seed, u / 17, v / 15) + 0.8 * noise(seed + 1, u / 6, v / 7);
    double grain = (v + swirl) * (1 - flow) + (1.2 * depth / sheet->scale + swirl / 4) * flow;
    double streaks = theme->glass.streaks;
    return 0.3 * noise(seed + 2, u / 22, grain / 5.5) +
           0.33 * fold(noise(seed + 3, u / 26, grain / 4.2), 0.8 - 0.72 * sqrt(streaks)) +
           0.2 * streaks * noise(seed + 4, u / 15, grain / 0.95);
}

/* The slope of the hammered surface, along the window's own axes. Its depth comes and goes. */
static Vec hammering_at(const GlassSheet *sheet, Vec rolled) {
    if (sheet->hammering == 0) {
        return (Vec){0, 0};
    }
    Vec place = vec_scale(rolled, 1 / (DIMPLE_UNITS * fmax(sheet->scale, 1)));
    Vec slope = dimple_slope(sheet->seed + 5, place.x / 1.1, place.y);
    double depth =
        sheet->hammering * (1 + 0.5 * noise(sheet->seed + 6, rolled.x / 9, rolled.y / 6));
    return vec_scale(vec_step(vec_scale(sheet->along, slope.x), vec_left(sheet->along), slope.y),
                     depth);
}

/* Nearly `value` while that is small, but never as much as `most` either way. */
static double soft_limit(double value, double most) {
    return value / sqrt(1 + value * value / (most * most));
}

/* Both ends ease off instead of clipping, so that all the glass keeps its markings. */
static double eased_tone(double tone) {
    double excess = positive_part(fabs(tone - 0.5) - 0.3);
    return tone + copysign(excess - soft_limit(excess, 0.22), 0.5 - tone);
}

/* What the pane loses towards its lead, unevenly. */
static double shade_at(const GlassSheet *sheet, Vec at, double depth) {
    double edge = exp(-fmax(depth - sheet->hidden_units, 0) / sheet->shade_units);
    if (sheet->shading > 0 && edge > 0.02) {
        edge *= 1 + 1.3 * (1 - sheet->shading) * noise(sheet->seed + 7, at.x / 2.6, at.y / 2.6);
    }
    return 0.9 * sheet->shading * (edge - 0.33);
}

/* Each dimple is a small lens that looks a little aside, so the glass sparkles most where the view
 * changes from leaves to sky. One side of each also catches the sun. */
static double tone_at(const Theme *theme, const Outdoors *outdoors, const GlassSheet *sheet, Vec at,
                      double depth) {
    Vec rolled = {vec_dot(at, sheet->along), vec_dot(at, vec_left(sheet->along))};
    Vec slope = sheet->pattern == PATTERN_NONE
                    ? hammering_at(sheet, rolled)
                    : vec_scale(pressed_slope(sheet, at), 3 * theme->glass.hatching);
    double light = outdoors_light(outdoors, vec_step(vec_add(at, sheet->prism), slope, 3));
    double body = sheet->clearness + vec_dot(vec_minus(at, sheet->middle), sheet->thinning);
    double facing = vec_dot(slope, sheet->from_sun);
    double glint =
        (0.075 * facing + 0.19 * positive_part(facing - 0.12)) * positive_part(0.66 + 1.2 * light);
    double surface = (1 + 0.35 * sheet->paleness) * glint +
                     sheet->marbling * marbling_at(theme, sheet, rolled, depth) -
                     shade_at(sheet, at, depth);
    return eased_tone(0.5 + sheet->paleness * 0.025 +
                      (1 - 0.2 * sheet->paleness) * soft_limit(body + light, 0.62) + surface);
}

typedef struct {
    const Window *window;
    const Outdoors *outdoors;
    const GlassSheet *sheets;
} Toning;

static void tone_row(int row, void *context) {
    const Toning *toning = context;
    const GlassField *field = toning->window->field;
    for (int column = 0; column < field->side; column++) {
        FieldCell *cell = field_cell(field, row, column);
        if (cell->face != NO_FACE) {
            cell->tone =
                (float)tone_at(toning->window->theme, toning->outdoors, &toning->sheets[cell->face],
                               field_place(field, row, column), cell->depth);
        }
    }
}

/* A glazier puts paler glass in the shade and deeper in the sun. That keeps each player's panes
 * near one lightness, so that they can be told apart without colour. */
static void suit_to_light(GlassSheet *sheet, const Outdoors *outdoors, const Patch *patch) {
    const int samples = 16;
    for (int i = 0; i < samples; i++) {
        Vec at = vec_around(patch->heart, (1 + patch->clearance / 3) * sqrt(i), 2.4 * i);
        sheet->clearness -= 0.45 * (outdoors_light(outdoors, at) - 0.08) / samples;
    }
}

void tone_window(Window *window, int jobs) {
    const GlassField *field = window->field;
    Random random = window_random(window, STREAM_SUN, 1);
    g_autofree Outdoors *outdoors =
        outdoors_new(window->theme, window->sun, (uint32_t)random_bits(&random));
    g_autofree GlassSheet *sheets = g_new0(GlassSheet, (gsize)field->patch_count);
    for (FaceId face = 0; face < field->patch_count; face++) {
        sheets[face] = cut_sheet(window, face);
        if (window->panes[face].owner != NOBODY) {
            suit_to_light(&sheets[face], outdoors, &field->patches[face]);
        }
    }
    parallel_for(field->side, jobs, tone_row, &(Toning){window, outdoors, sheets});
}
