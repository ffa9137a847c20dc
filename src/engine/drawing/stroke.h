/* One freehand line between two spots, with a new spot on it, and the exact test of whether it
 * meets another. */
#pragma once

#include "engine/drawing/drawing.h"
#include "engine/drawing/refusal.h"
#include "engine/geometry/line_index.h"
#include "engine/geometry/predicates.h"

/* As given, on the record grid. */
typedef struct {
    GArray *points; /* of Point; at least two */
    bool has_spot;
    Point spot;
} DrawnStroke;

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

/* The drawn line with each end moved on to the nearest spot within reach. Writes those two spots,
 * or NO_VERTEX, at STRETCH_START and STRETCH_END. The caller clears the line. */
Polyline stroke_snap(const DrawnStroke *drawn, const Drawing *drawing, Coord reach,
                     VertexId spots[STRETCH_COUNT]);

/* Takes the points of `line`, which has at least one segment. The new spot goes where it was drawn,
 * or else half-way along. */
Stroke *stroke_new(Polyline *line, const DrawnStroke *drawn, const VertexId spots[STRETCH_COUNT],
                   Coord wobble_radius);
void stroke_free(Stroke *stroke);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Stroke, stroke_free)

/* Refuses the first contact, with the Strokes of the earlier moves or with itself, that is not
 * excused as wobble at a shared spot. */
bool stroke_check_crossings(const Stroke *stroke, const GPtrArray *older, Refusal *refusal,
                            Problem *problem);

/* From the start to the new spot, and from there to the end. */
void stroke_halves(const Stroke *stroke, Polyline halves[2]);

/* Refuses a line that leaves the board, or comes within `margin` of its edge. */
bool stroke_check_on_board(const Polyline *line, Coord margin, Refusal *refusal, Problem *problem);

typedef struct {
    const char *noun, *nouns;
    const Point *points;
    int count;
    Coord clearance, margin; /* from each other, and from the board's edge */
} StrokeStarts;

/* The starting vertices are on the board and keep clear of each other. */
bool stroke_check_starts(const StrokeStarts *starts, int *at_fault, Problem *problem);
