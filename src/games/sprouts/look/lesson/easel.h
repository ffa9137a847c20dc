/* Adds a line to a Sprouts picture without moving anything, as a player's pen would. This lets a
 * key show its answer on the very picture that the pupil has. */
#pragma once

#include "engine/live/live.h"
#include "games/sprouts/sprouts.h"

/* A picture replayed as a drawn game, and shrunk to leave room all round. NULL when it is too
 * cramped for the game's rules on drawn lines. */
LiveGame *easel_new(const Game *game, const Drawing *drawing);

/* The picture of `after`, whose last move is drawn among the earlier lines of `drawing`. NULL when
 * there is no room that a pencil could use. The caller frees it. */
Drawing *easel_route(const Game *after, const Drawing *drawing);

/* A move's line, from end to end. */
Polyline easel_line(const Drawing *drawing, const Move *move);
