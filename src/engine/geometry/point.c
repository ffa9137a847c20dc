#include "engine/geometry/point.h"

#include <glib.h>

UnitsText coord_text(Coord coord) {
    const long long steps = llround((double)coord / COORDS_PER_GRID_STEP);
    UnitsText units;
    g_ascii_formatd(units.text, sizeof units.text, "%.15g", (double)steps / 1000);
    return units;
}
