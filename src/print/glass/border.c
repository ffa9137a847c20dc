/* Paints the border: its glass, the motifs on it, and its lead. */
#include "print/glass/painters.h"

#define PEARL_PITCH_UNITS 1.8

static double rim_width(const Theme *theme) {
    return (theme->border.style == BORDER_CHART ? 0.85 : 1.25) * theme->lead.width_units;
}

double border_reach(const Theme *theme) {
    /* With no border, it is the anchors' roundels that reach farthest. */
    return fmax(courses_reach(theme) + rim_width(theme) * 0.7, 1.5 + theme->lead.width_units);
}

/* A place on the part of a piece that the lead leaves bare. Both shares run from 0 to 1. */
static Vec piece_point(const Window *window, const BorderPiece *piece, double along, double out) {
    double inner = fmax(piece->inner, 0.7 * rim_width(window->theme));
    return frame_point(&window->frame, piece->from + (piece->to - piece->from) * along,
                       inner + (piece->outer - inner) * out);
}

static void add_veins(const Window *window, const BorderPiece *piece, Brush *brush) {
    brush_line(brush, piece_point(window, piece, 0.5, 0), piece_point(window, piece, 0.5, 0.8),
               0.24);
    for (int i = 0; i < 6; i++) {
        int pair = i / 2;
        double out = 0.04 + 0.17 * pair, spread = (i % 2 ? 1 : -1) * (0.33 - 0.085 * pair);
        brush_line(brush, piece_point(window, piece, 0.5, out),
                   piece_point(window, piece, 0.5 + spread, out + 0.24), 0.15);
    }
}

static void add_motif(const Window *window, const BorderPiece *piece, Brush *brush) {
    Vec middle = piece_point(window, piece, 0.5, 0.5), top = piece_point(window, piece, 0.5, 1);
    Vec along = vec_minus(piece_point(window, piece, 1, 0.5), piece_point(window, piece, 0, 0.5));
    double length = vec_length(along), half = fmin(length / 2, vec_distance(middle, top));
    int pearls = MAX((int)(length / PEARL_PITCH_UNITS), 1);
    switch (piece->motif) {
    case MOTIF_LEAF:
        along =
            vec_step(along, vec_left(along),
                     window->theme->glass.variety * random_between(&brush->random, -0.25, 0.25));
        along = vec_scale(vec_unit(along), 0.85 * half);
        brush_leaf(brush, vec_step(middle, along, -0.9), vec_step(middle, along, 1.1), 5);
        break;
    case MOTIF_FLOWER:
        brush_flower(brush, middle, vec_step(middle, vec_unit(vec_minus(top, middle)), 0.9 * half),
                     6);
        break;
    case MOTIF_PEARLS:
        for (int i = 0; i < pearls; i++) {
            brush_pearl(brush, piece_point(window, piece, (i + 0.5) / pearls, 0.54), 0.64);
        }
        break;
    case MOTIF_VEINS:
        add_veins(window, piece, brush);
        break;
    case MOTIF_SCALE:
        for (int i = 1; i < 10; i++) {
            brush_line(brush, piece_point(window, piece, i / 10.0, 1.05),
                       piece_point(window, piece, i / 10.0, i == 5 ? 0.1 : 0.45), 0.26);
        }
        break;
    case MOTIF_NONE:
        break;
    }
}

/* Flat colour takes no wash, so there the shapes are outlined. */
static void paint_motif(Scene *scene, const Window *window, const BorderPiece *piece, int index) {
    const Theme *theme = window->theme;
    g_auto(Brush) brush = brush_new(window_random(window, STREAM_PAINT, -1 - index));
    add_motif(window, piece, &brush);
    double strength = theme->border.paint;
    if (theme->glass.steps < 2) {
        scene_stroke(scene, brush.wiped, paint_solid(theme->border.line), (Pen){.width = 0.13});
        fill_tinted(scene, brush.traced, theme->border.line, 1);
        return;
    }
    Colour paint = colour_mix(glass_colour(piece->glass, 0), theme->border.line, strength);
    if (piece->motif != MOTIF_VEINS && piece->motif != MOTIF_SCALE) {
        path_append(brush.wiped, piece->outline);
        fill_tinted(scene, brush.wiped, paint, strength * (piece->motif == MOTIF_PEARLS ? 1.4 : 1));
    }
    fill_tinted(scene, brush.traced, paint, 0.25 + strength);
}

/* Where the border's leads meet, each has a dab of solder. */
static void add_dabs(Path *dabs, const Window *window, const BorderPiece *piece, Random *random) {
    const double radius = rim_width(window->theme) * random_between(random, 0.32, 0.48);
    path_circle(dabs, frame_point(&window->frame, piece->from, piece->outer - 0.1), radius);
    path_circle(dabs, frame_point(&window->frame, piece->from, piece->inner + 0.1), radius);
}

void paint_border(Scene *scene, const Window *window) {
    const Theme *theme = window->theme;
    g_autoptr(Path) edge = path_new();
    g_autoptr(Path) rim = path_new();
    g_autoptr(Path) dabs = path_new();
    double width = rim_width(theme);
    Random random = window_random(window, STREAM_BORDER, 1);
    begin_ornament(scene);
    for (int i = 0; i < (int)window->pieces->len; i++) {
        const BorderPiece *piece = &g_array_index(window->pieces, BorderPiece, i);
        paint_shades(scene, window, window->game->map->face_count + i, piece->outline);
        if (piece->motif != MOTIF_NONE && theme->border.paint > 0) {
            paint_motif(scene, window, piece, i);
        }
        double seam = width * (0.36 + theme->glass.variety * random_between(&random, -0.05, 0.12));
        scene_stroke(scene, piece->outline, paint_solid(theme->border.line), (Pen){.width = seam});
        if (theme_is_shaded(theme) && piece->motif != MOTIF_VEINS) {
            add_dabs(dabs, window, piece, &random);
        }
    }
    scene_fill(scene, dabs, paint_solid(theme->border.line));
    if (window->pieces->len > 0) {
        frame_outline(&window->frame, courses_reach(theme) + width * 0.25, edge);
        scene_stroke(scene, edge, paint_solid(theme->border.line), (Pen){.width = width * 0.8});
    }
    /* The rim lies mostly outside the game, where it can hide no pane however thin. */
    frame_outline(&window->frame, width / 2 - 0.2, rim);
    scene_stroke(scene, rim, paint_solid(theme->border.line), (Pen){.width = width});
    scene_end(scene);
}
