/* Rows of boxes to cross off during a game: Lacuna's token tally, and Sprouts' move track. */
#pragma once

#include "engine/game/rules.h"
#include "press/scene/scene.h"

typedef struct {
    int number;     /* written large */
    char under[16]; /* written small */
    Colour tint;
} TrackBox;

/* Each returns an array of TrackBox, which the caller unrefs. With no bag the tally is empty. */
GArray *track_of_tokens(const TokenBag *bag, bool mono);
GArray *track_of_moves(const RuleSet *rules, bool mono);

/* The boxes in even rows, as large as fit the width and height but no wider than `ideal_mm`.
 * NULL when they would have to be narrower than `least_mm`. The caller unrefs the scene. */
Scene *track_figure(const GArray *boxes, double width_mm, double most_height_mm, double ideal_mm,
                    double least_mm);
