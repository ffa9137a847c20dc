/* The printed lines of ruled and squared paper. */
#pragma once

#include "scan/plane.h"

/* The darkness with those lines taken out, and pen lines left even where they run along one. NULL
 * for plain paper. */
Plane *ruling_remove(const Plane *darkness);
