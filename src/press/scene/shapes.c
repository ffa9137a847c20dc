/* The scene's shorthands for plain shapes. */
#include "press/scene/scene.h"

void scene_line(Scene *scene, Vec from, Vec to, Colour colour, Pen pen) {
    g_autoptr(Path) path = path_new();
    path_move(path, from);
    path_line(path, to);
    scene_stroke(scene, path, paint_solid(colour), pen);
}

void scene_fill_rect(Scene *scene, Rect rect, double corner_radius, Colour colour) {
    g_autoptr(Path) path = path_new();
    path_rect(path, rect, corner_radius);
    scene_fill(scene, path, paint_solid(colour));
}

void scene_stroke_rect(Scene *scene, Rect rect, double corner_radius, Colour colour, Pen pen) {
    g_autoptr(Path) path = path_new();
    path_rect(path, rect, corner_radius);
    scene_stroke(scene, path, paint_solid(colour), pen);
}

void scene_fill_circle(Scene *scene, Vec centre, double radius, Colour colour) {
    g_autoptr(Path) path = path_new();
    path_circle(path, centre, radius);
    scene_fill(scene, path, paint_solid(colour));
}

void scene_stroke_circle(Scene *scene, Vec centre, double radius, Colour colour, Pen pen) {
    g_autoptr(Path) path = path_new();
    path_circle(path, centre, radius);
    scene_stroke(scene, path, paint_solid(colour), pen);
}

void scene_place_clipped(Scene *scene, Scene *child, Vec at, double scale, Rect window) {
    g_autoptr(Path) edge = path_new();
    path_rect(edge, window, 0);
    scene_begin_clip(scene, edge);
    scene_place(scene, child, at, scale);
    scene_end(scene);
}
