/* Glass that shows no game, for certificates. In black ink it is left clear, to be coloured in. */
#pragma once

#include "press/scene/scene.h"

#include <stdint.h>

/* A rose window round a letter or two. The seed chooses its colours and its tracery. */
void rose_draw(Scene *scene, Vec centre, double radius_mm, const char *initials, uint64_t seed,
               bool mono);

/* A band of leaded panes just inside `frame`, in the colours of that seed's rose. */
void rose_border(Scene *scene, Rect frame, double width_mm, uint64_t seed, bool mono);

/* A rosette with ribbons: gold, silver or bronze for places 1 to 3. */
void rose_medal(Scene *scene, Vec centre, double radius_mm, int place, bool mono);
