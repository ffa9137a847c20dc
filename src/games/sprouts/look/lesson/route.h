/* Adds a line to a Sprouts picture without moving anything, as a player's pen would. This lets a
 * key show its answer on the very picture that the pupil has. */
#pragma once

#include "games/sprouts/drawn.h"

/* A picture, replayed by the referee of drawn games so that it can judge one more line. */
typedef struct Easel Easel;

/* NULL when the picture is too cramped for the game's rules on drawn lines. */
Easel *easel_new(const Game *game, const Drawing *drawing);
void easel_free(Easel *easel);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Easel, easel_free)

/* The picture as the referee has it, shrunk to leave room all round. The caller frees it. */
Drawing *easel_drawing(const Easel *easel);

/* Hears a line that might do, and returns true to end the search. */
typedef bool (*LineJudge)(const DrawnStroke *line, void *context);

/* Offers lines between two corners, of live spots or dead, the roomiest and shortest first. They
 * cross nothing, or the one edge `across` when that is not negative. False when none was taken. */
bool easel_route(const Easel *easel, Corner from, Corner to, EdgeId across, LineJudge judge,
                 void *context);

/* What the referee makes of a line: PROBLEM_NONE when it is legal. Then `after` and `drawing`, if
 * they are not NULL, are given a new game and picture with the move made. The easel is unchanged.
 */
ProblemCode easel_try(Easel *easel, const DrawnStroke *line, Refusal *refusal, Game **after,
                      Drawing **drawing);
