/* Blank boards to play on, as figures. The caller unrefs each scene. */
#pragma once

#include "engine/game/rules.h"
#include "press/scene/scene.h"

/* Lacuna: the lettered circle, as large as fits and centred. Sprouts: numbered spots with a pip for
 * each life, spread over the whole box. Black ink only. */
Scene *board_figure(const RuleSet *rules, double width_mm, double height_mm);

/* Writes the places of `count` starting spots in a box: a few in a ring, and more in rows. */
void board_spread_spots(int count, double width_mm, double height_mm, Vec *places);
