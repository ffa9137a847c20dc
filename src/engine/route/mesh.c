#include "engine/route/mesh.h"

#include "base/random.h"

enum { MARGIN = 20 * COORDS_PER_UNIT, FIRST_CAPACITY = 1024, SIDES_PER_POINT = 6 };

/* Shorter than this, rounding would bend a wall or squash a triangle. */
enum { SHORTEST_WALL = 16, SHORTEST_CHORD = 16 * COORDS_PER_GRID_STEP };

Mesh *mesh_new(void) {
    static const MeshSide SIDES[] = {
        {0, MESH_NONE, MESH_NONE, false}, {1, MESH_NONE, MESH_NONE, false},
        {2, 5, MESH_NONE, false},         {2, MESH_NONE, MESH_NONE, false},
        {3, MESH_NONE, MESH_NONE, false}, {0, 2, MESH_NONE, false}};
    const Coord far = BOARD_SIDE + MARGIN;
    Mesh *mesh = g_new(Mesh, 1);
    *mesh = (Mesh){g_new(MeshPoint, FIRST_CAPACITY),
                   g_new(MeshSide, (gsize)SIDES_PER_POINT * FIRST_CAPACITY), 4, G_N_ELEMENTS(SIDES),
                   FIRST_CAPACITY};
    mesh->points[0] = (MeshPoint){{-MARGIN, -MARGIN}, 0};
    mesh->points[1] = (MeshPoint){{-MARGIN, far}, 1};
    mesh->points[2] = (MeshPoint){{far, far}, 2};
    mesh->points[3] = (MeshPoint){{far, -MARGIN}, 4};
    for (int side = 0; side < mesh->side_count; side++) {
        mesh->sides[side] = SIDES[side];
    }
    return mesh;
}

void mesh_free(Mesh *mesh) {
    if (mesh) {
        g_free(mesh->points);
        g_free(mesh->sides);
        g_free(mesh);
    }
}

static void put_side(Mesh *mesh, int slot, MeshSide side) {
    mesh->sides[slot] = side;
    mesh->points[side.origin].side = slot;
    if (side.twin != MESH_NONE) {
        mesh->sides[side.twin].twin = slot;
    }
}

/* Lawson's flips, outward from the new point that faces this side. */
static void flip_as_needed(Mesh *mesh, int side) {
    const MeshSide *sides = mesh->sides;
    while (sides[side].twin != MESH_NONE && !mesh_is_wall(mesh, side)) {
        const int twin = sides[side].twin;
        const int near = sides[mesh_previous(side)].origin;
        const int far = sides[mesh_previous(twin)].origin;
        if (!circle_holds(mesh_segment(mesh, twin), mesh->points[far].at, mesh->points[near].at)) {
            return;
        }
        const bool is_inside = sides[side].is_inside;
        put_side(mesh, side, sides[mesh_next(twin)]);
        put_side(mesh, twin, sides[mesh_next(side)]);
        put_side(mesh, mesh_next(side), (MeshSide){far, mesh_next(twin), MESH_NONE, is_inside});
        put_side(mesh, mesh_next(twin), (MeshSide){near, mesh_next(side), MESH_NONE, is_inside});
        flip_as_needed(mesh, mesh_previous(twin));
    }
}

/* The first side of the triangle that holds a point. The dice keep the walk out of circles. */
static int walk_to(const Mesh *mesh, Point at, int side) {
    for (uint64_t step = 0;; step++) {
        const int first = side - side % 3;
        side = first + (int)(hash_mix(step) % 3);
        int tried = 0;
        for (; tried < 3 && side_of(mesh_segment(mesh, side), at) <= 0; tried++) {
            side = mesh_next(side);
        }
        if (tried == 3) {
            return first;
        }
        side = mesh->sides[side].twin;
    }
}

