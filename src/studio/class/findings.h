/* What a class's finished games add up to. web/class/types.js gives the shapes. */
#pragma once

#include "studio/class/rooms.h"

/* For each kind of board played on, the latest first: who won as first or second, and a tally of
 * each of its game's class counts. Only games played to their last move are counted. */
json_t *findings_of(OpenRoom *open);

/* Everyone who has played, as the standings recipe ranks them. */
json_t *findings_standings(OpenRoom *open);
