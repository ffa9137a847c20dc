/* Private to render/: the spelling of SVG's text and attributes. An attribute starts with a space.
 */
#pragma once

#include "press/scene/paint.h"
#include "press/scene/transform.h"

/* Escaped for an element's content or a quoted attribute, less anything that XML forbids. */
void svg_append_text(GString *svg, const char *text);

/* Does nothing when `text` is NULL. */
void svg_text_attribute(GString *svg, const char *name, const char *text);
void svg_number_attribute(GString *svg, const char *name, double value, int decimals);
void svg_colour_attributes(GString *svg, const char *name, const char *opacity_name, Colour colour);
void svg_transform_attribute(GString *svg, Transform transform);
void svg_pen_attributes(GString *svg, Pen pen, int decimals);

/* The `d` attribute, with every length multiplied by `scale`. */
void svg_path_attribute(GString *svg, const Path *path, double scale, int decimals);

/* A radialGradient element, from just after its id to its end. */
void svg_append_gradient(GString *svg, const Paint *paint, int decimals);
