/* Sprouts in blue ballpoint, by a loose hand. Places are in millimetres. */
#pragma once

#include "engine/game/game.h"
#include "press/scene/scene.h"

typedef enum {
    SPOTS_DOTS,
    SPOTS_RINGS,
    SPOTS_TICKS,
    SPOTS_SMALL_DOTS,
    SPOTS_WIDE_RINGS,
    SPOT_MARK_COUNT
} SpotMark;

void sprouts_write_line(Scene *page, Vec from, Vec to);

/* A tick goes across the way `along`. */
void sprouts_write_spot(Scene *page, Vec at, Vec along, SpotMark mark);

/* The game on squared A4 paper, without one of its edges unless `left_out` is -1. Among dots, every
 * third line stops 2 mm short. */
Scene *sprouts_sheet(const Game *game, SpotMark mark, EdgeId left_out);
