/* Private to render/: a gradient's changing alpha, for a press PDF.
 *
 * PDF's gradients have no alpha, and the usual stand-in is a mask painted in DeviceGray. A CMYK
 * mask is no cure, as readers disagree on how dark black ink is. So the mask is made of alpha
 * itself: many faint layers, each covering the places that are at least so opaque. */
#pragma once

#include "press/scene/paint.h"

#include <hpdf.h>

/* Adds a graphics state that gives what is painted within `bounds` the gradient's alpha, and
 * returns its object's number. */
unsigned press_add_fade(HPDF_Doc document, const Paint *gradient, Rect bounds);
