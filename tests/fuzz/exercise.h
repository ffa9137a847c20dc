/* What the fuzz targets do with whatever their parser accepts. Each aborts on a broken promise. */
#pragma once

#include "engine/record/reader.h"
#include "press/scene/pages.h"

#include <stdint.h>

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t size);

/* Replays every game, writes each out and reads it back, and draws some to a null canvas. */
void exercise_records(const void *bytes, size_t size, const RuleChoice *defaults);

/* The null canvas: it walks the display list and checks that every bound is a number. */
void exercise_scene(const Scene *scene);
void exercise_pages(const Pages *pages);

/* A refusal has a message that is safe to show. */
void exercise_problem(const Problem *problem);
