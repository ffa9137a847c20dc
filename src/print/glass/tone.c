/* How much light comes through each place in a pane. */
#include "print/glass/window.h"

static inline double lattice_slope(uint32_t seed, int x, int y, double dx, double dy) {
    uint32_t bits = seed + (uint32_t)x * 0x9e3779b1U + (uint32_t)y * 0x85ebca77U;
    bits = (bits ^ (bits >> 15)) * 0x2c1b3c6dU;
    bits = (bits ^ (bits >> 13)) * 0x297a2d39U;
    return ((bits >> 24) / 127.5 - 1) * dx + (((bits >> 16) & 0xff) / 127.5 - 1) * dy;
}

/* Perlin's gradient noise: smooth, from about -1 to 1, with features about one unit across. */
static double noise(uint32_t seed, double x, double y) {
    const int positive = 4096; /* so that a cast rounds down */
    int column = (int)(x + positive), row = (int)(y + positive);
    double dx = x + positive - column, dy = y + positive - row;
    double across = dx * dx * dx * (dx * (dx * 6 - 15) + 10);
    double down = dy * dy * dy * (dy * (dy * 6 - 15) + 10);
    double top = lattice_slope(seed, column, row, dx, dy) * (1 - across) +
                 lattice_slope(seed, column + 1, row, dx - 1, dy) * across;
    double bottom = lattice_slope(seed, column, row + 1, dx, dy - 1) * (1 - across) +
                    lattice_slope(seed, column + 1, row + 1, dx - 1, dy - 1) * across;
    return 2 * (top + (bottom - top) * down);
}

/* Every pane is cut from a different sheet of glass. */
typedef struct {
    uint32_t seed;
    Vec along;        /* the way that it was rolled */
    double clearness; /* added to its tone */
    double marbling, ripple, shading;
    double hidden_units; /* under the lead */
    double scale;        /* of its markings: a wide pane has broad ones */
    double shade_units;  /* how far in from the lead it is shaded */
    Vec pool;
    double pool_units;
} GlassSheet;

static GlassSheet cut_sheet(const Window *window, FaceId face) {
    const Patch *patch = &window->field->patches[face];
    Random random = window_random(window, STREAM_GRAIN, face);
    GlassSheet sheet = {.seed = (uint32_t)random_bits(&random)};
    sheet.along =
        vec_polar(1, atan2(patch->axis.y, patch->axis.x) + random_between(&random, -0.5, 0.5));
    sheet.clearness = random_between(&random, -0.05, 0.05) -
                      0.13 * window->theme->light.strength * ease(5, 25, patch->clearance);
    /* Pale glass changes little from tone to tone, and needs a deeper texture to show any. */
    const Glass *glass = window->panes[face].glass;
    double range = glass ? tint_distance(glass_colour(glass, 0.45), glass_colour(glass, 0.85)) : 1;
    double boldness = 1.7 - 0.7 * ease(0.12, 0.24, range);
    /* Some sheets are more streaky, and others more hammered. */
    double streakiness = random_between(&random, 0, 1);
    sheet.marbling = window->theme->glass.marbling * (0.7 + 0.6 * streakiness);
    sheet.ripple = (1.4 - streakiness) * boldness;
    /* A narrow pane is all edge, and would be all shadow. */
    sheet.shading = window->theme->glass.shading * fmin(0.4 + patch->clearance / 6, 1);
    sheet.hidden_units = fmin(window->lead_units / 2, patch->clearance / 4);
    sheet.scale = CLAMP(sqrt(patch->clearance / 6), 0.7, 1.6);
    sheet.shade_units = CLAMP(patch->clearance * 0.36, 0.3, 4);
    sheet.pool = vec_step(patch->heart, vec_unit(vec_minus(window->sun, patch->heart)),
                          patch->clearance / 4);
    sheet.pool_units = fmin(1.5 + 0.9 * patch->clearance, 11);
    return sheet;
}

