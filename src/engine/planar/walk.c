/* Questions about a planar map that are answered by walking round it. */
#include "engine/planar/planar.h"

#include "base/random.h"

bool planar_corner_in_face(const PlanarMap *map, VertexId vertex, FaceId face, Corner *corner) {
    const Corner first = planar_first_corner(map, vertex);
    Corner each = first;
    do {
        if (planar_corner_face(map, each) == face) {
            if (corner) {
                *corner = each;
            }
            return true;
        }
        each = planar_clockwise_corner(map, each);
    } while (each.dart != first.dart);
    return false;
}

bool planar_same_boundary(const PlanarMap *map, Corner first, Corner second) {
    if (first.dart == NO_DART || second.dart == NO_DART) {
        return corner_equal(first, second);
    }
    DartId dart = first.dart;
    do {
        dart = planar_next(map, dart);
    } while (dart != first.dart && dart != second.dart);
    return dart == second.dart;
}

void planar_add_boundary_vertices(const PlanarMap *map, Corner boundary, VertexSet *set) {
    Corner corner = boundary;
    do {
        vertex_set_add(set, corner.vertex);
        corner = planar_next_corner(map, corner);
    } while (corner.dart != boundary.dart);
}

VertexSet planar_boundary_vertices(const PlanarMap *map, Corner boundary) {
    VertexSet set = {0};
    planar_add_boundary_vertices(map, boundary, &set);
    return set;
}

VertexSet planar_face_vertices(const PlanarMap *map, FaceId face) {
    VertexSet set = {0};
    for (DartId dart = 0; dart < 2 * map->edge_count; dart++) {
        if (planar_face(map, dart) == face) {
            vertex_set_add(&set, planar_origin(map, dart));
        }
    }
    for (VertexId vertex = 0; vertex < map->vertex_count; vertex++) {
        if (planar_degree(map, vertex) == 0 && map->vertices[vertex].face == face) {
            vertex_set_add(&set, vertex);
        }
    }
    return set;
}

int planar_boundaries(const PlanarMap *map, FaceId face, Corner *boundaries) {
    const VertexSet touching = planar_face_vertices(map, face);
    VertexSet seen = {0};
    int count = 0;
    for (VertexId vertex = vertex_set_next(&touching, 0); vertex != NO_VERTEX;
         vertex = vertex_set_next(&touching, vertex + 1)) {
        if (!vertex_set_has(&seen, vertex) &&
            planar_corner_in_face(map, vertex, face, &boundaries[count])) {
            planar_add_boundary_vertices(map, boundaries[count++], &seen);
        }
    }
    return count;
}

int planar_free_boundaries(const PlanarMap *map, Corner from, Corner to, Corner *boundaries) {
    if (!planar_same_boundary(map, from, to)) {
        return 0;
    }
    const VertexSet own = planar_boundary_vertices(map, from);
    const int all = planar_boundaries(map, planar_corner_face(map, from), boundaries);
    int count = 0;
    for (int i = 0; i < all; i++) {
        if (!vertex_set_has(&own, boundaries[i].vertex)) {
            boundaries[count++] = boundaries[i];
        }
    }
    return count;
}

/* Sums are used wherever order must not matter. A face's corners, each with the vertices before and
 * after it, say how its boundaries run. */
uint64_t planar_digest(const PlanarMap *map) {
    g_autofree uint64_t *faces = g_new0(uint64_t, map->face_count);
    for (DartId dart = 0; dart < 2 * map->edge_count; dart++) {
        const uint64_t before = (uint64_t)planar_origin(map, planar_previous(map, dart));
        const uint64_t arriving = hash_join(before, (uint64_t)planar_origin(map, dart));
        faces[planar_face(map, dart)] += hash_join(arriving, (uint64_t)planar_target(map, dart));
    }
    for (VertexId vertex = 0; vertex < map->vertex_count; vertex++) {
        if (planar_degree(map, vertex) == 0) {
            faces[map->vertices[vertex].face] += hash_join(UINT64_MAX, (uint64_t)vertex);
        }
    }
    uint64_t digest = 0;
    for (FaceId face = 0; face < map->face_count; face++) {
        digest += hash_join(faces[face], 0);
    }
    return digest;
}
