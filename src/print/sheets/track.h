/* Rows of boxes to cross off during a game: a tally of pieces, or a track of moves. */
#pragma once

#include "press/scene/scene.h"

typedef struct {
    int number;     /* written large */
    char under[16]; /* written small */
    Colour tint;
} TrackBox;

/* The TrackBoxes in even rows, as large as fit the width and height but no wider than `ideal_mm`.
 * NULL when they would have to be narrower than `least_mm`. The caller unrefs the scene. */
Scene *track_figure(const GArray *boxes, double width_mm, double most_height_mm, double ideal_mm,
                    double least_mm);
