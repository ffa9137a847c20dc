/* From spots and lines to a game, by taking away spots that have two lines, last first. */
#pragma once

#include "games/sprouts/look/scan/doodle.h"

/* From pixels to the record's units: upright, if printed spots say which way is up, and filling the
 * board. */
typedef struct {
    Vec origin; /* the pixel at (0, 0) */
    Vec across; /* the pixels in one unit to the right */
} DoodleFrame;

DoodleFrame doodle_frame(const Doodle *doodle);
Vec doodle_frame_units(DoodleFrame frame, Vec pixel);
Vec doodle_frame_pixel(DoodleFrame frame, Vec units);

/* A record with no order, which the engine has refereed. Its starting spots are the printed ones if
 * they can be, and are otherwise unknown. NULL when no game gives this drawing, with the pixel at
 * fault in `where` if there is one. */
Record *peel_record(const Doodle *doodle, const RuleSet *rules, Vec *where);
