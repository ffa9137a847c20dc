/* A constrained Delaunay triangulation, exact on the board's integer coordinates.
 *
 * GEOS triangulates only valid polygons, and a region with a loose line or a lone spot is not one.
 */
#pragma once

#include "engine/geometry/predicates.h"

enum { MESH_NONE = -1 };

/* A side of a triangle, which lies on its left. Sides 3t to 3t + 2 make triangle t. */
typedef struct {
    int origin; /* a point */
    int twin;   /* the same side of the next triangle, or MESH_NONE */
    int wall;   /* a wall's number, or MESH_NONE; the two directions differ in the lowest bit */
    bool is_inside;
} MeshSide;

typedef struct {
    Point at;
    int side; /* one that leaves it */
} MeshPoint;

typedef struct {
    MeshPoint *points;
    MeshSide *sides;
    int point_count, side_count, point_capacity;
} Mesh;

/* A square that holds the board with room to spare. */
Mesh *mesh_new(void);
void mesh_free(Mesh *mesh);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Mesh, mesh_free)

/* The point that is there, old or new; MESH_NONE on a wall. The search starts at point `near`. */
int mesh_add_point(Mesh *mesh, Point at, int near);

/* Joins two points by sides that stay, adding points between them as it must. False when the wall
 * would touch another. */
bool mesh_add_wall(Mesh *mesh, int from, int to, int wall);

/* Marks as inside all that can be reached from a side's triangle without crossing a wall. */
void mesh_flood(Mesh *mesh, int side);

/* Adds points inside: along the middle of each corridor, and until no side is over `longest`. */
void mesh_refine(Mesh *mesh, Coord longest);

static inline int mesh_next(int side) {
    return side % 3 == 2 ? side - 2 : side + 1;
}

static inline int mesh_previous(int side) {
    return side % 3 == 0 ? side + 2 : side - 1;
}

/* The next side round the same origin. */
static inline int mesh_anticlockwise(const Mesh *mesh, int side) {
    return mesh->sides[mesh_previous(side)].twin;
}

static inline int mesh_clockwise(const Mesh *mesh, int side) {
    return mesh_next(mesh->sides[side].twin);
}

static inline bool mesh_is_wall(const Mesh *mesh, int side) {
    return mesh->sides[side].wall != MESH_NONE;
}

static inline Segment mesh_segment(const Mesh *mesh, int side) {
    return (Segment){mesh->points[mesh->sides[side].origin].at,
                     mesh->points[mesh->sides[mesh_next(side)].origin].at};
}
