#include "print/club/rose.h"

#include "base/random.h"
#include "print/figure/ink.h"

#include <math.h>

enum { GLASS_DEEP, GLASS_BRIGHT, GLASS_ACCENT, GLASS_GOLD, GLASSES };

static const unsigned PALETTES[][GLASSES] = {{0x1c4fa0, 0xc92a3a, 0x3aa0d8, 0xf2b632},
                                             {0x14705a, 0xe8702a, 0x7cc04a, 0xf6cf4a},
                                             {0x5a2d91, 0x1f9fb0, 0xe0559a, 0xf4c542},
                                             {0xa01c34, 0x2a6fd0, 0xf08a3c, 0xf7d154},
                                             {0x0f5f8a, 0x8e4fc0, 0x3cc0a8, 0xf5c04a}};
static const unsigned LEAD_HEX = 0x26242b;

typedef struct {
    Scene *scene;
    const unsigned *palette;
    Random random;
    double lead_mm;
    bool mono;
} RoseGlazier;

static RoseGlazier glazier_for(Scene *scene, double lead_mm, uint64_t seed, bool mono) {
    return (RoseGlazier){scene, PALETTES[seed % G_N_ELEMENTS(PALETTES)], random_new(seed, 0),
                         mono ? 0.6 * lead_mm : lead_mm, mono};
}

/* Lit from behind, and no two panes quite alike. Takes the reference to the path. */
static void glaze(RoseGlazier *glazier, Path *taken, unsigned hex) {
    g_autoptr(Path) pane = taken;
    const Rect box = path_bounds(pane);
    const Vec middle = {box.x + box.width / 2, box.y + box.height / 2};
    const Colour glass = ink_tint(colour_hex(hex), random_between(&glazier->random, 0.85, 1));
    Paint light = paint_radial(middle, middle, 0.6 * fmax(box.width, box.height));
    paint_add_stop(&light, 0, ink_tint(glass, random_between(&glazier->random, 0.45, 0.7)));
    paint_add_stop(&light, 1, glass);
    scene_fill(glazier->scene, pane, glazier->mono ? paint_solid(colour_grey(1)) : light);
    scene_stroke(glazier->scene, pane,
                 paint_solid(glazier->mono ? colour_grey(0) : colour_hex(LEAD_HEX)),
                 (Pen){.width = glazier->lead_mm});
}

static Vec polar(Vec centre, double radius, double angle) {
    return (Vec){centre.x + radius * sin(angle), centre.y - radius * cos(angle)};
}

static Path *disc(Vec centre, double radius) {
    Path *path = path_new();
    path_circle(path, centre, radius);
    return path;
}

static Path *sector(Vec centre, double inner, double outer, double from, double to) {
    Path *path = path_new();
    path_arc(path, centre, outer, from - G_PI_2, to - G_PI_2);
    path_arc(path, centre, inner, to - G_PI_2, from - G_PI_2);
    path_close(path);
    return path;
}

/* A lancet that points outwards, and spreads `spread` radians each way. */
static Path *petal(Vec centre, double inner, double outer, double angle, double spread) {
    const double shoulder = inner + 0.6 * (outer - inner);
    const double brow = inner + 0.85 * (outer - inner);
    Path *path = path_new();
    path_move(path, polar(centre, inner, angle - spread));
    path_line(path, polar(centre, shoulder, angle - spread));
    path_curve(path, polar(centre, brow, angle - spread),
               polar(centre, 0.5 * (brow + outer), angle - 0.45 * spread),
               polar(centre, outer, angle));
    path_curve(path, polar(centre, 0.5 * (brow + outer), angle + 0.45 * spread),
               polar(centre, brow, angle + spread), polar(centre, shoulder, angle + spread));
    path_line(path, polar(centre, inner, angle + spread));
    path_close(path);
    return path;
}

static void draw_foil(RoseGlazier *glazier, Vec centre, double radius, double angle, int lobes) {
    glaze(glazier, disc(centre, radius), glazier->palette[GLASS_GOLD]);
    for (int i = 0; i < lobes; i++) {
        glaze(glazier, petal(centre, 0, radius, angle + 2 * G_PI * i / lobes, G_PI / lobes),
              glazier->palette[GLASS_BRIGHT]);
    }
    glaze(glazier, disc(centre, 0.26 * radius), glazier->palette[GLASS_GOLD]);
}

