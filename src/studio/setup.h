/* The settings of a new game, from a request to the head of a drawn record. */
#pragma once

#include "studio/kept_game.h"

/* Fills in all of a new game but its secrets. The script is yet to be replayed. */
bool setup_read(json_t *body, KeptGame *kept, Problem *problem);

/* The same settings and series as an earlier game, with names swapped. The side is left unset. */
void setup_rematch(const KeptGame *earlier, const Record *record, KeptGame *kept);

/* Names one side, in the script's head. */
void setup_name(Script *script, Player player, const char *name);