/* Each pane gathers the light somewhere, so that even those far from the sun glow. */
static double pool_of_light(const GlassSheet *sheet, Vec at) {
    Vec apart = vec_minus(at, sheet->pool);
    double along = vec_dot(apart, sheet->along) / 1.7,
           across = vec_dot(apart, vec_left(sheet->along));
    return exp(-(along * along + across * across) / (sheet->pool_units * sheet->pool_units));
}

/* A thin bright line where noise crosses zero, such as uneven glass focuses light into. */
static double caustic(double value, double width) {
    return 1 / (1 + value * value / (width * width));
}

/* A crisp edge where noise crosses zero, fading away on both sides: one melt folded into another.
 */
static double fold(double value, double width) {
    return value / (width + fabs(value)) - value;
}

static void tone_cell(const Window *window, const GlassSheet *sheet, Vec at, FieldCell *cell) {
    const Theme *theme = window->theme;
    uint32_t seed = sheet->seed;
    double u = vec_dot(at, sheet->along) / sheet->scale;
    double v = vec_dot(at, vec_left(sheet->along)) / sheet->scale;
    double swirl = 4.2 * noise(seed, u / 17, v / 15) + 0.8 * noise(seed + 1, u / 6, v / 7);
    double flow = theme->glass.flow;
    double grain = (v + swirl) * (1 - flow) + (1.2 * cell->depth / sheet->scale + swirl / 4) * flow;

    double marbling =
        0.5 * noise(seed + 2, u / 22, grain / 5.5) +
        0.55 * fold(noise(seed + 3, u / 26, grain / 4.2), 0.8 - 0.72 * sqrt(theme->glass.streaks)) +
        0.3 * theme->glass.streaks * noise(seed + 4, u / 15, grain / 0.95);
    double sun = window_sunlight(window, at);
    double wave = noise(seed + 5, (u + swirl / 2) / 4.2, (v + swirl) / 2.6);
    double gleam = ease(-0.7, 0.6, noise(seed + 6, u / 7, v / 6) + marbling / 2 + sun - 0.5);
    double ripple = (caustic(wave, 0.2) - 0.3) * gleam;
    double edge = exp(-fmax(cell->depth - sheet->hidden_units, 0) / sheet->shade_units);

    double light = 0.52 * (sun - 0.28) + 0.24 * pool_of_light(sheet, at) * (1 - sun / 2);

    double tone = 0.5 + sheet->clearness + theme->light.strength * light +
                  sheet->marbling * marbling * (0.56 + 0.16 * sun) +
                  theme->glass.ripple * sheet->ripple * ripple * (0.24 + 0.2 * sun) -
                  sheet->shading * (0.87 + 0.4 * sun * theme->light.strength) * (edge - 0.33);
    /* Both ends ease off instead of clipping, so that all the glass keeps its markings. */
    tone = tone > 0.75 ? 0.75 + 0.25 * tanh((tone - 0.75) / 0.25) : tone;
    tone = tone < 0.25 ? 0.25 + 0.2 * tanh((tone - 0.25) / 0.2) : tone;
    cell->grain = (float)grain;
    cell->tone = (float)tone;
}

void tone_window(Window *window) {
    const GlassField *field = window->field;
    int count = window->game->map->face_count;
    g_autofree GlassSheet *sheets = g_new0(GlassSheet, (gsize)count);
    for (FaceId face = 0; face < count; face++) {
        sheets[face] = cut_sheet(window, face);
    }
    for (int row = 0; row < field->side; row++) {
        for (int column = 0; column < field->side; column++) {
            FieldCell *cell = field_cell(field, row, column);
            if (cell->face == NO_FACE) {
                continue;
            }
            Patch *patch = &field->patches[cell->face];
            Vec at = field_place(field, row, column);
            tone_cell(window, &sheets[cell->face], at, cell);
            if (cell->tone > patch->best_tone) {
                patch->best_tone = cell->tone;
                patch->brightest = at;
            }
        }
    }
}
