/* Figures to learn from: as bold as their drawing has room for. */
#include "press/scene/transform.h"
#include "print/exhibit/exhibit.h"

#define MOST_ENLARGEMENT 1.45
#define GROWTH_STEP 1.12

/* The rows of the figure that hold anything. */
static Rect used_part(const PositionReport *report) {
    Rect used = report->used;
    for (guint i = 0; i < report->labels->len; i++) {
        used = rect_union(used, g_array_index(report->labels, Rect, i));
    }
    return used;
}

/* `left_out` is as in PositionReport. */
static Scene *enlarged_figure(const Game *game, const Drawing *drawing, PositionStyle style,
                              Teaching *teaching, int *left_out) {
    const double scale = teaching->enlargement;
    g_auto(PositionReport) report = {0};
    style.size_mm /= scale;
    g_autoptr(Scene) figure = position_figure_reported(game, drawing, &style, &report);
    const Rect shown =
        teaching->trimmed ? used_part(&report) : (Rect){0, 0, style.size_mm, style.size_mm};
    const Vec at = {0, -scale * shown.y};
    Scene *scene = scene_new(scale * style.size_mm, scale * shown.height);
    scene_place(scene, figure, at, scale);
    teaching->origin = vec_step(at, report.origin, scale);
    teaching->mm_per_unit = scale * report.mm_per_unit;
    teaching->bead_mm = scale * report.bead_mm;
    *left_out = report.left_out;
    return scene;
}

static double roomy_enlargement(const Game *game, const Drawing *drawing,
                                const PositionStyle *style) {
    /* Squares need the room that larger beads would take. */
    if (style->boxed && vertex_set_next(style->boxed, 0) != NO_VERTEX) {
        return 1;
    }
    const double room = style->size_mm / position_comfortable_mm(game, drawing);
    return CLAMP(room, 1, MOST_ENLARGEMENT);
}

Scene *teaching_draw(const Game *game, const Drawing *drawing, PositionStyle style,
                     Teaching *teaching) {
    const bool settled = teaching->enlargement > 0;
    if (!settled) {
        teaching->enlargement = roomy_enlargement(game, drawing, &style);
    }
    for (;;) {
        int left_out = 0;
        Scene *scene = enlarged_figure(game, drawing, style, teaching, &left_out);
        const bool enlarged = teaching->enlargement > 1;
        if (settled || left_out == 0 || (!enlarged && style.size_mm >= teaching->most_mm)) {
            return scene;
        }
        scene_unref(scene);
        style.size_mm =
            enlarged ? style.size_mm : MIN(GROWTH_STEP * style.size_mm, teaching->most_mm);
        teaching->enlargement = MAX(1, teaching->enlargement / GROWTH_STEP);
    }
}

Scene *teaching_figure(const Game *game, const Drawing *drawing, PositionStyle style) {
    return teaching_draw(game, drawing, style, &(Teaching){0});
}
