#include "engine/layout/style.h"

#include "engine/layout/depths.h"
#include "engine/layout/open_board.h"

static const RoomGoal GOALS[] = {
    {4, 22, {6, 3, 9, 4, 70, 25}},
    {6, 34, {4.5, 3, 7.5, 3.2, 70, 30}},
    {10, 58, {3.2, 2.7, 5, 2.3, 65, 35}},
    {20, 118, {2.2, 2.2, 3.5, 1.4, 60, 50}},
    {0},
};

const LayoutStyle SPROUTS_LAYOUT = {
    .shortcut = rings_draw,
    .outsides = depths_rank_outsides,
    .start = open_start,
    .starts = 4,
    .goals = GOALS,
    .temper = {.pressure = 4,
               .by_perimeter = 0.65,
               .line_push = 5,
               .vertex_push = 3.5,
               .bending = 1.3,
               .corner_bending = 2.3},
    .untangling = {.spacing = 0.9,
                   .bending = 0.025,
                   .momentum = 0.98,
                   .steps = 4000,
                   .settled = 0.006,
                   .patience = 0.9,
                   .work = 1e8,
                   .slack = 0.15},
};
