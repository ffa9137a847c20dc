/* People playing games by link in a real studio on loopback. Each player has an open stream, and a
 * game that ends is replaced. */
#pragma once

#include <glib.h>

typedef struct Crowd Crowd;

/* Starts the games, a third of each kind, with moves as the layout draws them. */
Crowd *crowd_new(int port, int games);
void crowd_free(Crowd *crowd);

/* At this pace, or with 0 flat out. Gives the milliseconds from each move's post until the whole of
 * its event has reached the opponent, as doubles. */
GArray *crowd_play(Crowd *crowd, double moves_a_second, double seconds);

/* Starts more games, and leaves each after one move. Then each pair moves once. */
void crowd_abandon(Crowd *crowd, int games);

int crowd_games_started(const Crowd *crowd);
