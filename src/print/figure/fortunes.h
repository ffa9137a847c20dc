/* A graph of an analysis: each side's share of the chances, and under that, in a game of chance,
 * what each turn's tokens and each move were worth. */
#pragma once

#include "engine/play/analysis.h"
#include "press/scene/scene.h"

/* `names` is by Player. The caller unrefs the scene. */
Scene *fortunes_figure(const Analysis *analysis, char *const *names, double width_mm, bool mono);
