/* What to mark on a picture of the board to show why a move was refused. */
#pragma once

#include "base/problem.h"
#include "engine/geometry/polyline.h"
#include "engine/planar/planar.h"

/* Owns everything it points to. {0} marks nothing. */
typedef struct {
    VertexSet vertices; /* the spots or anchors at fault */
    GArray *regions;    /* of FaceId: the choices of an ambiguous move, /1 first; or NULL */
    GArray *lines;      /* of Polyline: a drawn move's stroke or strands; or NULL */
    bool has_point;
    Point point; /* where they offend */
    char *text;  /* the move as written, or NULL */
} Refusal;

void refusal_add_line(Refusal *refusal, const Polyline *line);

/* Marks the offending point and ends the problem's message with it. Returns false. */
bool refusal_point_at(Refusal *refusal, Point point, Problem *problem);
void refusal_clear(Refusal *refusal);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Refusal, refusal_clear)
