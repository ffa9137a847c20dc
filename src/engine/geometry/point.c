#include "engine/geometry/point.h"

#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>

UnitsText coord_text(Coord coord) {
    const int64_t steps = (llabs(coord) + COORDS_PER_GRID_STEP / 2) / COORDS_PER_GRID_STEP;
    UnitsText units;
    int length = snprintf(units.text, sizeof units.text, "%s%" PRId64 ".%03d",
                          coord < 0 && steps > 0 ? "-" : "", steps / 1000, (int)(steps % 1000));
    while (units.text[length - 1] == '0') {
        length--;
    }
    units.text[units.text[length - 1] == '.' ? length - 1 : length] = '\0';
    return units;
}
