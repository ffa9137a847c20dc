/* Tells ink from paper, whatever the light. */
#pragma once

#include "scan/plane.h"

/* The picture as if evenly lit in white, so that bare paper is white. So is anything else that is
 * of one shade over more than `reach` pixels each way, such as a shadow or a plain table. */
Pixmap *inks_flatten(const Pixmap *pixmap, int reach);

/* Of a flattened picture: 0 for paper and 255 for black. */
Plane *inks_darkness(const Pixmap *flat);

/* Ink is darker than `least`, and more than half as dark as the darkest within `reach` pixels. That
 * keeps a line to its true width, and close lines apart, whether they are faint or bold. */
Plane *inks_mask(const Plane *darkness, int least, int reach);

/* How much of each of red, green and blue some ink takes from the light. Add samples to {0}. */
typedef struct {
    double taken[3];
} InkSample;

void inks_sample(InkSample *sample, const Pixmap *flat, Vec at);
void inks_add(InkSample *sample, InkSample more);

/* Its colour, whatever its strength: (0, 0) for any grey, and about 0.3 long for a bright pen. */
Vec inks_hue(InkSample sample);
