/* Reads a printed track: rows of numbered boxes, which players cross off. */
#pragma once

#include "press/scene/path.h"
#include "scan/inks.h"
#include "scan/warp.h"

enum { TALLY_MOST_NUMBER = 20 };

typedef struct {
    Vec centre; /* on the sheet */
    bool is_crossed;
    double likeness[TALLY_MOST_NUMBER + 1]; /* of its number to each from 2 up; at most 1 */
} SeenBox;

/* An array of SeenBox in reading order, empty when the area shows no track. `area` is on the sheet
 * of `warp`, and the track crosses its middle half. */
GArray *tally_find(const Pixmap *flat, const Warp *warp, Rect area, double mm_per_unit);
