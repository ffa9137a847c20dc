/* Outlines for the display list. x runs right and y down; angles are radians clockwise from +x. */
#pragma once

#include "engine/geometry/vec.h"

#include <glib.h>
#include <stdbool.h>

typedef struct {
    double x, y, width, height;
} Rect;

/* Shared by reference count, so one outline can be filled, stroked and clipped to many times and
 * stored once. Do not change a path after a scene has it. */
typedef struct Path Path;

Path *path_new(void);
Path *path_ref(Path *path);
void path_unref(Path *path);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Path, path_unref)

void path_move(Path *path, Vec to);
void path_line(Path *path, Vec to);
void path_curve(Path *path, Vec first_handle, Vec second_handle, Vec to);

/* Carries on from the current point, if there is one. Runs anticlockwise when `to` < `from`. */
void path_arc(Path *path, Vec centre, double radius, double from, double to);
void path_close(Path *path);

/* Each adds a whole closed shape. */
void path_circle(Path *path, Vec centre, double radius);
void path_rect(Path *path, Rect rect, double corner_radius);

/* A box that holds the whole path. */
Rect path_bounds(const Path *path);

/* Adds a copy of another path's steps. */
void path_append(Path *path, const Path *more);

typedef enum { STEP_MOVE, STEP_LINE, STEP_CURVE, STEP_CLOSE } StepKind;

typedef struct {
    StepKind kind;
    Vec to;         /* for a close, where the shape began */
    Vec handles[2]; /* a curve's */
} PathStep;

/* Every shape begins with a move. Steps that were not finite have been left out. */
const PathStep *path_steps(const Path *path, int *count);

/* Whether the path is one upright rectangle with square corners, and so fills its bounds. */
bool path_is_rect(const Path *path);
