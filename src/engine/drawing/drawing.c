#include "engine/drawing/drawing.h"

Drawing *drawing_new(int vertex_count, int edge_count) {
    Drawing *drawing = g_new(Drawing, 1);
    *drawing = (Drawing){.vertices = g_new0(Point, vertex_count),
                         .edges = g_new0(Polyline, edge_count),
                         .vertex_count = vertex_count,
                         .edge_count = edge_count};
    return drawing;
}

Drawing *drawing_copy(const Drawing *drawing) {
    Drawing *copy = drawing_new(drawing->vertex_count, drawing->edge_count);
    for (VertexId vertex = 0; vertex < drawing->vertex_count; vertex++) {
        copy->vertices[vertex] = drawing->vertices[vertex];
    }
    for (EdgeId edge = 0; edge < drawing->edge_count; edge++) {
        copy->edges[edge] = polyline_copy(&drawing->edges[edge]);
    }
    copy->turns = g_memdup2(drawing->turns, sizeof(int) * (size_t)drawing->turn_count);
    copy->turn_count = drawing->turn_count;
    return copy;
}

void drawing_free(Drawing *drawing) {
    if (drawing) {
        drawing_truncate(drawing, 0, 0);
        g_free(drawing->vertices);
        g_free(drawing->edges);
        g_free(drawing->turns);
        g_free(drawing);
    }
}

void drawing_set_turn(Drawing *drawing, VertexId vertex, int degrees) {
    drawing->turns = g_renew(int, drawing->turns, MAX(drawing->turn_count, vertex + 1));
    while (drawing->turn_count <= vertex) {
        drawing->turns[drawing->turn_count++] = 0;
    }
    drawing->turns[vertex] = degrees;
}

void drawing_add_vertex(Drawing *drawing, Point point) {
    drawing->vertices = g_renew(Point, drawing->vertices, drawing->vertex_count + 1);
    drawing->vertices[drawing->vertex_count++] = point;
}

void drawing_add_edge(Drawing *drawing, Polyline *line) {
    drawing->edges = g_renew(Polyline, drawing->edges, drawing->edge_count + 1);
    drawing->edges[drawing->edge_count++] = *line;
    *line = (Polyline){0};
}

void drawing_truncate(Drawing *drawing, int vertex_count, int edge_count) {
    while (drawing->edge_count > edge_count) {
        polyline_clear(&drawing->edges[--drawing->edge_count]);
    }
    drawing->vertex_count = vertex_count;
}

Polyline drawing_boundary(const Drawing *drawing, const PlanarMap *map, Corner boundary) {
    Polyline ring = {0};
    polyline_add(&ring, drawing->vertices[boundary.vertex]);
    if (boundary.dart == NO_DART) {
        return ring;
    }
    DartId dart = boundary.dart;
    do {
        for (int i = 1; i < drawing->edges[dart_edge(dart)].count; i++) {
            polyline_add(&ring, drawing_dart_point(drawing, dart, i));
        }
        dart = planar_next(map, dart);
    } while (dart != boundary.dart);
    return ring;
}
