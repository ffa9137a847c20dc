/* Adds a line to a Sprouts picture without moving anything, as a player's pen would. This lets a
 * key show its answer on the very picture that the pupil has. */
#pragma once

#include "engine/live/live.h"
#include "games/sprouts/drawn.h"
#include "print/lesson/terrain.h"

/* A picture, replayed as a drawn game so that one more line can be tried. Undo it afterwards. */
typedef struct {
    LiveGame *live;   /* its drawing is shrunk, to leave room all round */
    Drawing *drawing; /* at the caller's size */
    Terrain terrain;
} Easel;

/* NULL when the picture is too cramped for the game's rules on drawn lines. */
Easel *easel_new(const Game *game, const Drawing *drawing);
void easel_free(Easel *easel);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Easel, easel_free)

/* Hears a line that might do, and returns true to end the search. */
typedef bool (*LineJudge)(const DrawnStroke *line, void *context);

/* Offers lines between two corners, of live spots or dead, the roomiest and shortest first. They
 * cross nothing, or the one edge `across` when that is not negative. False when none was taken. */
bool easel_route(const Easel *easel, Corner from, Corner to, EdgeId across, LineJudge judge,
                 void *context);
