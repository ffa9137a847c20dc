/* What the command line asks of the glass, for the commands that paint it. */
#pragma once

#include "cli/options.h"
#include "print/glass/glass.h"

/* Loads --theme into `theme`, with --colours, and fills in `glass`, which then points to it. The
 * picture is left at its usual size. */
bool art_options(const Options *options, Theme *theme, GlassOptions *glass, Problem *problem);
