/* The stone that the window is set in and the wall beyond, both lit by the window alone. */
#include "print/glass/painters.h"

#define STONE_UNITS 5.0
#define GLOW_UNITS 36.0
enum { STONE_COUNT = 36 };

double surround_reach(const Theme *theme) {
    return border_reach(theme) + (theme->wall.has_stone ? STONE_UNITS : 0);
}

/* The blend of the glass near a place on the frame, in which strong colours count for most. */
static Colour light_near(const Window *window, double share) {
    Colour blend = window->theme->light.colour;
    double total = 0.5;
    for (int i = 0; i < 60; i++) {
        int row = i / 15, column = i % 15 - 7;
        Vec at = frame_point(&window->frame, share + column * 0.006, -1.5 - 2.2 * row);
        const FieldCell *cell = field_at(window->field, at);
        if (cell->face != NO_FACE) {
            Colour c = glass_colour(window->panes[cell->face].glass, 0.6);
            double weight =
                0.05 + fmax(c.red, fmax(c.green, c.blue)) - fmin(c.red, fmin(c.green, c.blue));
            total += weight;
            blend = colour_mix(blend, c, weight / total);
        }
    }
    return blend;
}

static void paint_ring(Scene *scene, const Frame *frame, double inner, double outer,
                       Colour colour) {
    g_autoptr(Path) middle = path_new();
    frame_outline(frame, (inner + outer) / 2, middle);
    scene_stroke(scene, middle, paint_solid(colour), (Pen){.width = outer - inner});
}

/* Courses of blocks, drawn in the unlit wall's own colour so that they show only in the glow. */
static void paint_masonry(Scene *scene, const Window *window, double reach) {
    const double course = 9.5, joint = 0.3;
    Random random = window_random(window, STREAM_WALL, -1);
    g_autoptr(Path) mortar = path_new();
    g_autoptr(Path) darker = path_new();
    int courses = (int)(reach / course) + 1;
    for (int row = -courses; row < courses; row++) {
        double x = -reach - random_between(&random, 0, 15), y = row * course;
        path_rect(mortar, (Rect){-reach, y, 2 * reach, joint}, 0);
        while (x < reach) {
            double length = random_between(&random, 13, 24);
            path_rect(mortar, (Rect){x, y, joint, course}, 0);
            if (random_below(&random, 5) < 2) {
                path_rect(darker, (Rect){x, y, length, course}, 0);
            }
            x += length;
        }
    }
    fill_tinted(scene, darker, window->theme->wall.colour, 0.2);
    fill_tinted(scene, mortar, window->theme->wall.colour, 0.65);
}

void paint_wall_glow(Scene *scene, const Window *window, Rect wall) {
    const int rings = 30;
    const Theme *theme = window->theme;
    if (theme->wall.glow == 0) {
        return;
    }
    Colour light = theme->light.colour;
    for (int i = 0; i < 12; i++) {
        light = colour_mix(light, light_near(window, i / 12.0), 1.0 / (i + 8));
    }
    g_autoptr(Path) bounds = path_new();
    path_rect(bounds, wall, 0);
    begin_ornament(scene);
    scene_begin_clip(scene, bounds);
    double edge = surround_reach(theme) - 0.5;
    for (int ring = 1; ring <= rings; ring++) {
        double nearness = (double)ring / rings;
        double outer = edge + 0.5 + GLOW_UNITS * (1 - pow(nearness - 1.0 / rings, 0.5));
        double inner = edge + GLOW_UNITS * (1 - pow(nearness, 0.5));
        Colour colour = colour_mix(theme->wall.colour, light, 0.19 * theme->wall.glow * nearness);
        paint_ring(scene, &window->frame, fmax(inner - 1, edge), outer, colour);
    }
    if (theme->wall.has_stone) {
        paint_masonry(scene, window, WINDOW_RADIUS + edge + GLOW_UNITS);
    }
    scene_end(scene);
    scene_end(scene);
}

/* The stone's section, from the glass outwards: a splay, a hollow and a roll moulding. */
typedef struct {
    double offset;
    double lit;   /* by the window */
    double stone; /* by the room */
} Moulding;

static Moulding moulding_at(double offset) {
    static const Moulding PROFILE[] = {{0, 0.1, 0.2},     {0.14, 0.62, 1}, {0.54, 0.2, 0.7},
                                       {0.63, 0.02, 0.1}, {0.75, 0.34, 1}, {1, 0.02, 0.15}};
    const Moulding *to = &PROFILE[1];
    while (to->offset < offset) {
        to++;
    }
    double share = ease(to[-1].offset, to->offset, offset);
    return (Moulding){offset, to[-1].lit + (to->lit - to[-1].lit) * share,
                      to[-1].stone + (to->stone - to[-1].stone) * share};
}

static void paint_voussoir(Scene *scene, const Window *window, int index) {
    const int bands = 26;
    const Theme *theme = window->theme;
    Random random = window_random(window, STREAM_WALL, index);
    double from = (index - 0.5) / STONE_COUNT, to = (index + 0.5) / STONE_COUNT;
    double joint = 0.09 / frame_length(&window->frame);
    double inner = border_reach(theme) - 0.3, depth = surround_reach(theme) - inner;
    double weathering = random_between(&random, 0.85, 1);
    Colour light = light_near(window, (from + to) / 2);
    for (int band = 0; band < bands; band++) {
        Moulding face = moulding_at((band + 0.5) / bands);
        Colour colour = colour_mix(colour_grey(0), theme->wall.stone, face.stone * weathering);
        g_autoptr(Path) path = path_new();
        frame_tile(&window->frame, from + joint, to - joint, inner + depth * band / bands,
                   inner + depth * MIN(band + 4, bands) / bands, path);
        scene_fill(
            scene, path,
            paint_solid(colour_mix(colour, light, face.lit * weathering * theme->wall.glow)));
    }
}

/* The pits and grains of the stone's surface. */
static void paint_grit(Scene *scene, const Window *window, bool pale) {
    Random random = window_random(window, STREAM_WALL, STONE_COUNT + pale);
    g_autoptr(Path) path = path_new();
    for (int i = 0; i < 1300; i++) {
        double beyond =
            border_reach(window->theme) + random_between(&random, 0.3, STONE_UNITS - 0.5);
        Vec at = frame_point(&window->frame, random_between(&random, 0, 1), beyond);
        Vec reach = vec_polar(0.07 + 0.22 * pow(random_between(&random, 0, 1), 4), i);
        path_move(path, vec_add(at, reach));
        path_line(path, vec_step(at, vec_left(reach), 0.7));
        path_line(path, vec_minus(at, reach));
        path_line(path, vec_step(at, vec_left(reach), -0.5));
        path_close(path);
    }
    fill_tinted(scene, path, pale ? window->theme->light.colour : colour_grey(0),
                pale ? 0.06 : 0.2);
}

void paint_stone(Scene *scene, const Window *window) {
    const Theme *theme = window->theme;
    if (!theme->wall.has_stone) {
        return;
    }
    begin_ornament(scene);
    paint_ring(scene, &window->frame, 1, surround_reach(theme),
               colour_mix(theme->wall.stone, colour_grey(0), 0.7));
    for (int i = 0; i < STONE_COUNT; i++) {
        paint_voussoir(scene, window, i);
    }
    paint_grit(scene, window, false);
    paint_grit(scene, window, true);
    scene_end(scene);
}
