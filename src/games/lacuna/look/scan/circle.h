/* Finds our printed boards in a photo, by their circle, its anchors and their letters. */
#pragma once

#include "games/lacuna/look/rim.h"
#include "scan/plane.h"
#include "scan/warp.h"

typedef struct {
    Warp warp;          /* from the record's units */
    Rim rim;            /* as it was printed */
    double mm_per_unit; /* judged by the letters, which are larger in proportion on small boards */
    bool is_sure;       /* of which anchor is A */
} SeenCircle;

/* An array of SeenCircle, in reading order. `unread` is set to how many more circles are of their
 * size, but have anchors or letters that cannot be made out. */
GArray *circles_find(const Plane *darkness, int *unread);
