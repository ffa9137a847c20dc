/* A picture of what was read, for checking by eye. */
#pragma once

#include "press/scene/scene.h"
#include "scan/sighting.h"

/* The board as the photo shows it, but upright, with the lines and dots that were found drawn over
 * it. Each doubt is ringed, numbered and explained below. The caller unrefs it. */
Scene *proof_figure(const Sighting *sighting, const Photo *photo, const char *title);
