#include "games/lacuna/look/token.h"

#include "print/figure/ink.h"
#include "print/figure/vec.h"

#include <string.h>

/* Shares of the token's side. */
#define BORDER_RADIUS 0.445
#define RIM_RADIUS 0.375
#define HUB_RADIUS 0.18
#define BACK_RADIUS 0.39
#define LEAD_WIDTH 0.02

#define TWIST_RADIANS 0.62

Colour token_colour(int value, bool mono) {
    static const unsigned colours[] = {0xd88a00, 0x008c84, 0x7c38b0, 0x4c9410, 0x9a5424};
    return mono ? colour_grey(0) : colour_hex(colours[(size_t)(value + 3) % G_N_ELEMENTS(colours)]);
}

static void trace_strand(Path *path, Vec centre, double radius, double angle, double twist) {
    path_move(path, centre);
    path_curve(path, vec_around(centre, 0.62 * radius, angle - 1.5 * twist),
               vec_around(centre, 0.6 * radius, angle), vec_around(centre, radius, angle));
}

static Colour lead_colour(bool mono) {
    return mono ? colour_grey(0) : colour_hex(0x1c1a20);
}

/* Pale enough to spare ink, and lit from the middle. A photocopier may lose it, and leave the lead.
 */
static Paint glass_paint(Colour colour, double strength, Vec centre, double radius, bool mono) {
    if (mono) {
        return paint_solid(ink_tint(colour_grey(0), strength < 0.4 ? 0 : 0.1));
    }
    Paint paint = paint_radial(centre, centre, radius);
    paint_add_stop(&paint, 0.4, ink_tint(colour, 0.25 * strength));
    paint_add_stop(&paint, 1, ink_tint(colour, strength));
    return paint;
}

/* A ring of `count` small tiles, with a joint at the top. */
static void draw_border(Scene *scene, Vec centre, double radius, int count, Colour colour,
                        bool mono) {
    const double inner = radius * RIM_RADIUS / BORDER_RADIUS, step = 2 * G_PI / count;
    const Pen seam = {.width = 1.1 * LEAD_WIDTH * radius};
    for (int i = 0; i < count; i++) {
        double angle = step * i - G_PI / 2;
        g_autoptr(Path) tile = path_new();
        path_arc(tile, centre, radius, angle, angle + step);
        path_arc(tile, centre, inner, angle + step, angle);
        path_close(tile);
        Colour tint = i % 2 ? ink_tint(colour, 0.55) : colour_hex(0xfdf0c4);
        scene_fill(scene, tile, paint_solid(mono ? colour_grey(1) : tint));
        scene_stroke(scene, tile, paint_solid(lead_colour(mono)), seam);
    }
    scene_stroke_circle(scene, centre, radius, lead_colour(mono), (Pen){.width = 1.6 * seam.width});
    scene_stroke_circle(scene, centre, inner, lead_colour(mono), (Pen){.width = 1.6 * seam.width});
}

static void draw_roundel(Scene *scene, Vec at, double radius, double ring_mm, Colour glass,
                         bool mono) {
    scene_fill_circle(scene, at, radius + ring_mm / 2, lead_colour(mono));
    scene_fill_circle(scene, at, radius - ring_mm / 2, mono ? colour_grey(1) : glass);
}

static void draw_panes(Scene *scene, int value, Vec centre, double size_mm, bool mono) {
    const double radius = RIM_RADIUS * size_mm, step = 2 * G_PI / value;
    const double twist = fmin(TWIST_RADIANS, step),
                 lead_mm = size_mm * fmin(1.25 * LEAD_WIDTH, 0.3 / value);
    const Colour colour = token_colour(value, mono);
    g_autoptr(Path) strands = path_new();
    for (int i = 0; i < value; i++) {
        double angle = step * i - G_PI / 2;
        g_autoptr(Path) pane = path_new();
        trace_strand(pane, centre, radius, angle, twist);
        path_arc(pane, centre, radius, angle, angle + step);
        path_curve(pane, vec_around(centre, 0.6 * radius, angle + step),
                   vec_around(centre, 0.62 * radius, angle + step - 1.5 * twist), centre);
        double strength = i % 2 == 1 ? 0.62 : i == value - 1 ? 0.39 : 0.24;
        scene_fill(scene, pane, glass_paint(colour, strength, centre, radius, mono));
        trace_strand(strands, centre, radius, angle, twist);
    }
    scene_stroke(scene, strands, paint_solid(lead_colour(mono)), (Pen){.width = lead_mm});
    draw_border(scene, centre, BORDER_RADIUS * size_mm,
                value > 16 ? value : 2 * value * (int)lround(10.0 / value), colour, mono);
    for (int i = 0; i < value; i++) {
        draw_roundel(scene, vec_around(centre, radius, step * i - G_PI / 2), 1.3 * lead_mm,
                     0.6 * lead_mm, colour_hex(0xf8cc50), mono);
    }
}

/* A rose, whose close lead also hides the number from showing through the paper. */
Scene *token_back(double size_mm, bool mono) {
    const int petals = 12;
    const Colour glasses[] = {colour_hex(FIRST_PLAYER_HEX), colour_hex(SECOND_PLAYER_HEX)};
    const Vec centre = {size_mm / 2, size_mm / 2};
    const double radius = size_mm * BACK_RADIUS * RIM_RADIUS / BORDER_RADIUS,
                 step = 2 * G_PI / petals;
    const Pen lead = {.width = 0.7 * LEAD_WIDTH * size_mm};
    Scene *scene = scene_new_stamp(size_mm, size_mm);
    for (int i = 0; i < 2 * petals; i++) {
        const bool is_inner = i >= petals;
        const double angle = step * (i + (is_inner ? 0.5 : 0)),
                     reach = radius * (is_inner ? 0.58 : 1);
        g_autoptr(Path) petal = path_new();
        path_move(petal, centre);
        path_line(petal, vec_around(centre, 0.68 * reach, angle - step / 2));
        path_curve(petal, vec_around(centre, 0.85 * reach, angle - step / 2),
                   vec_around(centre, 0.95 * reach, angle - step / 4),
                   vec_around(centre, reach, angle));
        path_curve(petal, vec_around(centre, 0.95 * reach, angle + step / 4),
                   vec_around(centre, 0.85 * reach, angle + step / 2),
                   vec_around(centre, 0.68 * reach, angle + step / 2));
        path_close(petal);
        scene_fill(scene, petal,
                   paint_solid(mono ? colour_grey(is_inner ? 0.8 : 1)
                                    : ink_tint(glasses[!is_inner], i % 2 ? 0.5 : 0.3)));
        scene_stroke(scene, petal, paint_solid(lead_colour(mono)), lead);
    }
    draw_roundel(scene, centre, 0.16 * radius, lead.width, colour_hex(0xf8cc50), mono);
    draw_border(scene, centre, BACK_RADIUS * size_mm, 2 * petals, glasses[1], mono);
    return scene;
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
    draw_panes(scene, value, centre, size_mm, mono);
    draw_roundel(scene, centre, hub, LEAD_WIDTH * size_mm, colour_grey(1), mono);
    text_draw_centred(scene, digits, style, centre);
    if (reads_upside_down(digits)) {
        Vec under = {centre.x - 0.3 * hub, centre.y + 0.67 * hub};
        scene_line(scene, under, (Vec){under.x + 0.6 * hub, under.y}, style.colour,
                   (Pen){.width = 0.08 * hub});
    }
    return scene;
}
