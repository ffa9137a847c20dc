/* One try at reading a board, with one bag and one idea of how faint ink can be. */
#pragma once

#include "games/lacuna/look/scan/bag.h"
#include "games/lacuna/look/scan/face.h"
#include "scan/sighting.h"

/* Borrows what it points to. */
typedef struct {
    const Photo *photo;
    const ScanOptions *options;
    const BoardFace *face;
    RuleSet rules;
    SeenTally tally;
} BoardReading;

typedef enum {
    STANDING_OPEN, /* illegal or unfinished */
    STANDING_FINISHED,
    STANDING_CONFIRMED, /* by the turns too, and by the tally if there is one */
} SheetStanding;

/* Owns its sighting. */
typedef struct {
    Sighting *sighting;
    SheetStanding standing;
} BoardAttempt;

/* `faintest` is as for face_marks_new. */
BoardAttempt board_attempt(const BoardReading *reading, double faintest);
