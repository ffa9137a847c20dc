#include "print/figure/ink.h"

#include <math.h>

#define SPECK_MM 0.45
#define SPECK_STROKE_MM 0.01

enum { AMBER = 0xb9770e, CHARCOAL = 0x2b2b2b };

Colour ink_player(Player player, bool mono) {
    static const unsigned colours[] = {[NOBODY] = CHARCOAL,
                                       [PLAYER_FIRST] = FIRST_PLAYER_HEX,
                                       [PLAYER_SECOND] = SECOND_PLAYER_HEX};
    return mono ? colour_grey(0) : colour_hex(colours[player]);
}

Colour ink_accent(bool mono) {
    return mono ? colour_grey(0) : colour_hex(AMBER);
}

Colour ink_tint(Colour colour, double strength) {
    return colour_mix(colour_grey(1), colour, strength);
}

TextStyle ink_bold(double size_pt, Colour colour) {
    TextStyle style = text_style(FONT_HEADING, size_pt);
    style.bold = true;
    style.colour = colour;
    return style;
}

void ink_text_fitted(Scene *scene, const char *text, TextStyle style, Vec at, double width_mm,
                     Align align) {
    style.size_pt =
        fmax(LEAST_TYPE_PT, style.size_pt * fmin(1, width_mm / text_width_mm(text, style)));
    g_autofree char *shown = g_strdup(text);
    for (long kept = g_utf8_strlen(text, -1); kept > 1;) {
        double share = (width_mm + 1e-6) / text_width_mm(shown, style);
        if (share >= 1) {
            break;
        }
        kept = CLAMP((long)(share * (double)kept) + 1, 1, kept - 1);
        g_autofree char *start = g_utf8_substring(text, 0, kept);
        g_free(shown);
        shown = g_strconcat(g_strchomp(start), "…", NULL);
    }
    text_draw(scene, shown, style, at, align);
}

Pen ink_pen(Player player, bool mono, double width_mm) {
    if (!mono || player != PLAYER_SECOND) {
        return (Pen){.width = width_mm};
    }
    double dash = 0.35 + 2.2 * width_mm;
    return (Pen){.width = width_mm, .dash = dash, .gap = 0.5 * dash, .flat_ends = true};
}

/* A crowded game's diagram has a hundred thousand specks. The round end of a stroke takes two
 * points where a circle takes thirteen. */
void ink_dot(Scene *scene, Vec centre, double radius_mm, Colour colour) {
    if (radius_mm > SPECK_MM) {
        scene_fill_circle(scene, centre, radius_mm, colour);
        return;
    }
    scene_line(scene, (Vec){centre.x - SPECK_STROKE_MM / 2, centre.y},
               (Vec){centre.x + SPECK_STROKE_MM / 2, centre.y}, colour,
               (Pen){.width = 2 * radius_mm});
}

Colour ink_node(Scene *scene, Vec centre, double radius_mm, Player player, bool mono) {
    Colour ink = ink_player(player, mono);
    /* In black ink a filled spot is the first player's, so a neutral one is grey. */
    bool grey = mono && player == NOBODY;
    ink_dot(scene, centre, radius_mm, ink);
    if (player != PLAYER_SECOND && !grey) {
        return colour_grey(1);
    }
    double rim = fmin(0.4 * radius_mm, 0.1 + 0.085 * radius_mm);
    ink_dot(scene, centre, radius_mm - rim, colour_grey(grey ? 0.76 : 1));
    return ink;
}

/* The lines keep to one lattice, so that the hatching of neighbouring shapes lines up. */
static void hatch(Scene *scene, Path *outline, Colour colour, double pitch_mm) {
    Rect box = path_bounds(outline);
    double step = pitch_mm * G_SQRT2;
    double bottom = box.y + box.height;
    int last = (int)((box.x + box.width + bottom) / step);
    g_autoptr(Path) lines = path_new();
    for (int i = (int)((box.x + box.y) / step); i <= last; i++) {
        path_move(lines, (Vec){i * step - box.y, box.y});
        path_line(lines, (Vec){i * step - bottom, bottom});
    }
    scene_begin_clip(scene, outline);
    scene_stroke(scene, lines, paint_solid(colour), (Pen){.width = fmax(0.09, 0.11 * pitch_mm)});
    scene_end(scene);
}

void ink_shade(Scene *scene, Path *outline, Player owner, bool mono, double pitch_mm) {
    Colour ink = ink_player(owner, mono);
    if (owner != PLAYER_SECOND) {
        scene_fill(scene, outline, paint_solid(ink_tint(ink, mono ? 0.2 : 0.27)));
        return;
    }
    if (!mono) {
        scene_fill(scene, outline, paint_solid(ink_tint(ink, 0.13)));
    }
    hatch(scene, outline, ink_tint(ink, mono ? 0.55 : 0.42), pitch_mm);
}

void ink_sample(Scene *scene, Vec centre, double width_mm, Player player, bool mono) {
    for (int side = -1; side <= 1; side += 2) {
        scene_line(scene, (Vec){centre.x + side * width_mm / 2, centre.y}, centre,
                   ink_player(player, mono), ink_pen(player, mono, 0.045 * width_mm));
    }
    ink_node(scene, centre, 0.13 * width_mm, player, mono);
}
