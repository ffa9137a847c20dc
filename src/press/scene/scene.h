/* The display list. Every figure and page is a scene, and every file format renders scenes.
 *
 * Lengths are millimetres from the top left, until a transform says otherwise. A scene is built
 * once and then only read, so any number of threads, bands, tiles and pages can replay it. It keeps
 * its own reference to, or copy of, everything passed to it. */
#pragma once

#include "base/problem.h"
#include "press/scene/bitmap.h"
#include "press/scene/glyphs.h"
#include "press/scene/paint.h"

typedef struct Scene Scene;

Scene *scene_new(double width_mm, double height_mm);
Scene *scene_ref(Scene *scene);
void scene_unref(Scene *scene);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Scene, scene_unref)

double scene_width_mm(const Scene *scene);
double scene_height_mm(const Scene *scene);

/* Fills and clips use the non-zero rule. */
void scene_fill(Scene *scene, Path *path, Paint paint);
void scene_stroke(Scene *scene, Path *path, Paint paint, Pen pen);

/* Shorthands for plain shapes in one colour. */
void scene_line(Scene *scene, Vec from, Vec to, Colour colour, Pen pen);
void scene_fill_rect(Scene *scene, Rect rect, double corner_radius, Colour colour);
void scene_stroke_rect(Scene *scene, Rect rect, double corner_radius, Colour colour, Pen pen);
void scene_fill_circle(Scene *scene, Vec centre, double radius, Colour colour);
void scene_stroke_circle(Scene *scene, Vec centre, double radius, Colour colour, Pen pen);

/* Shaped text, starting at `at` on its baseline. press/text/text.h is the usual way to draw it. */
void scene_glyphs(Scene *scene, GlyphRun *run, Vec at, double em_size, Colour colour);

/* The picture alone, as large as fits these sides. A file stores it once, however often it is
 * placed. */
Scene *scene_of_bitmap(Bitmap *bitmap, double most_width_mm, double most_height_mm);

/* Draws a finished scene with its top left corner at `at`. */
void scene_place(Scene *scene, Scene *child, Vec at, double scale);

/* A scene that will be placed many times, so that a file may store it once. It must hold nothing
 * but ink, all within its own size. */
Scene *scene_new_stamp(double width_mm, double height_mm);

/* As scene_place, showing only the part that falls within `window`. */
void scene_place_clipped(Scene *scene, Scene *child, Vec at, double scale, Rect window);

/* What a group is. Any field may be NULL. */
typedef struct {
    const char *id;         /* SVG */
    const char *class_name; /* SVG */
    const char *title;      /* SVG's tooltip, and a PDF Figure's alternative text */
    const char *tag;        /* PDF structure: "H1", "P", "Figure", "Table", "TR", "TD", "L"... */
} GroupLabel;

/* Each of these lasts until its scene_end. A transform scales, then turns, then moves. */
void scene_begin_group(Scene *scene, GroupLabel label);
void scene_begin_clip(Scene *scene, Path *path);
void scene_begin_transform(Scene *scene, Vec offset, double scale, double turn_radians);
void scene_end(Scene *scene);

/* A place that links and bookmarks can name, and a link to one or to an http(s) address. Target
 * names are ASCII letters, digits and hyphens. */
void scene_target(Scene *scene, const char *name, Vec at);
void scene_link(Scene *scene, Rect area, const char *target_or_url);

/* CSS for an SVG of this scene, or of any scene that it is placed in, such as
 * ".pane:hover{filter:brightness(1.3)}". Other formats ignore it. */
void scene_add_style(Scene *scene, const char *css);

/* Something to tell the user when the scene is written. A message is told once for each file. */
void scene_warn(Scene *scene, ProblemCode code, const char *message);
