#include "engine/layout/style.h"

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
    .goals = GOALS,
    OPEN_BOARD_STYLE,
};
