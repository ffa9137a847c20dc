/* Blank boards to play on, as figures. The caller unrefs each scene. */
#pragma once

#include "engine/game/rules.h"
#include "press/scene/scene.h"

/* As large as fits the box, in black ink only. */
Scene *board_figure(const RuleSet *rules, double width_mm, double height_mm);

/* Writes the places of `count` starting spots in a box: a few in a ring, and more in rows. */
void board_spread_spots(int count, double width_mm, double height_mm, Vec *places);

/* An open board's starting vertices, as numbered discs spread over the scene. `draw_mark` adds what
 * goes round each. */
typedef void StartMark(Scene *scene, Vec centre, double radius_mm);
void board_draw_starts(Scene *scene, const RuleSet *rules, StartMark *draw_mark);
