/* A line chart of two counts over the moves of a game. */
#pragma once

#include "press/scene/scene.h"

typedef struct {
    const char *name;
    const int *values; /* at the start, and after each move; none is negative */
    Colour colour;
} ChartLine;

/* With a key above it, and `across` naming the moves below. The first line is solid with filled
 * points and the second dashed with hollow ones, in any ink. The caller unrefs the scene. */
Scene *chart_figure(const ChartLine lines[2], int move_count, const char *across, double width_mm,
                    double height_mm);
