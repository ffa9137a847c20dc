/* Paints each region as one pane of glass. */
#include "print/glass/contour.h"
#include "print/glass/painters.h"

static void paint_shades(Scene *scene, const Window *window, FaceId face, Path *outline) {
    const Glass *glass = window->panes[face].glass;
    const Theme *theme = window->theme;
    Stair stair = {(int)theme->glass.steps, theme->glass.shading < 0};
    g_auto(Contours) contours = contours_trace(window->field, face, stair);
    for (int step = contours.ground; step < stair.steps; step++) {
        Path *shape = step == contours.ground ? outline : contours.outlines[step];
        if (!shape) {
            continue;
        }
        double tone = stair_tone(stair, step);
        scene_fill(scene, shape, paint_solid(glass_colour(glass, tone)));
        if (theme->glass.contours > 0 && shape != outline) {
            Colour ink =
                colour_mix(glass_colour(glass, tone), theme->light.colour, theme->glass.contours);
            scene_stroke(scene, shape, paint_solid(ink), (Pen){.width = 0.07});
        }
    }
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
        paint_flaws(scene, window, face);
        /* A narrow pane needs closer hatching, or it might show none. */
        double spacing = CLAMP(window->field->patches[face].clearance * 0.6, 0.45, 1.15);
        paint_hatching(scene, window->theme, outline, pane->pattern, pane->glass, spacing);
        scene_end(scene);
    }
}
