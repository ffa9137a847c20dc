/* Paints each region as one pane of glass. */
#include "print/glass/contour.h"
#include "print/glass/painters.h"

/* A rough texture hides the steps between shades, and makes each one's outline longer. So it takes
 * fewer of them, which bounds the size of the file. */
static int steps_for(const Window *window, FaceId face) {
    const Patch *patch = &window->field->patches[face];
    const double steps = window->theme->glass.steps, least = fmin(12, steps);
    const bool is_border = face >= window->game->map->face_count;
    double allowed = is_border ? 0.07 : 0.165 - 0.08 * ease(5, 16, patch->clearance);
    return (int)CLAMP(steps * allowed / (patch->roughness + 1e-9), least, steps);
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
        if (theme->glass.contours > 0 && shape != outline && face < window->game->map->face_count) {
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

void paint_panes(Scene *scene, const Window *window) {
    int number = 0;
    for (FaceId face = 0; face < window->game->map->face_count; face++) {
        const Pane *pane = &window->panes[face];
        if (!pane->glass) {
            continue;
        }
        g_autoptr(Path) outline = window_pane_outline(window, face);
        begin_part(scene, "region", ++number, pane->owner,
                   window->subject->pane_title(window, face));
        paint_shades(scene, window, face, outline);
        paint_seeds(scene, window, face);
        paint_ornament(scene, window, face, outline);
        if (!theme_presses_patterns(window->theme)) {
            /* A narrow pane needs closer hatching, or it might show none. */
            double spacing = CLAMP(window->field->patches[face].clearance * 0.6, 0.45, 1.15);
            paint_hatching(scene, window->theme, outline, pane->pattern, pane->glass, spacing);
        }
        scene_end(scene);
    }
}
