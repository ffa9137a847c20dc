/* The parts of a LayoutStyle that suit any game of lines on an open board. */
#pragma once

#include "engine/layout/depths.h"
#include "engine/layout/sketch.h"

/* As LayoutStyle.start. At most four edges may meet at a vertex, and every boundary must have a
 * vertex with fewer. */
Sketch *open_start(const Plan *plan, int variant);

/* As LayoutStyle.shortcut. Loops that only nest, one in another, need no relaxing: they are
 * concentric circles. Nor do a few spots before the first move, which sit in a ring. */
Drawing *rings_draw(const Game *game);

/* Every member of a LayoutStyle but a game's own shortcut and goals. */
#define OPEN_BOARD_STYLE                                                                           \
    .outsides = depths_rank_outsides, .start = open_start, .starts = 4,                            \
    .temper = {.pressure = 4,                                                                      \
               .by_perimeter = 0.65,                                                               \
               .line_push = 5,                                                                     \
               .vertex_push = 3.5,                                                                 \
               .bending = 1.3,                                                                     \
               .corner_bending = 2.3},                                                             \
    .untangling = {.spacing = 0.9,                                                                 \
                   .bending = 0.025,                                                               \
                   .momentum = 0.98,                                                               \
                   .steps = 4000,                                                                  \
                   .settled = 0.006,                                                               \
                   .patience = 0.9,                                                                \
                   .work = 1e8,                                                                    \
                   .slack = 0.15}
