/* Light that will not stay in its pane: it creeps over the lead beside bright glass, and hangs in
 * the air before the sun. */
#include "print/glass/painters.h"

#define GLARE_UNITS 15.0

typedef struct {
    Vec source;   /* the pane's brightest place */
    double side;  /* 1 for the came's left, -1 for its right */
    double reach; /* the share of the came's width that is covered nearest the source */
} Creep;

static RibbonEdges creep_edges(const CamePoint *point, const void *context) {
    const Creep *creep = context;
    double nearness = 1 - ease(0, GLARE_UNITS, vec_distance(point->at, creep->source));
    double outer = 0.5 * point->width;
    double inner = outer - creep->reach * point->width * (0.3 + 0.7 * nearness);
    return creep->side > 0 ? (RibbonEdges){outer, inner} : (RibbonEdges){-inner, -outer};
}

/* Adds a ribbon along each stretch of the came that the glare reaches. */
static void add_creep(Path *path, const Came *came, const Creep *creep) {
    const CamePoint *knots = came_points(came->knots);
    int count = (int)came->knots->len, start = -1;
    for (int i = 0; i < count; i++) {
        bool lit = vec_distance(knots[i].at, creep->source) < GLARE_UNITS;
        if (lit && start < 0) {
            start = MAX(i - 1, 0);
        }
        if (start >= 0 && (!lit || i == count - 1)) {
            ribbon_add(path, knots + start, i - start + 1, creep_edges, creep);
            start = -1;
        }
    }
}

static Paint glare(Vec at, double radius, Colour colour, double alpha) {
    static const double FALL[] = {1, 0.8, 0.47, 0.2, 0.06, 0};
    const int last = G_N_ELEMENTS(FALL) - 1;
    Paint paint = paint_radial(at, at, radius);
    for (int i = 0; i <= last; i++) {
        paint_add_stop(&paint, (double)i / last, colour_with_alpha(colour, alpha * FALL[i]));
    }
    return paint;
}

static void paint_creep(Scene *scene, const Window *window, FaceId face, double reach) {
    const Patch *patch = &window->field->patches[face];
    g_autoptr(Path) path = path_new();
    for (EdgeId edge = 0; edge < window->game->map->edge_count; edge++) {
        const Came *came = window_came(window, edge);
        for (int side = -1; side <= 1; side += 2) {
            if ((side > 0 ? came->left : came->right) == face &&
                window_came_is_line(window, edge)) {
                add_creep(path, came, &(Creep){patch->brightest, side, reach});
            }
        }
    }
    double alpha = 0.62 * window->theme->light.spill * ease(0.3, 1, patch->best_tone);
    Colour colour = glass_colour(window->panes[face].glass, 0.58);
    scene_fill(scene, path, glare(patch->brightest, GLARE_UNITS, colour, alpha));
}

static void paint_bloom(Scene *scene, Vec at, double radius, Colour colour, double alpha) {
    fill_disc(scene, at, radius, glare(at, radius, colour, alpha));
}

/* Faint beams, long and short by turns, such as an eye or a lens sees round the sun. */
static void paint_rays(Scene *scene, const Window *window, Colour colour, double alpha) {
    const int count = 18;
    const double longest = 30;
    Random random = window_random(window, STREAM_SUN, 1);
    double turn = random_between(&random, 0, G_PI);
    for (int layer = 1; layer <= 4; layer++) {
        Random same = random;
        g_autoptr(Path) path = path_new();
        for (int i = 0; i < count; i++) {
            Vec out =
                vec_polar(1, turn + 2 * G_PI * (i + random_between(&same, -0.35, 0.35)) / count);
            double length = longest * random_between(&same, 0.6, 1) * (i % 2 ? 0.6 : 1);
            Vec waist = vec_step(window->sun, out, length / 3);
            path_move(path, window->sun);
            path_line(path, vec_step(waist, vec_left(out), 0.36 * layer));
            path_line(path, vec_step(window->sun, out, length));
            path_line(path, vec_step(waist, vec_left(out), -0.36 * layer));
            path_close(path);
        }
        scene_fill(scene, path, glare(window->sun, longest, colour, alpha));
    }
}

/* The sun's disc is small enough for the pane before it to keep its colour. */
static void paint_sun(Scene *scene, const Window *window) {
    const Theme *theme = window->theme;
    const FieldCell *cell = field_at(window->field, window->sun);
    double strength = theme->light.spill * ease(0.4, 0.85, theme->light.strength) *
                      ease(0.3, 3.2, cell->clearance);
    if (cell->face == NO_FACE || strength == 0) {
        return;
    }
    Colour pale = glass_colour(window->panes[cell->face].glass, 1);
    double radius = CLAMP(1.35 * cell->clearance, 4, 10);
    paint_bloom(scene, window->sun, 22, colour_mix(pale, theme->light.colour, 0.5), 0.2 * strength);
    paint_rays(scene, window, colour_mix(pale, colour_grey(1), 0.5), 0.065 * strength);
    paint_bloom(scene, window->sun, 1.6 * radius, pale, 0.6 * strength);
    paint_bloom(scene, window->sun, 0.85 * radius, colour_grey(1), fmin(1.15 * strength, 1));
}

void paint_spill(Scene *scene, const Window *window) {
    static const double REACHES[] = {0.12, 0.25, 0.42};
    const Theme *theme = window->theme;
    if (theme->light.spill == 0) {
        return;
    }
    begin_ornament(scene);
    for (FaceId face = 0; face < window->game->map->face_count; face++) {
        for (size_t i = 0; i < G_N_ELEMENTS(REACHES) && window->field->patches[face].cell_count > 0;
             i++) {
            paint_creep(scene, window, face, REACHES[i]);
        }
    }
    paint_sun(scene, window);
    scene_end(scene);
}
