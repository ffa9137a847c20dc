/* The streaks and seeds of mouth-blown glass. A pane's are gathered into a few paths. */
#include "print/glass/painters.h"

enum { STREAK_MAX_POINTS = 19 };

typedef struct {
    const GlassField *field;
    FaceId face;
    Random random;
} Blower;

static bool is_clear(const Blower *blower, Vec at, double margin) {
    const FieldCell *cell = field_at(blower->field, at);
    return cell->face == blower->face && cell->clearance > margin + blower->field->cell_units;
}

/* Finds a place in the pane, if one of a few tries falls in it. */
static bool find_place(Blower *blower, double margin, Vec *at) {
    const Patch *patch = &blower->field->patches[blower->face];
    for (int tries = 0; tries < 30; tries++) {
        double row = random_between(&blower->random, patch->top, patch->bottom + 1);
        double column = random_between(&blower->random, patch->left, patch->right + 1);
        *at = field_place(blower->field, row, column);
        if (is_clear(blower, *at, margin)) {
            return true;
        }
    }
    return false;
}

/* The direction of the grain, the way round that is nearer to `hint`. */
static Vec grain_at(const GlassField *field, Vec at, Vec hint) {
    const FieldCell *cell = field_at(field, at);
    Vec slope = {cell[1].grain - cell[-1].grain,
                 cell[field->side].grain - cell[-field->side].grain};
    Vec along = vec_unit(vec_left(slope));
    return vec_dot(along, hint) < 0 ? vec_scale(along, -1) : along;
}

/* Follows the grain until the streak is long enough, nears the lead or would have to kink. */
static int follow_grain(const Blower *blower, Vec at, Vec heading, int most, Vec *points) {
    const double stride = 0.9;
    int count = 0;
    while (count < most && is_clear(blower, at, 0.3)) {
        points[count++] = at;
        Vec next = grain_at(blower->field, vec_step(at, heading, stride / 2), heading);
        if (vec_dot(next, heading) < 0.93) {
            break;
        }
        heading = next;
        at = vec_step(at, heading, stride);
    }
    return count;
}

static void add_streak(Blower *blower, Path *path) {
    Vec start, points[STREAK_MAX_POINTS], sides[STREAK_MAX_POINTS];
    if (!find_place(blower, 0.3, &start)) {
        return;
    }
    Vec heading =
        grain_at(blower->field, start, vec_polar(1, random_between(&blower->random, 0, 2 * G_PI)));
    int count = follow_grain(blower, start, heading,
                             7 + random_below(&blower->random, STREAK_MAX_POINTS - 6), points);
    double half_width = 0.02 + 0.1 * pow(random_between(&blower->random, 0, 1), 3);
    if (count < 4) {
        return;
    }
    path_move(path, points[0]);
    for (int i = 1; i < count - 1; i++) {
        Vec across = vec_left(vec_unit(vec_minus(points[i + 1], points[i - 1])));
        sides[i] = vec_scale(across, half_width * sin(G_PI * i / (count - 1)));
        path_line(path, vec_add(points[i], sides[i]));
    }
    path_line(path, points[count - 1]);
    for (int i = count - 2; i > 0; i--) {
        path_line(path, vec_minus(points[i], sides[i]));
    }
    path_close(path);
}

/* A bubble, drawn out along the grain. */
static void add_seed(Path *path, Vec at, Vec along, double radius) {
    Vec tip = vec_scale(along, 1.5 * radius), bulge = vec_scale(vec_left(along), radius * 4 / 3);
    Vec from = vec_minus(at, tip), to = vec_add(at, tip);
    path_move(path, from);
    path_curve(path, vec_add(from, bulge), vec_add(to, bulge), to);
    path_curve(path, vec_minus(to, bulge), vec_minus(from, bulge), from);
    path_close(path);
}

/* Each seed is a small lens: dark at its rim, with a spark of the sun inside. */
static void paint_seeds(Scene *scene, Blower *blower, const Glass *glass, int count) {
    g_autoptr(Path) rims = path_new();
    g_autoptr(Path) sparks = path_new();
    Vec at = {0};
    for (int i = 0; i < count; i++) {
        double radius = 0.045 + 0.15 * pow(random_between(&blower->random, 0, 1), 4);
        Vec drift = vec_polar(0.9, random_between(&blower->random, 0, 2 * G_PI));
        bool follows = i % 3 != 0 && is_clear(blower, vec_add(at, drift), 0.6);
        if (follows) {
            at = vec_add(at, drift);
        } else if (!find_place(blower, 0.6, &at)) {
            continue;
        }
        Vec along = grain_at(blower->field, at, drift);
        add_seed(rims, vec_step(at, TO_LAMP, -0.3 * radius), along, radius * 1.25);
        add_seed(sparks, at, along, radius * 0.8);
    }
    fill_tinted(scene, rims, glass_colour(glass, 0.1), 0.3);
    fill_tinted(scene, sparks, colour_mix(glass_colour(glass, 1), colour_grey(1), 0.4), 0.7);
}

void paint_flaws(Scene *scene, const Window *window, FaceId face) {
    const GlassField *field = window->field;
    const Glass *glass = window->panes[face].glass;
    Blower blower = {field, face, window_random(window, STREAM_FLAWS, face)};
    double area = field->patches[face].cell_count * field->cell_units * field->cell_units;
    int streaks = (int)(area * 0.16 * window->theme->glass.streaks);
    int seeds = (int)(area * 0.16 * window->theme->glass.seeds);
    for (int light = 0; light < 2 && streaks > 0; light++) {
        g_autoptr(Path) path = path_new();
        for (int i = 0; i < streaks; i++) {
            add_streak(&blower, path);
        }
        fill_tinted(scene, path, glass_colour(glass, light ? 0.95 : 0.08), light ? 0.27 : 0.17);
    }
    if (seeds > 0) {
        paint_seeds(scene, &blower, glass, seeds);
    }
}
