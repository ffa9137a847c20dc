/* The Lacuna circle with its lettered anchors, as blank boards and positions both show it. */
#pragma once

#include "engine/planar/planar.h"
#include "press/scene/scene.h"
#include "print/figure/vec.h"

/* The sizes that suit a number of anchors on a square figure. */
typedef struct {
    int anchors;
    double margin_mm; /* from the figure's edge to the circle */
    double dot_mm;    /* an anchor's radius */
    double pen_mm;
    double letter_pt;  /* 0 for no letters */
    double gap_mm;     /* from the circle to the letters */
    bool radial;       /* crowded letters run outwards like spokes */
    int letter_step;   /* 1, unless there is no room to letter every anchor */
    double stagger_mm; /* how much further out every other name is, where they are crowded */
} Rim;

/* `ringed` leaves room for a ring round any anchor. */
Rim rim_plan(int anchors, double size_mm, bool letters, bool ringed);

/* The circle, dots and letters. `boxes`, which may be NULL, gains a Rect for each upright letter.
 */
void rim_draw(Scene *scene, const Rim *rim, Vec centre, double radius_mm, GArray *boxes);
