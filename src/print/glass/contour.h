/* Turns a pane's tones into nested outlines. Filled one over another, they shade the pane
 * with flat colour alone: no clip, gradient or image, so every format draws it alike, and fast. */
#pragma once

#include "print/glass/field.h"
#include "print/glass/theme.h"

typedef struct {
    int ground; /* the step that the whole pane is filled with first */
    /* By step: the part of the pane that is at least that high, or NULL. None leaves the pane. */
    Path *outlines[THEME_MAX_STEPS + 1];
} Contours;

/* Steps should climb from the lead inwards, so they run down the tones when edges are pale. */
typedef struct {
    int steps;
    bool descending;
} Stair;

/* The tone in the middle of a step, from 0 to steps - 1. */
double stair_tone(Stair stair, int step);

Contours contours_trace(const GlassField *field, FaceId face, Stair stair);
void contours_clear(Contours *contours);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Contours, contours_clear)
