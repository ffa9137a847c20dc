/* A region as scoring sees it, for the searches that try moves without drawing them. */
#pragma once

#include "games/lacuna/lacuna.h"

/* Its anchors in order round it, and who owns each side between them. A side is an arc of the rim,
 * which is NOBODY's, or two strands that meet at a node. */
typedef struct {
    int count;
    VertexId anchors[MAX_ANCHORS];
    uint8_t sides[MAX_ANCHORS]; /* of Player; sides[i] follows anchors[i] */
} Outline;

/* One for each face; the outside's is empty. The caller frees them. */
Outline *outlines_of(const Game *game);

/* 1 for the player's Lacuna, -1 for the opponent's and 0 for nobody's. */
int outline_worth(const Outline *outline, Player player);

/* The sides of the piece that the player cuts off with strands to two places round the outline. */
void outline_part(const Outline *outline, int from, int to, Player player, Outline *part);

/* For each of these rising token values that fits, raises its gain to the most that one move here
 * could add to the player's lead. That is at least 1, and at most the value. */
void outline_raise_gains(const Outline *outline, Player player, const int *values, int value_count,
                         int *gains);

/* A move's cuts are the places round an outline that its strands go to. This is how many choices
 * there are, and the step from one to the next in dictionary order, which is false after the last.
 */
double cuts_count(int value, int anchors);
bool cuts_next(int *cuts, int value, int anchors);
