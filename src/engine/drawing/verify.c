#include "engine/drawing/drawing.h"

#include "engine/drawing/nesting.h"
#include "engine/geometry/line_index.h"
#include "engine/geometry/predicates.h"

static bool line_is_sound(const Drawing *drawing, const PlanarMap *map, EdgeId edge) {
    const Polyline *line = &drawing->edges[edge];
    for (int i = 0; i + 1 < line->count; i++) {
        if (point_equal(line->points[i], line->points[i + 1])) {
            return false;
        }
    }
    return line->count >= 2 &&
           point_equal(line->points[0], drawing->vertices[planar_origin(map, edge_dart(edge))]) &&
           point_equal(polyline_last(line), drawing->vertices[planar_target(map, edge_dart(edge))]);
}

static bool check_ends(const Drawing *drawing, const PlanarMap *map, Problem *problem) {
    if (drawing->vertex_count < map->vertex_count || drawing->edge_count < map->edge_count) {
        return problem_set(problem, PROBLEM_OFF_SPOT, "part of the map is not drawn");
    }
    for (EdgeId edge = 0; edge < map->edge_count; edge++) {
        if (!line_is_sound(drawing, map, edge)) {
            return problem_set(problem, PROBLEM_OFF_SPOT, "edge %d does not run between its ends",
                               edge + 1);
        }
    }
    for (VertexId vertex = 0; vertex < map->vertex_count; vertex++) {
        for (VertexId other = 0; other < vertex; other++) {
            if (point_equal(drawing->vertices[vertex], drawing->vertices[other])) {
                return problem_set(problem, PROBLEM_TOO_CLOSE, "vertices %d and %d coincide",
                                   other + 1, vertex + 1);
            }
        }
    }
    return true;
}

static bool check_edge(const Drawing *drawing, const PlanarMap *map, const GPtrArray *indexes,
                       EdgeId edge, Problem *problem) {
    const LineIndex *own = indexes->pdata[edge];
    if (line_index_find_self_contact(own, NULL, NULL, NULL)) {
        return problem_set(problem, PROBLEM_SELF_CROSSING, "edge %d meets itself", edge + 1);
    }
    for (EdgeId other = 0; other < edge; other++) {
        if (line_index_find_contact(own, indexes->pdata[other], contact_is_shared_end, NULL,
                                    NULL)) {
            return problem_set(problem, PROBLEM_CROSSING, "edges %d and %d meet", other + 1,
                               edge + 1);
        }
    }
    for (VertexId vertex = 0; vertex < map->vertex_count; vertex++) {
        if (planar_degree(map, vertex) == 0 &&
            line_index_find_near(own, drawing->vertices[vertex], 0) >= 0) {
            return problem_set(problem, PROBLEM_CROSSING, "edge %d runs through vertex %d",
                               edge + 1, vertex + 1);
        }
    }
    return true;
}

static bool check_contacts(const Drawing *drawing, const PlanarMap *map, Problem *problem) {
    g_autoptr(GPtrArray) indexes = line_index_list_new();
    for (EdgeId edge = 0; edge < map->edge_count; edge++) {
        g_ptr_array_add(indexes, line_index_new(&drawing->edges[edge]));
        if (!check_edge(drawing, map, indexes, edge, problem)) {
            return false;
        }
    }
    return true;
}

static bool check_order(const Drawing *drawing, const PlanarMap *map, Problem *problem) {
    for (DartId dart = 0; dart < 2 * map->edge_count; dart++) {
        const DartId first = planar_first_corner(map, planar_origin(map, dart)).dart;
        const DartId next = planar_clockwise(map, dart);
        if (next != first && !direction_comes_before(drawing_dart_direction(drawing, first),
                                                     drawing_dart_direction(drawing, dart),
                                                     drawing_dart_direction(drawing, next))) {
            return problem_set(problem, PROBLEM_CROSSING, "the lines at vertex %d are out of order",
                               planar_origin(map, dart) + 1);
        }
    }
    return true;
}

bool drawing_verify(const Drawing *drawing, const PlanarMap *map, Problem *problem) {
    return check_ends(drawing, map, problem) && check_order(drawing, map, problem) &&
           check_contacts(drawing, map, problem) && nesting_check(drawing, map, problem);
}
