#include "games/lacuna/look/token.h"

#include "print/figure/ink.h"
#include "print/figure/vec.h"

#include <string.h>

/* Shares of the token's side. */
#define RIM_RADIUS 0.41
#define HUB_RADIUS 0.19

#define TWIST_RADIANS 0.62

Colour token_colour(int value, bool mono) {
    static const unsigned colours[] = {0xb9770e, 0x1b7f74, 0x74459a, 0x5a7d1c, 0x8a5a3c};
    return mono ? colour_grey(0) : colour_hex(colours[(size_t)(value + 3) % G_N_ELEMENTS(colours)]);
}

static void trace_strand(Path *path, Vec centre, double radius, double angle, double twist) {
    path_move(path, centre);
    path_curve(path, vec_around(centre, 0.62 * radius, angle - 1.5 * twist),
               vec_around(centre, 0.6 * radius, angle), vec_around(centre, radius, angle));
}

static void draw_panes(Scene *scene, int value, Vec centre, double radius, bool mono) {
    Colour colour = token_colour(value, mono);
    Pen pen = {.width = radius * fmin(0.05, 1.0 / value)};
    double step = 2 * G_PI / value;
    double twist = fmin(TWIST_RADIANS, step);
    g_autoptr(Path) strands = path_new();
    for (int i = 0; i < value; i++) {
        double angle = step * i - G_PI / 2;
        g_autoptr(Path) pane = path_new();
        trace_strand(pane, centre, radius, angle, twist);
        path_arc(pane, centre, radius, angle, angle + step);
        path_curve(pane, vec_around(centre, 0.6 * radius, angle + step),
                   vec_around(centre, 0.62 * radius, angle + step - 1.5 * twist), centre);
        double strength = i % 2 == 1 ? 0.36 : i == value - 1 ? 0.25 : 0.13;
        scene_fill(scene, pane, paint_solid(ink_tint(colour, mono ? strength / 2 : strength)));
        trace_strand(strands, centre, radius, angle, twist);
    }
    scene_stroke(scene, strands, paint_solid(colour), pen);
    scene_stroke_circle(scene, centre, radius, colour, (Pen){.width = 0.035 * radius});
    for (int i = 0; i < value; i++) {
        scene_fill_circle(scene, vec_around(centre, radius, step * i - G_PI / 2), 1.5 * pen.width,
                          colour);
    }
}

/* A token lands any way up, so a number that would read as another upside down is underlined. */
static bool reads_upside_down(const char *digits) {
    return strspn(digits, "01689") == strlen(digits) && strpbrk(digits, "69");
}

Scene *token_figure(int value, double size_mm, bool mono) {
    Scene *scene = scene_new(size_mm, size_mm);
    Vec centre = {size_mm / 2, size_mm / 2};
    double hub = HUB_RADIUS * size_mm;
    g_autofree char *digits = g_strdup_printf("%d", value);
    TextStyle style = ink_bold(hub * (value < 10 ? 4.3 : value < 100 ? 3.5 : 2.7), colour_grey(0));
    draw_panes(scene, value, centre, RIM_RADIUS * size_mm, mono);
    scene_fill_circle(scene, centre, hub, colour_grey(1));
    scene_stroke_circle(scene, centre, hub, token_colour(value, mono), (Pen){.width = 0.1 * hub});
    text_draw_centred(scene, digits, style, centre);
    if (reads_upside_down(digits)) {
        Vec under = {centre.x - 0.3 * hub, centre.y + 0.67 * hub};
        scene_line(scene, under, (Vec){under.x + 0.6 * hub, under.y}, style.colour,
                   (Pen){.width = 0.08 * hub});
    }
    return scene;
}