void rose_draw(Scene *scene, Vec centre, double radius_mm, const char *initials, uint64_t seed,
               bool mono) {
    RoseGlazier glazier = glazier_for(scene, 0.014 * radius_mm, seed, mono);
    const unsigned *glass = glazier.palette;
    const int count = 8 + 2 * random_below(&glazier.random, 3);
    const int lobes = 4 + random_below(&glazier.random, 3);
    const double half = G_PI / count;
    const double r = radius_mm - glazier.lead_mm;
    for (int i = 0; i < 4 * count; i++) {
        glaze(&glazier, sector(centre, 0.92 * r, r, i * half / 2, (i + 1) * half / 2),
              glass[i % 2 ? GLASS_GOLD : GLASS_ACCENT]);
    }
    for (int i = 0; i < 2 * count; i++) {
        glaze(&glazier, sector(centre, 0.5 * r, 0.92 * r, i * half, (i + 1) * half),
              glass[GLASS_DEEP]);
    }
    for (int i = 0; i < count; i++) {
        const double angle = 2 * i * half;
        draw_foil(&glazier, polar(centre, 0.785 * r, angle + half), 0.125 * r, angle + half, lobes);
        glaze(&glazier, petal(centre, 0.25 * r, 0.75 * r, angle, half),
              glass[i % 2 ? GLASS_BRIGHT : GLASS_ACCENT]);
        glaze(&glazier, petal(centre, 0.25 * r, 0.56 * r, angle, 0.55 * half),
              glass[i % 2 ? GLASS_GOLD : GLASS_DEEP]);
        glaze(&glazier, disc(polar(centre, 0.835 * r, angle), 0.04 * r), glass[GLASS_ACCENT]);
    }
    glaze(&glazier, disc(centre, 0.29 * r), glass[GLASS_DEEP]);
    glaze(&glazier, disc(centre, 0.245 * r), glass[GLASS_GOLD]);
    TextStyle style =
        ink_bold(0.27 * r / MM_PER_POINT, mono ? colour_grey(0) : colour_hex(LEAD_HEX));
    style.size_pt *= fmin(1, 0.35 * r / text_width_mm(initials, style));
    text_draw_centred(scene, initials, style, centre);
}

static Path *box(Rect rect) {
    Path *path = path_new();
    path_rect(path, rect, 0);
    return path;
}

/* Long panes with a small gold one between each two. */
static void draw_side(RoseGlazier *glazier, Rect side) {
    const bool is_level = side.width > side.height;
    const double length = fmax(side.width, side.height);
    const double stud = 0.7 * fmin(side.width, side.height);
    const int count = 1 + 2 * (int)(length / (11 * stud));
    const double pitch = (length + stud) / count;
    for (int i = 0; i < 2 * count - 1; i++) {
        const int pane = i / 2;
        const double from = pane * pitch + (i % 2 ? pitch - stud : 0);
        const double span = i % 2 ? stud : pitch - stud;
        glaze(glazier,
              box(is_level ? (Rect){side.x + from, side.y, span, side.height}
                           : (Rect){side.x, side.y + from, side.width, span}),
              glazier->palette[i % 2      ? GLASS_GOLD
                               : pane % 2 ? GLASS_ACCENT
                                          : GLASS_DEEP]);
    }
}

void rose_border(Scene *scene, Rect frame, double width_mm, uint64_t seed, bool mono) {
    RoseGlazier glazier = glazier_for(scene, 0.1 * width_mm, seed, mono);
    const double corner = 1.7 * width_mm;
    for (int far = 0; far < 2; far++) {
        draw_side(&glazier, (Rect){frame.x + corner, frame.y + far * (frame.height - width_mm),
                                   frame.width - 2 * corner, width_mm});
        draw_side(&glazier, (Rect){frame.x + far * (frame.width - width_mm), frame.y + corner,
                                   width_mm, frame.height - 2 * corner});
    }
    for (int i = 0; i < 4; i++) {
        const Rect square = {frame.x + (i % 2) * (frame.width - corner),
                             frame.y + (i > 1) * (frame.height - corner), corner, corner};
        glaze(&glazier, box(square), glazier.palette[GLASS_ACCENT]);
        draw_foil(&glazier, (Vec){square.x + corner / 2, square.y + corner / 2}, corner / 2, G_PI_4,
                  4);
    }
}

void rose_medal(Scene *scene, Vec centre, double radius_mm, int place, bool mono) {
    static const unsigned METALS[] = {0xf0b418, 0xaab4c0, 0xcd7f42};
    static const char *const ORDINALS[] = {"1st", "2nd", "3rd"};
    enum { PLEATS = 16 };
    RoseGlazier glazier = glazier_for(scene, 0.035 * radius_mm, 0, mono);
    for (int side = -1; side <= 1; side += 2) {
        const double angle = G_PI + 0.3 * side;
        Path *ribbon = path_new();
        path_move(ribbon, polar(centre, 0.3 * radius_mm, angle - G_PI_2));
        path_line(ribbon, polar(centre, 1.9 * radius_mm, angle - 0.17));
        path_line(ribbon, polar(centre, 1.6 * radius_mm, angle));
        path_line(ribbon, polar(centre, 1.9 * radius_mm, angle + 0.17));
        path_line(ribbon, polar(centre, 0.3 * radius_mm, angle + G_PI_2));
        path_close(ribbon);
        glaze(&glazier, ribbon, side > 0 ? FIRST_PLAYER_HEX : SECOND_PLAYER_HEX);
    }
    for (int i = 0; i < PLEATS; i++) {
        glaze(&glazier,
              petal(centre, 0.6 * radius_mm, radius_mm, 2 * G_PI * i / PLEATS, G_PI / PLEATS),
              METALS[place - 1]);
    }
    glaze(&glazier, disc(centre, 0.68 * radius_mm), METALS[place - 1]);
    text_draw_centred(scene, ORDINALS[place - 1],
                      ink_bold(0.62 * radius_mm / MM_PER_POINT, colour_grey(0)), centre);
}
