/* The band of small glass round the game. It is regular and subdued, and heavier lead parts it from
 * the game, so that none of it can be taken for a move or a region. */
#include "print/glass/painters.h"

typedef struct {
    Scene *scene;
    const Window *window;
    int bays; /* the pattern repeats this often, in step with the anchors when it can */
    Path *seams;
    Path *streaks[2]; /* dark and light */
    Random random;
} Border;

/* A theme of flat colour or terraces has a flat border. */
static bool is_shaded(const Theme *theme) {
    return theme->glass.steps >= 16;
}

static void paint_piece(Border *border, Path *piece, int glass_index) {
    const Theme *theme = border->window->theme;
    const Glass *glass = &theme->border.glass.glasses[glass_index % theme->border.glass.count];
    if (!is_shaded(theme)) {
        scene_fill(border->scene, piece, paint_solid(glass_colour(glass, 0.5)));
        return;
    }
    Rect box = path_bounds(piece);
    Vec middle = rect_centre(box);
    double radius = 0.62 * fmax(box.width, box.height);
    double tone = 0.5 + random_between(&border->random, -0.12, 0.12) +
                  theme->light.strength * (window_sunlight(border->window, middle) - 0.25);
    Vec drift = vec_polar(0.3 * radius, random_between(&border->random, 0, 2 * G_PI));
    Paint paint = paint_radial(vec_add(middle, drift), middle, radius);
    paint_add_stop(&paint, 0, glass_colour(glass, tone + 0.2));
    paint_add_stop(&paint, 0.5, glass_colour(glass, tone));
    paint_add_stop(&paint, 1, glass_colour(glass, tone - 0.25));
    scene_fill(border->scene, piece, paint);
}

/* Slivers of lighter and darker glass across a tile. */
static void add_tile_streaks(Border *border, double from, double to, double inner, double outer) {
    const Frame *frame = &border->window->frame;
    Random *random = &border->random;
    double slant = random_between(random, -0.45, 0.45), bow = random_between(random, -0.5, 0.5);
    for (int i = 0; i < 4 + 8 * border->window->theme->glass.marbling; i++) {
        double place = random_between(random, fmax(-slant, 0), fmin(1 - slant, 1));
        Vec a = frame_point(frame, from, inner + (outer - inner) * place);
        Vec b = frame_point(frame, to, inner + (outer - inner) * (place + slant));
        Vec middle = vec_mix(a, b, random_between(random, 0.3, 0.7));
        Vec across = vec_left(vec_unit(vec_minus(b, a)));
        Vec one = vec_step(middle, across, bow * sin(G_PI * place) + 0.1);
        Vec other = vec_step(one, across, random_between(random, 0.05, 0.5));
        Path *path = border->streaks[i % 2];
        path_move(path, a);
        path_curve(path, one, one, b);
        path_curve(path, other, other, a);
        path_close(path);
    }
}

/* A ring of tiles, taking `kinds` glasses in turn from `first_glass`. */
static void paint_course(Border *border, int count, double inner, double outer, int first_glass,
                         int kinds) {
    const Frame *frame = &border->window->frame;
    for (int i = 0; i < count; i++) {
        g_autoptr(Path) tile = path_new();
        frame_tile(frame, (double)i / count, (i + 1.0) / count, inner, outer, tile);
        paint_piece(border, tile, first_glass + i % kinds);
        add_tile_streaks(border, (double)i / count, (i + 1.0) / count, inner + 0.6, outer - 0.3);
        path_move(border->seams, frame_point(frame, (double)i / count, inner + 0.2));
        path_line(border->seams, frame_point(frame, (double)i / count, outer));
    }
    frame_outline(frame, outer, border->seams);
}

static void paint_pearl(Border *border, const Glass *glass, Vec at) {
    const Theme *theme = border->window->theme;
    if (!is_shaded(theme)) {
        scene_fill_circle(border->scene, at, 0.34, theme->border.line);
        return;
    }
    double tone = random_between(&border->random, 0.25, 0.45) + window_sunlight(border->window, at);
    for (int ring = 0; ring < 5; ring++) {
        scene_fill_circle(border->scene, at, 0.55 - 0.08 * ring,
                          glass_colour(glass, tone * (0.45 + 0.18 * ring)));
    }
}

/* A row of small pearls scratched out of a dark ground, as medieval glaziers made them. */
static void paint_pearls(Border *border) {
    const Window *window = border->window;
    const GlassSet *set = &window->theme->border.glass;
    const Glass *glass = &set->glasses[2 % set->count];
    paint_course(border, 2 * border->bays, 0, 4.2, 0, 2);
    g_autoptr(Path) band = path_new();
    frame_outline(&window->frame, 5.15, band);
    scene_stroke(border->scene, band, paint_solid(glass_colour(glass, 0)), (Pen){.width = 2});
    int count = 8 * border->bays;
    for (int i = 0; i < count; i++) {
        paint_pearl(border, glass, frame_point(&window->frame, (i + 0.5) / count, 5.15));
    }
}

