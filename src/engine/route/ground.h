/* One region of a drawing, cut into triangles and surveyed for room. Lengths are in units. */
#pragma once

#include "engine/drawing/drawing.h"
#include "engine/geometry/vec.h"
#include "engine/route/frontier.h"
#include "engine/route/mesh.h"

/* An open board's frame stands this far outside it, since a line may run along the very edge. */
#define FRAME_MARGIN 0.02

/* A point of the mesh, as seen from the region: one on a line has a stake for each side. */
typedef struct {
    Vec at;
    double room;  /* to the nearest line, or to a spot's clearance, within which it is negative */
    int side;     /* the most clockwise that leaves it, which is a wall if any is */
    bool is_free; /* on no line and no vertex */
} Stake;

/* The mesh's walls are numbered as darts, and the frame as the dart after the last. */
typedef struct {
    const PlanarMap *map; /* borrowed */
    Mesh *mesh;
    int *vertex_points; /* by vertex of the region */
    Stake *stakes;
    int stake_count;
    int *side_stakes; /* by side inside: the stake that it leaves */
    bool has_frame;
} RegionGround;

/* The drawing is a true picture of the map, and `clearances` are by vertex. NULL when lines are too
 * close to tell apart. */
RegionGround *ground_new(const PlanarMap *map, const Drawing *drawing, FaceId region,
                         const double *clearances);
void ground_free(RegionGround *ground);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(RegionGround, ground_free)

static inline int ground_frame_wall(const RegionGround *ground) {
    return 2 * ground->map->edge_count;
}

int ground_corner_stake(const RegionGround *ground, Corner corner);

/* The side after this one, of those that leave a stake; MESH_NONE after the last. */
static inline int ground_next_side(const RegionGround *ground, int side) {
    const int next = mesh_anticlockwise(ground->mesh, side);
    const bool is_last =
        mesh_is_wall(ground->mesh, next) || next == ground->stakes[ground->side_stakes[side]].side;
    return is_last ? MESH_NONE : next;
}

static inline int ground_far_stake(const RegionGround *ground, int side) {
    return ground->side_stakes[mesh_next(side)];
}

static inline double ground_side_length(const RegionGround *ground, int side) {
    return vec_distance(ground->stakes[ground->side_stakes[side]].at,
                        ground->stakes[ground_far_stake(ground, side)].at);
}

/* Finishes a search over the stakes, by distance. Its ways are sides. */
void ground_spread(const RegionGround *ground, WayFrontier *frontier);
