/* Light that will not stay in its pane, but hangs in the air before the brightest glass. */
#include "print/glass/painters.h"

#define HALO_UNITS 19.0
enum { HALO_COUNT = 7, PLACES_ACROSS = 21 };

typedef struct {
    Vec at;
    double glare;
} Halo;

static double glare_around(const Window *window, Vec at) {
    double sum = 0;
    for (int i = 0; i < 12; i++) {
        Vec near = vec_around(at, 1.5 * sqrt(i), 2.4 * i);
        sum += window_glare(window, near) * field_at(window->field, near)->tone;
    }
    return sum / 12;
}

/* The brightest place that is clear of the halos so far, and whose own stays on the window. */
static Halo next_halo(const Window *window, const Halo *halos, int count) {
    const double reach = WINDOW_RADIUS + border_reach(window->theme) - HALO_UNITS;
    Halo best = {0};
    for (int i = 0; i < PLACES_ACROSS * PLACES_ACROSS; i++) {
        int row = i / PLACES_ACROSS, column = i % PLACES_ACROSS;
        Vec at =
            vec_step((Vec){-reach, -reach}, (Vec){column, row}, 2 * reach / (PLACES_ACROSS - 1));
        bool is_free = vec_length(at) < reach && field_at(window->field, at)->face != NO_FACE;
        for (int k = 0; k < count; k++) {
            is_free = is_free && vec_distance(at, halos[k].at) > 0.9 * HALO_UNITS;
        }
        double glare = is_free ? glare_around(window, at) : 0;
        best = glare > best.glare ? (Halo){at, glare} : best;
    }
    return best;
}

static void paint_halo(Scene *scene, const Window *window, Halo halo) {
    static const double FALL[] = {1, 0.8, 0.47, 0.2, 0.06, 0};
    const int last = G_N_ELEMENTS(FALL) - 1;
    const Glass *glass = window->panes[field_at(window->field, halo.at)->face].glass;
    double alpha = 0.24 * window->theme->light.spill * window->theme->light.strength * halo.glare;
    Paint paint = paint_radial(halo.at, halo.at, HALO_UNITS);
    for (int i = 0; i <= last; i++) {
        paint_add_stop(&paint, (double)i / last,
                       colour_with_alpha(glass_colour(glass, 0.8), alpha * FALL[i]));
    }
    fill_disc(scene, halo.at, HALO_UNITS, paint);
}

void paint_spill(Scene *scene, const Window *window) {
    if (window->theme->light.spill == 0 || !theme_is_shaded(window->theme)) {
        return;
    }
    Halo halos[HALO_COUNT];
    begin_ornament(scene);
    for (int i = 0; i < HALO_COUNT; i++) {
        halos[i] = next_halo(window, halos, i);
        if (halos[i].glare > 0.1) {
            paint_halo(scene, window, halos[i]);
        }
    }
    scene_end(scene);
}
