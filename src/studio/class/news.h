/* A room's event streams. Each key has a topic of its own. A pupil's events are their whole report.
 * The teacher's are only the report's `edition` and `plies`, so a move costs a hundred bytes or so,
 * and the wall asks for just what has changed. */
#pragma once

#include "studio/class/rooms.h"
#include "studio/shelf.h"

/* GET api/rooms/ID, and its events. */
void rooms_show(Exchange *exchange);
void rooms_follow(Exchange *exchange);

/* The streams of those who are no longer in the room are closed. */
void news_of_change(OpenRoom *open, const Classroom *before);
void news_of_deletion(OpenRoom *open);

/* After a durable change to any game. */
void news_of_game(const OpenGame *game);
