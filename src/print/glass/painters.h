/* The painters of a window's parts, in the order that they work, all in window units. */
#pragma once

#include "print/glass/brush.h"
#include "print/glass/window.h"

/* How far the border, and then the stone round it, reach beyond the game's glass. */
double border_reach(const Theme *theme);
double surround_reach(const Theme *theme);

/* The window's light on the wall, within `wall`. */
void paint_wall_glow(Scene *scene, const Window *window, Rect wall);
void paint_stone(Scene *scene, const Window *window);
void paint_panes(Scene *scene, const Window *window, int jobs);
void paint_border(Scene *scene, const Window *window);
void paint_solder(Scene *scene, const Window *window);
void paint_lead(Scene *scene, const Window *window);
void paint_joints(Scene *scene, const Window *window);

/* The light that spreads from bright glass over the lead beside it. */
void paint_spill(Scene *scene, const Window *window);

/* A caption gives a title, who played in which glass, the result and the date. It is wide, to go
 * under the window, or tall, to go beside it. */
typedef struct {
    const char *title; /* NULL for the game's name */
    bool tall;
} CaptionStyle;

Vec caption_size(CaptionStyle style);

/* Paints with the middle of the caption's top edge at the origin. No text leaves its box. */
void paint_caption(Scene *scene, const Window *window, CaptionStyle style);

/* The same facts as one sentence, for people who cannot see the picture. The caller frees it. */
char *caption_description(const Window *window);

/* Their shared tools. */

/* The glass of one pane, or of one piece of the border. */
void paint_shades(Scene *scene, const Window *window, FaceId face, Path *outline);

/* The foliage or diaper on one pane, if it has any. */
void paint_ornament(Scene *scene, const Window *window, FaceId face, Path *outline);

/* Hatches the inside of `outline` in a shade of `glass`, as strongly as the theme says. */
void paint_hatching(Scene *scene, const Theme *theme, Path *outline, Pattern pattern,
                    const Glass *glass, double spacing);

/* The colour of the inlay in lead that was drawn with `pen`. */
Colour lead_tinted(const Theme *theme, Colour pen);

/* A small disc of glass in a ring of lead. */
void paint_roundel(Scene *scene, const Theme *theme, Vec at, double radius, Colour colour);

/* Starts a group that is decoration only, and lets a browser's pointer through. */
static inline void begin_ornament(Scene *scene) {
    scene_begin_group(scene, (GroupLabel){.class_name = "ornament"});
}

/* Starts the group of one region, strand or spot, with an id such as "region-3". Takes `title`. */
static inline void begin_part(Scene *scene, const char *kind, int number, Player owner,
                              char *title) {
    static const char *const owners[] = {"nobody", "first", "second"};
    g_autofree char *id = g_strdup_printf("%s-%d", kind, number);
    g_autofree char *classes = g_strdup_printf("%s %s", kind, owners[owner]);
    scene_begin_group(scene, (GroupLabel){.id = id, .class_name = classes, .title = title});
    g_free(title);
}

static inline void fill_disc(Scene *scene, Vec at, double radius, Paint paint) {
    g_autoptr(Path) disc = path_new();
    path_circle(disc, at, radius);
    scene_fill(scene, disc, paint);
}

static inline void fill_tinted(Scene *scene, Path *path, Colour colour, double alpha) {
    scene_fill(scene, path, paint_solid(colour_with_alpha(colour, fmin(alpha, 1))));
}

/* The way to the lamp in the room, which gives the lead its relief. */
#define TO_LAMP ((Vec){-0.6, -0.8})
