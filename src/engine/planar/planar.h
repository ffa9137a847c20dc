/* The half-edge map under both games: what touches what, with no coordinates.
 *
 * Each edge is two darts, one each way. A dart's face lies on its left, as seen on the page. A face
 * has one boundary for each connected piece that touches it, and a vertex with no edge is a
 * boundary by itself. The map is on a sphere: only a drawing makes one face the outside.
 *
 * Vertices, edges and faces are numbered from 0 in order of creation, and keep their numbers. */
#pragma once

#include "engine/planar/vertex_set.h"

#include <glib.h>

typedef int EdgeId;
typedef int DartId;
typedef int FaceId;

enum { NO_DART = -1, NO_FACE = -1 };

/* The gap at a vertex just anticlockwise of `dart`, which leaves it. It belongs to that dart's
 * face. A vertex with no edge has one corner, with NO_DART. A corner also names its boundary. */
typedef struct {
    VertexId vertex;
    DartId dart;
} Corner;

typedef struct {
    DartId dart; /* its oldest, or NO_DART */
    int degree;
    FaceId face; /* meaningful only while it has no edge */
} PlanarVertex;

typedef struct {
    VertexId origin;
    DartId next, previous; /* along the boundary */
    FaceId face;
} PlanarDart;

/* Read the counts freely; use the functions below for the rest. */
typedef struct {
    int vertex_count, edge_count, face_count;
    int piece_count; /* connected pieces */
    PlanarVertex *vertices;
    PlanarDart *darts;
    int vertex_capacity, dart_capacity;
} PlanarMap;

/* One face and nothing in it. */
PlanarMap *planar_new(void);
PlanarMap *planar_copy(const PlanarMap *map);
void planar_free(PlanarMap *map);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(PlanarMap, planar_free)

VertexId planar_add_vertex(PlanarMap *map, FaceId face);

/* Joins corners of two different vertices in one face. When they are on one boundary the face
 * splits: the part left of the new edge is a new face, and takes those of the face's other
 * boundaries that have a vertex in `left`, which may be NULL. */
EdgeId planar_add_edge(PlanarMap *map, Corner from, Corner to, const VertexSet *left);

/* Each undoes the latest addition, which must be of its kind. */
void planar_remove_last_edge(PlanarMap *map);
void planar_remove_last_vertex(PlanarMap *map);

/* The dart that runs the way its edge was drawn. */
static inline DartId edge_dart(EdgeId edge) {
    return 2 * edge;
}

static inline EdgeId dart_edge(DartId dart) {
    return dart / 2;
}

static inline DartId dart_twin(DartId dart) {
    return dart ^ 1;
}

static inline bool dart_is_forward(DartId dart) {
    return dart % 2 == 0;
}

static inline VertexId planar_origin(const PlanarMap *map, DartId dart) {
    return map->darts[dart].origin;
}

static inline VertexId planar_target(const PlanarMap *map, DartId dart) {
    return map->darts[dart_twin(dart)].origin;
}

static inline FaceId planar_face(const PlanarMap *map, DartId dart) {
    return map->darts[dart].face;
}

static inline DartId planar_next(const PlanarMap *map, DartId dart) {
    return map->darts[dart].next;
}

static inline DartId planar_previous(const PlanarMap *map, DartId dart) {
    return map->darts[dart].previous;
}

/* The next dart round the same origin. */
static inline DartId planar_clockwise(const PlanarMap *map, DartId dart) {
    return planar_next(map, dart_twin(dart));
}

static inline DartId planar_anticlockwise(const PlanarMap *map, DartId dart) {
    return dart_twin(planar_previous(map, dart));
}

static inline int planar_degree(const PlanarMap *map, VertexId vertex) {
    return map->vertices[vertex].degree;
}

/* The corner of the vertex's oldest dart, or its only corner. */
static inline Corner planar_first_corner(const PlanarMap *map, VertexId vertex) {
    return (Corner){vertex, map->vertices[vertex].dart};
}

static inline Corner planar_dart_corner(const PlanarMap *map, DartId dart) {
    return (Corner){planar_origin(map, dart), dart};
}

static inline FaceId planar_corner_face(const PlanarMap *map, Corner corner) {
    return corner.dart == NO_DART ? map->vertices[corner.vertex].face
                                  : planar_face(map, corner.dart);
}

/* The next corner along the boundary; a lone vertex's corner follows itself. */
static inline Corner planar_next_corner(const PlanarMap *map, Corner corner) {
    return corner.dart == NO_DART ? corner : planar_dart_corner(map, planar_next(map, corner.dart));
}

/* The next corner round the same vertex. */
static inline Corner planar_clockwise_corner(const PlanarMap *map, Corner corner) {
    return corner.dart == NO_DART ? corner
                                  : (Corner){corner.vertex, planar_clockwise(map, corner.dart)};
}

static inline bool corner_equal(Corner a, Corner b) {
    return a.vertex == b.vertex && a.dart == b.dart;
}

/* Finds a corner of `vertex` in `face`. `corner` may be NULL. */
bool planar_corner_in_face(const PlanarMap *map, VertexId vertex, FaceId face, Corner *corner);

bool planar_same_boundary(const PlanarMap *map, Corner first, Corner second);
VertexSet planar_boundary_vertices(const PlanarMap *map, Corner boundary);
void planar_add_boundary_vertices(const PlanarMap *map, Corner boundary, VertexSet *set);
VertexSet planar_face_vertices(const PlanarMap *map, FaceId face);

/* Writes one corner for each of the face's boundaries, at its lowest vertex and in that order, and
 * returns how many. `boundaries` has room for map->piece_count. */
int planar_boundaries(const PlanarMap *map, FaceId face, Corner *boundaries);

/* The same, but only those that a line between two corners would leave free to go on either side:
 * none if it closes nothing. */
int planar_free_boundaries(const PlanarMap *map, Corner from, Corner to, Corner *boundaries);

/* A digest of the map as a picture with numbered vertices: the order round each vertex and which
 * boundaries share a face. It ignores how edges and faces are numbered. Mirror images differ. */
uint64_t planar_digest(const PlanarMap *map);
