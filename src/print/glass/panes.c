/* Paints each region as one pane of glass. */
#include "base/parallel.h"
#include "print/glass/contour.h"
#include "print/glass/painters.h"

/* How much a pane's tone changes in a unit, on average. */
static double roughness(const GlassField *field, FaceId face) {
    const Patch *patch = &field->patches[face];
    double sum = 0, count = 1;
    for (int row = patch->top + 1; row <= patch->bottom; row += 2) {
        for (int column = patch->left + 1; column <= patch->right; column += 2) {
            const FieldCell *cell = field_cell(field, row, column), *above = cell - field->side;
            if (cell->face == face && cell[-1].face == face && above->face == face) {
                sum += vec_length((Vec){cell->tone - cell[-1].tone, cell->tone - above->tone});
                count++;
            }
        }
    }
    return sum / (count * field->cell_units);
}

/* A rough texture hides the steps between shades, and makes each one's outline longer. So it takes
 * fewer of them, which bounds the size of the file. */
static int steps_for(const Window *window, FaceId face) {
    const Patch *patch = &window->field->patches[face];
    const double steps = window->theme->glass.steps,
                 least = fmin(theme_is_shaded(window->theme) ? 9 : 15, steps);
    double allowed =
        window_is_border(window, face) ? 0.085 : 0.185 - 0.1 * ease(5, 16, patch->clearance);
    return (int)CLAMP(steps * allowed / (roughness(window->field, face) + 1e-9), least, steps);
}

void paint_shades(Scene *scene, const Window *window, FaceId face, Path *outline) {
    const Glass *glass = window->panes[face].glass;
    const Theme *theme = window->theme;
    Stair stair = {steps_for(window, face), theme->glass.shading < 0};
    g_auto(Contours) contours = contours_trace(window->field, face, stair);
    for (int step = contours.ground; step < stair.steps; step++) {
        Path *shape = step == contours.ground ? outline : contours.outlines[step];
        if (!shape) {
            continue;
        }
        double tone = stair_tone(stair, step);
        scene_fill(scene, shape, paint_solid(glass_colour(glass, tone)));
        if (theme->glass.contours > 0 && shape != outline && !window_is_border(window, face)) {
            Colour ink =
                colour_mix(glass_colour(glass, tone), theme->light.colour, theme->glass.contours);
            scene_stroke(scene, shape, paint_solid(ink), (Pen){.width = 0.07});
        }
    }
}

/* Seeds are bubbles, which gather in drifts. Each is a lens: dark at its rim, with a spark inside.
 */
static void paint_seeds(Scene *scene, const Window *window, FaceId face) {
    const GlassField *field = window->field;
    const Patch *patch = &field->patches[face];
    const Glass *glass = window->panes[face].glass;
    g_auto(Brush) rim = brush_new(window_random(window, STREAM_SEEDS, face));
    g_auto(Brush) spark = brush_new(rim.random);
    Vec corner = field_place(field, patch->top, patch->left), at = corner;
    Vec size = vec_minus(field_place(field, patch->bottom, patch->right), corner);
    for (int i = 0; i < (int)(size.x * size.y * 0.3 * window->theme->glass.seeds); i++) {
        double x = random_between(&rim.random, 0, 1), y = random_between(&rim.random, 0, 1);
        at = i % 4 ? vec_around(at, 1.6 * x, 2 * G_PI * y)
                   : vec_add(corner, (Vec){x * size.x, y * size.y});
        double radius = 0.045 + 0.11 * pow(random_between(&rim.random, 0, 1), 4);
        if (field_at(field, at)->face == face && field_at(field, at)->clearance > 0.8) {
            brush_pearl(&rim, vec_step(at, TO_LAMP, 0.45 * radius), 1.35 * radius);
            brush_pearl(&spark, at, 0.85 * radius);
        }
    }
    fill_tinted(scene, rim.wiped, glass_colour(glass, 0.1), 0.35);
    fill_tinted(scene, spark.wiped, glass_colour(glass, 0.95), 0.75);
}

typedef struct {
    const Window *window;
    Scene **panes; /* by face */
} Glazier;

static void paint_pane(int face, void *context) {
    const Window *window = ((Glazier *)context)->window;
    const Pane *pane = &window->panes[face];
    if (!pane->glass) {
        return;
    }
    Scene *scene = ((Glazier *)context)->panes[face] =
        scene_new(2 * WINDOW_RADIUS, 2 * WINDOW_RADIUS);
    g_autoptr(Path) outline = window_pane_outline(window, face);
    paint_shades(scene, window, face, outline);
    paint_seeds(scene, window, face);
    paint_ornament(scene, window, face, outline);
    if (!theme_presses_patterns(window->theme)) {
        /* A narrow pane needs closer hatching, or it might show none. */
        double spacing = CLAMP(window->field->patches[face].clearance * 0.6, 0.45, 1.15);
        paint_hatching(scene, window->theme, outline, pane->pattern, pane->glass, spacing);
    }
}

void paint_panes(Scene *scene, const Window *window, int jobs) {
    const int count = window->game->map->face_count;
    g_autofree Scene **panes = g_new0(Scene *, (gsize)count);
    parallel_for(count, jobs, paint_pane, &(Glazier){window, panes});
    int number = 0;
    for (FaceId face = 0; face < count; face++) {
        if (panes[face]) {
            begin_part(scene, "region", ++number, window->panes[face].owner,
                       window->subject->pane_title(window, face));
            scene_place(scene, panes[face], (Vec){0, 0}, 1);
            scene_end(scene);
            scene_unref(panes[face]);
        }
    }
}
