#include "engine/planar/planar.h"

PlanarMap *planar_new(void) {
    PlanarMap *map = g_new0(PlanarMap, 1);
    map->face_count = 1;
    return map;
}

PlanarMap *planar_copy(const PlanarMap *map) {
    PlanarMap *copy = g_memdup2(map, sizeof *map);
    copy->vertex_capacity = map->vertex_count;
    copy->dart_capacity = 2 * map->edge_count;
    copy->vertices = g_memdup2(map->vertices, sizeof(PlanarVertex) * (size_t)copy->vertex_capacity);
    copy->darts = g_memdup2(map->darts, sizeof(PlanarDart) * (size_t)copy->dart_capacity);
    return copy;
}

void planar_free(PlanarMap *map) {
    if (map) {
        g_free(map->vertices);
        g_free(map->darts);
        g_free(map);
    }
}

VertexId planar_add_vertex(PlanarMap *map, FaceId face) {
    g_assert(map->vertex_count < PLANAR_MAX_VERTICES);
    if (map->vertex_count == map->vertex_capacity) {
        map->vertex_capacity = MAX(2 * map->vertex_capacity, 16);
        map->vertices = g_renew(PlanarVertex, map->vertices, map->vertex_capacity);
    }
    map->vertices[map->vertex_count] = (PlanarVertex){NO_DART, 0, face};
    map->piece_count++;
    return map->vertex_count++;
}

void planar_remove_last_vertex(PlanarMap *map) {
    map->vertex_count--;
    map->piece_count--;
}

static void link_darts(PlanarMap *map, DartId first, DartId second) {
    map->darts[first].next = second;
    map->darts[second].previous = first;
}

/* Fits a new dart into the corner that it leaves from. */
static void attach(PlanarMap *map, DartId dart, Corner corner) {
    PlanarVertex *vertex = &map->vertices[corner.vertex];
    vertex->degree++;
    if (corner.dart == NO_DART) {
        vertex->dart = dart;
        link_darts(map, dart_twin(dart), dart);
    } else {
        link_darts(map, planar_previous(map, corner.dart), dart);
        link_darts(map, dart_twin(dart), corner.dart);
    }
}

static void detach(PlanarMap *map, DartId dart, FaceId face) {
    PlanarVertex *vertex = &map->vertices[planar_origin(map, dart)];
    if (--vertex->degree == 0) {
        *vertex = (PlanarVertex){NO_DART, 0, face};
    } else {
        link_darts(map, planar_previous(map, dart), planar_clockwise(map, dart));
    }
}

static void move_boundary(PlanarMap *map, Corner boundary, FaceId face) {
    if (boundary.dart == NO_DART) {
        map->vertices[boundary.vertex].face = face;
        return;
    }
    DartId dart = boundary.dart;
    do {
        map->darts[dart].face = face;
        dart = planar_next(map, dart);
    } while (dart != boundary.dart);
}

static void split_face(PlanarMap *map, DartId dart, const VertexSet *left) {
    const FaceId old_face = planar_face(map, dart);
    const FaceId new_face = map->face_count++;
    move_boundary(map, planar_dart_corner(map, dart), new_face);
    if (!left) {
        return;
    }
    const VertexSet right = planar_boundary_vertices(map, planar_dart_corner(map, dart_twin(dart)));
    for (VertexId vertex = vertex_set_next(left, 0);
         vertex != NO_VERTEX && vertex < map->vertex_count;
         vertex = vertex_set_next(left, vertex + 1)) {
        Corner corner;
        if (!vertex_set_has(&right, vertex) &&
            planar_corner_in_face(map, vertex, old_face, &corner)) {
            move_boundary(map, corner, new_face);
        }
    }
}

EdgeId planar_add_edge(PlanarMap *map, Corner from, Corner to, const VertexSet *left) {
    const FaceId face = planar_corner_face(map, from);
    const bool splits = planar_same_boundary(map, from, to);
    const EdgeId edge = map->edge_count++;
    if (2 * map->edge_count > map->dart_capacity) {
        map->dart_capacity = MAX(2 * map->dart_capacity, 64);
        map->darts = g_renew(PlanarDart, map->darts, map->dart_capacity);
    }
    const DartId dart = edge_dart(edge);
    map->darts[dart] = (PlanarDart){from.vertex, NO_DART, NO_DART, face};
    map->darts[dart_twin(dart)] = (PlanarDart){to.vertex, NO_DART, NO_DART, face};
    attach(map, dart, from);
    attach(map, dart_twin(dart), to);
    if (splits) {
        split_face(map, dart, left);
    } else {
        map->piece_count--;
    }
    return edge;
}

static void merge_last_face(PlanarMap *map, FaceId into) {
    const FaceId last = --map->face_count;
    for (DartId dart = 0; dart < 2 * map->edge_count; dart++) {
        if (map->darts[dart].face == last) {
            map->darts[dart].face = into;
        }
    }
    for (VertexId vertex = 0; vertex < map->vertex_count; vertex++) {
        if (map->vertices[vertex].face == last) {
            map->vertices[vertex].face = into;
        }
    }
}

void planar_remove_last_edge(PlanarMap *map) {
    const DartId dart = edge_dart(map->edge_count - 1);
    const FaceId right = planar_face(map, dart_twin(dart));
    if (planar_face(map, dart) != right) {
        merge_last_face(map, right);
    } else {
        map->piece_count++;
    }
    detach(map, dart, right);
    detach(map, dart_twin(dart), right);
    map->edge_count--;
}
