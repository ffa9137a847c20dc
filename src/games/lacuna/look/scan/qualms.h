/* Puts into words what is doubtful about the reading of a board. */
#pragma once

#include "games/lacuna/look/scan/bag.h"
#include "games/lacuna/look/scan/owners.h"
#include "scan/sighting.h"

void qualms_of_emptiness(Sighting *sighting);

/* What breaks the rules, and so leaves no record. */
void qualms_of_flaws(Sighting *sighting, const Weave *weave);

/* The same places, when a stricter weave has found a way round them. */
void qualms_of_overruled(Sighting *sighting, const Weave *flawed);
void qualms_of_owners(Sighting *sighting, const SeenGame *game, const BoardFace *face,
                      OwnersVerdict verdict);

/* Tokens that are crossed off with no node, and a game that seems to stop for no reason. */
void qualms_of_tally(Sighting *sighting, const Game *game, const SeenTally *tally);

/* A circle that is cut off or too small. That explains the other doubts, so it goes before them. */
void qualms_of_view(Sighting *sighting, const BoardFace *face, const Photo *photo);

/* Ink that is left over or lacking. `close_calls` is from weave_unravel. */
void qualms_of_ink(Sighting *sighting, const Weave *weave, const GArray *close_calls);

/* Any other. `before` and `after` go either side of the place's name. */
void qualm_at(Sighting *sighting, const BoardFace *face, Vec at, const char *before,
              const char *after);
