/* A grid over the window that knows which pane each place is in, how far it is from the lead, and
 * how much light comes through there. The glass is painted from its contours. */
#pragma once

#include "print/glass/came.h"

#define FINEST_CELL_UNITS 0.18

typedef struct {
    FaceId face;     /* NO_FACE outside the glass */
    float clearance; /* to the middle of the nearest came */
    float depth;     /* the same, without the ridge down the middle of the pane */
    float tone;      /* from 0, the darkest, to 1 */
} FieldCell;

/* What the grid has seen of one pane. */
typedef struct {
    int top, bottom, left, right; /* its cells' rows and columns, inclusive */
    int cell_count;
    Vec axis;         /* the way it is longest */
    Vec heart;        /* the place farthest from the lead */
    double clearance; /* there */
} Patch;

typedef struct {
    int side; /* cells each way; the outermost are all outside the glass */
    double cell_units;
    FieldCell *cells;
    Patch *patches; /* by face, and then by piece of the border */
    int patch_count;
} GlassField;

typedef struct {
    const GArray *cames;
    int face_count;
    FaceId unglazed;       /* a face to treat as outside the glass, or NO_FACE */
    const GArray *pieces;  /* of BorderPiece, which count on from the last face */
    double reach_units;    /* from the middle of the window to the edge of its glass */
    double coarsest_units; /* that a cell may be */
    bool rounds_depth;     /* without it, depth is clearance */
} FieldPlan;

/* Tones start at 0. */
GlassField *field_new(const FieldPlan *plan);
void field_free(GlassField *field);

static inline FieldCell *field_cell(const GlassField *field, int row, int column) {
    return &field->cells[row * field->side + column];
}

static inline Vec field_place(const GlassField *field, double row, double column) {
    double middle = (field->side - 1) / 2.0;
    return (Vec){(column - middle) * field->cell_units, (row - middle) * field->cell_units};
}

/* The cell nearest a place. It always has neighbours on all sides. */
const FieldCell *field_at(const GlassField *field, Vec at);
