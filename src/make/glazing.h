/* What a request asks of the glass, for the recipes that paint it. */
#pragma once

#include "make/request.h"
#include "print/glass/glass.h"

/* Reads the theme into `theme`, with its colours, and fills in `glass`, which then points to it.
 * The picture is left at its usual size. */
bool glazing_choose(const Request *request, Theme *theme, GlassOptions *glass, Problem *problem);
