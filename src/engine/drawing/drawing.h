/* Coordinates for a planar map: a point for each vertex and a line for each edge.
 *
 * Numbers never change as a game goes on, so the drawing of a game's last position also serves
 * every earlier one: pass the earlier map, and the later lines are simply not used. */
#pragma once

#include "base/problem.h"
#include "engine/geometry/polyline.h"
#include "engine/planar/planar.h"

/* Owns its arrays. An edge's line runs from the origin of edge_dart(edge) to its target, and
 * includes both. */
typedef struct {
    Point *vertices;
    Polyline *edges;
    int vertex_count, edge_count;
    int *turns; /* of the first `turn_count` vertices; see drawing_turn */
    int turn_count;
} Drawing;

/* Every vertex starts at (0, 0) and every line empty. */
Drawing *drawing_new(int vertex_count, int edge_count);
Drawing *drawing_copy(const Drawing *drawing);
void drawing_free(Drawing *drawing);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Drawing, drawing_free)

/* For following a game move by move. Adding an edge takes its points and leaves `line` empty. */
void drawing_add_vertex(Drawing *drawing, Point point);
void drawing_add_edge(Drawing *drawing, Polyline *line);
void drawing_truncate(Drawing *drawing, int vertex_count, int edge_count);

/* How far a starting vertex that has a way up is turned, in degrees clockwise; 0 unless set. */
static inline int drawing_turn(const Drawing *drawing, VertexId vertex) {
    return vertex < drawing->turn_count ? drawing->turns[vertex] : 0;
}

void drawing_set_turn(Drawing *drawing, VertexId vertex, int degrees);

/* The points of a dart's line, counted from its origin. */
static inline Point drawing_dart_point(const Drawing *drawing, DartId dart, int index) {
    const Polyline *line = &drawing->edges[dart_edge(dart)];
    return line->points[dart_is_forward(dart) ? index : line->count - 1 - index];
}

/* The way a dart's line sets out. */
static inline Point drawing_dart_direction(const Drawing *drawing, DartId dart) {
    return point_minus(drawing_dart_point(drawing, dart, 1), drawing_dart_point(drawing, dart, 0));
}

/* The closed walk round a boundary, face on the left, ending where it began. One point for a lone
 * vertex. Filling all of a face's boundaries with the non-zero rule paints that face. */
Polyline drawing_boundary(const Drawing *drawing, const PlanarMap *map, Corner boundary);

/* The face that surrounds the rest. */
FaceId drawing_outside(const Drawing *drawing, const PlanarMap *map);

/* Decides exactly whether this is a true picture of the map: lines meet only at shared ends, leave
 * each vertex in the map's order, and every piece lies in its own face. */
bool drawing_verify(const Drawing *drawing, const PlanarMap *map, Problem *problem);
