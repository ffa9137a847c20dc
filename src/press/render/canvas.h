/* Private to render/: a scene's shapes, drawn with Cairo. */
#pragma once

#include "press/scene/replay.h"

#include <cairo.h>

void canvas_set_transform(cairo_t *cairo, Transform transform);
void canvas_set_colour(cairo_t *cairo, Colour colour);
void canvas_add_path(cairo_t *cairo, const Path *path);

/* Draws a fill or a stroke, or begins a clip, which cairo_restore ends. Those of the path's shapes
 * that lie wholly above or below `window` are left out. */
void canvas_draw_shape(cairo_t *cairo, const Op *op, Transform to_page, Rect window);

/* A surface that shares the bitmap's pixels and keeps it alive. Use it on one thread. */
cairo_surface_t *canvas_surface_of(Bitmap *bitmap);
void canvas_draw_surface(cairo_t *cairo, cairo_surface_t *surface, Transform to_page);
