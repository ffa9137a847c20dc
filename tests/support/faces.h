/* Finding a place in a drawing. */
#pragma once

#include "engine/drawing/drawing.h"

/* The face that holds a point which is on no line. */
FaceId drawing_face_at(const Drawing *drawing, const PlanarMap *map, Point point);