static void add_petal(const Frame *frame, double from, double to, Path *path) {
    const double height = 5.6;
    double middle = (from + to) / 2, shoulder = (to - from) * 0.2;
    path_move(path, frame_point(frame, from, 0.2));
    path_curve(path, frame_point(frame, from, height * 0.6),
               frame_point(frame, middle - shoulder, height * 0.75),
               frame_point(frame, middle, height));
    path_curve(path, frame_point(frame, middle + shoulder, height * 0.75),
               frame_point(frame, to, height * 0.6), frame_point(frame, to, 0.2));
}

static void paint_petals(Border *border) {
    const Frame *frame = &border->window->frame;
    int count = 2 * border->bays;
    for (int i = 0; i < count; i++) {
        g_autoptr(Path) ground = path_new();
        frame_tile(frame, (i - 0.5) / count, (i + 0.5) / count, 0, 6, ground);
        paint_piece(border, ground, 0);
    }
    for (int i = 0; i < count; i++) {
        g_autoptr(Path) petal = path_new();
        add_petal(frame, (double)i / count, (i + 1.0) / count, petal);
        paint_piece(border, petal, 1 + i % 2);
        add_petal(frame, (double)i / count, (i + 1.0) / count, border->seams);
    }
}

static void paint_tiles(Border *border) {
    paint_course(border, 2 * border->bays, 0, 3.6, 0, border->window->theme->border.glass.count);
}

/* The graduated edge of a sea chart. */
static void paint_chart(Border *border) {
    const Frame *frame = &border->window->frame;
    paint_course(border, border->bays, 0, 3.4, 0, 1);
    paint_course(border, 4 * border->bays, 3.4, 4.6, 1, 2);
    int count = 8 * border->bays;
    for (int i = 0; i < count; i++) {
        path_move(border->seams, frame_point(frame, (double)i / count, i % 2 ? 2.8 : 2.2));
        path_line(border->seams, frame_point(frame, (double)i / count, 3.4));
    }
}

static const struct {
    void (*paint)(Border *border);
    double reach;
    double seam_share, rim_share; /* of the width of the game's lead */
} STYLES[] = {
    [BORDER_NONE] = {NULL, 0, 0, 1.25},
    [BORDER_PEARLS] = {paint_pearls, 6.1, 0.36, 1.25},
    [BORDER_PETALS] = {paint_petals, 6, 0.4, 1.3},
    [BORDER_TILES] = {paint_tiles, 3.6, 0.4, 1.3},
    [BORDER_CHART] = {paint_chart, 4.6, 0.11, 0.36},
};

static double rim_width(const Theme *theme) {
    return theme->lead.width_units * STYLES[theme->border.style].rim_share;
}

double border_reach(const Theme *theme) {
    /* With no border, it is the anchors' jewels that reach farthest. */
    return fmax(STYLES[theme->border.style].reach + rim_width(theme) * 0.8,
                1.5 + theme->lead.width_units);
}

/* About two dozen, and a whole number to each anchor or of anchors to each. */
static int count_bays(const Window *window) {
    int usual = 4 * (int)lround(frame_length(&window->frame) / 52);
    int anchors = window->subject->has_rim ? window->game->rules.anchors : usual;
    if (anchors > 32) {
        return usual;
    }
    return anchors * (int)lround((double)usual / anchors);
}

void paint_border(Scene *scene, const Window *window) {
    const Theme *theme = window->theme;
    g_autoptr(Path) seams = path_new();
    g_autoptr(Path) rim = path_new();
    g_autoptr(Path) dark = path_new();
    g_autoptr(Path) light = path_new();
    Border border = {scene, window,        count_bays(window),
                     seams, {dark, light}, window_random(window, STREAM_BORDER, 0)};
    double width = rim_width(theme);
    begin_ornament(scene);
    if (STYLES[theme->border.style].paint) {
        STYLES[theme->border.style].paint(&border);
        if (is_shaded(theme)) {
            fill_tinted(scene, dark, glass_colour(&theme->border.glass.glasses[0], 0), 0.25);
            fill_tinted(scene, light, glass_colour(&theme->border.glass.glasses[0], 1), 0.2);
        }
        double seam_width = theme->lead.width_units * STYLES[theme->border.style].seam_share;
        paint_plain_lead(scene, theme, seams, seam_width);
        g_autoptr(Path) edge = path_new();
        frame_outline(&window->frame, STYLES[theme->border.style].reach + width * 0.3, edge);
        paint_plain_lead(scene, theme, edge, width * 0.8);
    }
    /* The rim lies mostly outside the game, where it can hide no pane however thin. */
    frame_outline(&window->frame, width / 2 - 0.12, rim);
    paint_plain_lead(scene, theme, rim, width);
    scene_end(scene);
}
