/* The anchors' names, and where they and the rim are on the board. */
#pragma once

#include "engine/drawing/drawing.h"

typedef struct {
    char text[3];
} AnchorName;

/* A to Z, then AA, AB and so on. */
AnchorName anchor_name(VertexId anchor);

/* One or two letters in either case; NO_VERTEX for anything else. */
VertexId anchor_from_name(const char *name);

/* "A, D and G". The caller frees it. */
char *anchor_list_text(const VertexId *anchors, int count);

/* Evenly spaced, A at the top and then clockwise, on the record grid. */
Point anchor_point(VertexId anchor, int anchor_count);

/* Fills in a drawing's anchors and rim. The rim's lines run a hair outside the true circle, so that
 * they never cut a strand that stays inside it. */
void anchors_draw_rim(Drawing *drawing, int anchor_count);
