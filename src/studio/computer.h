/* Takes the computer's turns. It never holds a game while it thinks, so the player may undo or
 * resign meanwhile, and it keeps trying until a turn that is owed has been saved. */
#pragma once

#include "studio/shelf.h"

/* The turns being thought about. Destroy the table after the workers have stopped. */
GHashTable *computer_new(void);

/* Starts or stops thinking, as the game now needs. The game must not be held. */
void computer_consider(OpenGame *game);

/* Takes up the turns that were owed when the studio last stopped. */
void computer_resume(Studio *studio);
