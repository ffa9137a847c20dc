/* One freehand Sprouts line, and the exact test of whether it meets another. */
#pragma once

#include "engine/geometry/line_index.h"
#include "engine/geometry/predicates.h"
#include "engine/planar/planar.h"

/* The segments of a stroke from a spot on it until it first leaves that spot's disc. */
typedef struct {
    VertexId spot;
    Disc disc;
    int first, last;
} Stretch;

typedef enum { STRETCH_START, STRETCH_END, STRETCH_MIDDLE, STRETCH_COUNT } StretchKind;

/* Owns its line, which is exactly as drawn. The new spot is kept apart, because it is rounded to
 * the grid and so may lie a hair off the line. */
typedef struct {
    Polyline line;
    LineIndex *index;
    LinePlace spot;
    Stretch stretches[STRETCH_COUNT];
} Stroke;

/* Takes the points of `line`, which has at least one segment. `spots` are those of its stretches.
 */
Stroke *stroke_new(Polyline *line, LinePlace spot, const VertexId spots[STRETCH_COUNT],
                   Coord wobble_radius);
void stroke_free(Stroke *stroke);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Stroke, stroke_free)

/* Each finds the first contact that is not excused as wobble at a shared spot. */
bool stroke_meets(const Stroke *stroke, const Stroke *older, Point *where);
bool stroke_meets_itself(const Stroke *stroke, Point *where);

/* From the start to the new spot, and from there to the end. */
void stroke_halves(const Stroke *stroke, Polyline halves[2]);
