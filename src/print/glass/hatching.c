/* Patterns that tell panes apart without colour. They are far finer than any lead. */
#include "print/glass/painters.h"

static void add_lines(Path *path, Rect box, double radians, double spacing) {
    Vec along = vec_polar(1, radians), across = vec_left(along);
    double length = (fabs(along.x) * box.width + fabs(along.y) * box.height) / 2;
    int each_side = (int)((fabs(across.x) * box.width + fabs(across.y) * box.height) / 2 / spacing);
    for (int i = -each_side; i <= each_side; i++) {
        Vec at = vec_step(rect_centre(box), across, i * spacing);
        path_move(path, vec_step(at, along, -length));
        path_line(path, vec_step(at, along, length));
    }
}

static void add_rings(Path *path, Rect box, double spacing) {
    for (int i = 1; i * spacing < hypot(box.width, box.height) / 2; i++) {
        path_circle(path, rect_centre(box), i * spacing);
    }
}

/* Rows of very short dashes, every other row starting half a gap along. */
static Pen add_dots(Path *path, Rect box, double spacing) {
    for (int row = 0; row * spacing * 0.87 < box.height; row++) {
        double y = box.y + row * spacing * 0.87;
        path_move(path, (Vec){box.x - (row % 2) * spacing / 2, y});
        path_line(path, (Vec){box.x + box.width, y});
    }
    return (Pen){.width = spacing * 0.36, .dash = spacing * 0.03, .gap = spacing * 0.97};
}

static Pen add_pattern(Path *path, Rect box, Pattern pattern, double spacing) {
    static const double SLOPES[PATTERN_COUNT] = {
        [PATTERN_RISING] = -G_PI / 4, [PATTERN_FALLING] = G_PI / 4, [PATTERN_UPRIGHT] = G_PI / 2};
    if (pattern == PATTERN_DOTS) {
        return add_dots(path, box, spacing);
    }
    if (pattern == PATTERN_RINGS) {
        add_rings(path, box, spacing * 0.7);
    } else if (pattern == PATTERN_GRID) {
        add_lines(path, box, 0, spacing);
        add_lines(path, box, G_PI / 2, spacing);
    } else {
        add_lines(path, box, SLOPES[pattern], spacing * (pattern == PATTERN_RISING ? 0.62 : 0.9));
    }
    return (Pen){.width = spacing * (pattern == PATTERN_RISING ? 0.14 : 0.09)};
}

void paint_hatching(Scene *scene, const Theme *theme, Path *outline, Pattern pattern,
                    const Glass *glass, double spacing) {
    double strength = theme->glass.hatching;
    if (pattern == PATTERN_NONE || strength == 0) {
        return;
    }
    g_autoptr(Path) path = path_new();
    Pen pen = add_pattern(path, path_bounds(outline), pattern, spacing);
    Colour ink = colour_mix(glass_colour(glass, 0), colour_grey(0), strength);
    scene_begin_clip(scene, outline);
    scene_stroke(scene, path, paint_solid(colour_with_alpha(ink, strength)), pen);
    scene_end(scene);
}
