/* The glass painter's marks. A wash of paint is laid over a piece, shapes are wiped out of it so
 * that the light comes through, and a few dark lines are traced on them. */
#pragma once

#include "base/random.h"
#include "print/figure/vec.h"

typedef struct {
    Path *wiped;  /* clockwise shapes, which make holes in an anticlockwise outline */
    Path *traced; /* slivers, to be filled */
    Random random;
} Brush;

Brush brush_new(Random random);
void brush_clear(Brush *brush);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Brush, brush_clear)

/* A leaf of an odd number of lobes, from the end of its stalk to its tip. */
void brush_leaf(Brush *brush, Vec stalk, Vec tip, int lobes);

/* `tip` is the end of one petal. */
void brush_flower(Brush *brush, Vec centre, Vec tip, int petals);

/* A spot that is not quite round. */
void brush_pearl(Brush *brush, Vec at, double radius);

/* A traced line that thins to nothing at `to`. */
void brush_line(Brush *brush, Vec from, Vec to, double width);