/* A point on a side leaves one flat triangle, which the first flip removes. */
static int split_triangle(Mesh *mesh, int first, Point at) {
    if (mesh->point_count == mesh->point_capacity) {
        mesh->point_capacity *= 2;
        mesh->points = g_renew(MeshPoint, mesh->points, mesh->point_capacity);
        mesh->sides = g_renew(MeshSide, mesh->sides, SIDES_PER_POINT * (gsize)mesh->point_capacity);
    }
    const int point = mesh->point_count++;
    const int starts[3] = {first, mesh->side_count, mesh->side_count + 3};
    const MeshSide old[3] = {mesh->sides[first], mesh->sides[first + 1], mesh->sides[first + 2]};
    mesh->points[point].at = at;
    mesh->side_count += SIDES_PER_POINT;
    for (int i = 0; i < 3; i++) {
        const int after = (i + 1) % 3;
        const bool is_inside = old[i].is_inside;
        put_side(mesh, starts[i], old[i]);
        put_side(mesh, starts[i] + 1,
                 (MeshSide){old[after].origin, starts[after] + 2, MESH_NONE, is_inside});
        put_side(mesh, starts[after] + 2, (MeshSide){point, starts[i] + 1, MESH_NONE, is_inside});
    }
    for (int i = 0; i < 3; i++) {
        flip_as_needed(mesh, starts[i]);
    }
    return point;
}

int mesh_add_point(Mesh *mesh, Point at, int near) {
    const int first = walk_to(mesh, at, mesh->points[near].side);
    bool is_on_wall = false;
    for (int side = first; side < first + 3; side++) {
        const Segment segment = mesh_segment(mesh, side);
        if (point_equal(segment.from, at)) {
            return mesh->sides[side].origin;
        }
        is_on_wall = is_on_wall || (mesh_is_wall(mesh, side) && side_of(segment, at) == 0);
    }
    return is_on_wall ? MESH_NONE : split_triangle(mesh, first, at);
}

static Point middle_of(Segment segment) {
    return (Point){(segment.from.x + segment.to.x) / 2, (segment.from.y + segment.to.y) / 2};
}

static bool is_longer(Segment segment, Coord length) {
    return point_distance_squared(segment.from, segment.to) > length * length;
}

bool mesh_add_wall(Mesh *mesh, int from, int to, int wall) {
    const int first = mesh->points[from].side;
    int side = first;
    do {
        if (mesh->sides[mesh_next(side)].origin == to) {
            const bool was_free = !mesh_is_wall(mesh, side);
            mesh->sides[side].wall = wall;
            mesh->sides[mesh->sides[side].twin].wall = wall ^ 1;
            return was_free;
        }
        side = mesh_anticlockwise(mesh, side);
    } while (side != first);
    const Segment whole = {mesh->points[from].at, mesh->points[to].at};
    const int fresh = mesh->point_count;
    return is_longer(whole, SHORTEST_WALL) &&
           mesh_add_point(mesh, middle_of(whole), from) == fresh &&
           mesh_add_wall(mesh, from, fresh, wall) && mesh_add_wall(mesh, fresh, to, wall);
}

void mesh_flood(Mesh *mesh, int side) {
    g_autofree int *waiting = g_new(int, mesh->side_count + 1);
    int count = 0;
    waiting[count++] = side;
    while (count > 0) {
        for (side = waiting[--count]; !mesh->sides[side].is_inside; side = mesh_next(side)) {
            mesh->sides[side].is_inside = true;
            if (!mesh_is_wall(mesh, side) && mesh->sides[side].twin != MESH_NONE) {
                waiting[count++] = mesh->sides[side].twin;
            }
        }
    }
}

/* The side only cuts a corner of one wall. */
static bool is_ear(const Mesh *mesh, int side) {
    return mesh_is_wall(mesh, mesh_next(side)) && mesh_is_wall(mesh, mesh_previous(side));
}

static bool needs_splitting(const Mesh *mesh, int side, int wall_points, Coord longest) {
    const MeshSide *own = &mesh->sides[side];
    if (!own->is_inside || mesh_is_wall(mesh, side) || own->twin < side) {
        return false;
    }
    const bool is_chord = own->origin < wall_points &&
                          mesh->sides[own->twin].origin < wall_points && !is_ear(mesh, side) &&
                          !is_ear(mesh, own->twin);
    return is_longer(mesh_segment(mesh, side), is_chord ? SHORTEST_CHORD : longest);
}

void mesh_refine(Mesh *mesh, Coord longest) {
    enum { MOST_PASSES = 6 };
    const int wall_points = mesh->point_count;
    for (int pass = 0, before = 0; pass < MOST_PASSES && before < mesh->point_count; pass++) {
        before = mesh->point_count;
        for (int side = 0, sides = mesh->side_count; side < sides; side++) {
            if (needs_splitting(mesh, side, pass == 0 ? wall_points : 0, longest)) {
                mesh_add_point(mesh, middle_of(mesh_segment(mesh, side)), mesh->sides[side].origin);
            }
        }
    }
}
