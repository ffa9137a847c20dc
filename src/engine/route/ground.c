#include "engine/route/ground.h"

static const double LONGEST_WALL = 1.5;
static const double LONGEST_FRAME_WALL = 3;
static const double LONGEST_SIDE = 5;

/* The line's points, and more along its long segments. Returns false if one is on a wall. */
static bool add_points(Mesh *mesh, const Polyline *line, double longest, GArray *points) {
    int point = mesh_add_point(mesh, line->points[0], mesh->point_count - 1);
    g_array_append_val(points, point);
    for (int i = 0; i + 1 < line->count && point != MESH_NONE; i++) {
        const Segment segment = polyline_segment(line, i);
        const Point span = point_minus(segment.to, segment.from);
        const int parts = (int)ceil(point_distance_units(segment.from, segment.to) / longest);
        for (int part = 1; part <= parts && point != MESH_NONE; part++) {
            const Point at = {segment.from.x + span.x * part / parts,
                              segment.from.y + span.y * part / parts};
            point = mesh_add_point(mesh, at, point);
            g_array_append_val(points, point);
        }
    }
    return point != MESH_NONE;
}

static bool add_walls(RegionGround *ground, const Drawing *drawing, FaceId region) {
    const Coord low = -coord_from_units(FRAME_MARGIN);
    const Coord high = BOARD_SIDE - low;
    Point corners[] = {{low, low}, {low, high}, {high, high}, {high, low}, {low, low}};
    const Polyline frame = {corners, G_N_ELEMENTS(corners), 0};
    const PlanarMap *map = ground->map;
    g_autoptr(GArray) points = g_array_new(FALSE, FALSE, sizeof(int));
    g_autofree guint *ends = g_new(guint, map->edge_count + 1);
    bool fits = true;
    for (EdgeId edge = 0; edge < map->edge_count; edge++) {
        if (planar_face(map, edge_dart(edge)) == region ||
            planar_face(map, dart_twin(edge_dart(edge))) == region) {
            fits = fits && add_points(ground->mesh, &drawing->edges[edge], LONGEST_WALL, points);
        }
        ends[edge] = points->len;
    }
    if (ground->has_frame) {
        fits = fits && add_points(ground->mesh, &frame, LONGEST_FRAME_WALL, points);
    }
    ends[map->edge_count] = points->len;
    for (EdgeId edge = 0; edge <= map->edge_count; edge++) {
        for (guint i = edge > 0 ? ends[edge - 1] : 0; fits && i + 1 < ends[edge]; i++) {
            fits = mesh_add_wall(ground->mesh, g_array_index(points, int, i),
                                 g_array_index(points, int, i + 1), edge_dart(edge));
        }
    }
    return fits;
}

static int side_inside(const RegionGround *ground, FaceId region) {
    for (int side = 0;; side++) {
        const int wall = ground->mesh->sides[side].wall;
        if (wall == ground_frame_wall(ground) ||
            (wall != MESH_NONE && wall < ground_frame_wall(ground) &&
             planar_face(ground->map, wall) == region)) {
            return side;
        }
    }
}

static void add_stake(RegionGround *ground, int any_side, int fixed_points) {
    const Mesh *mesh = ground->mesh;
    int first = any_side;
    while (!mesh_is_wall(mesh, first) && mesh_clockwise(mesh, first) != any_side) {
        first = mesh_clockwise(mesh, first);
    }
    const int point = mesh->sides[first].origin;
    const int stake = ground->stake_count++;
    ground->stakes[stake] =
        (Stake){point_in_units(mesh->points[point].at), 0, first, point >= fixed_points};
    for (int side = first; side != MESH_NONE; side = ground_next_side(ground, side)) {
        ground->side_stakes[side] = stake;
    }
}

static void add_stakes(RegionGround *ground, int fixed_points) {
    const Mesh *mesh = ground->mesh;
    ground->stakes = g_new0(Stake, mesh->side_count);
    ground->side_stakes = g_new0(int, mesh->side_count);
    for (int side = 0; side < mesh->side_count; side++) {
        ground->side_stakes[side] = MESH_NONE;
    }
    for (int side = 0; side < mesh->side_count; side++) {
        if (mesh->sides[side].is_inside && ground->side_stakes[side] == MESH_NONE) {
            add_stake(ground, side, fixed_points);
        }
    }
}

/* To the walls that a free stake faces; the rest are found by spreading. */
static double room_in_sight(const RegionGround *ground, const Stake *stake) {
    double squared = stake->is_free ? INFINITY : 0;
    for (int side = stake->side; side != MESH_NONE; side = ground_next_side(ground, side)) {
        if (mesh_is_wall(ground->mesh, mesh_next(side))) {
            const Segment wall = mesh_segment(ground->mesh, mesh_next(side));
            squared = fmin(squared, vec_segment_squared(stake->at, point_in_units(wall.from),
                                                        point_in_units(wall.to)));
        }
    }
    return sqrt(squared);
}

static void measure_room(RegionGround *ground, const Drawing *drawing, const double *clearances) {
    g_auto(WayFrontier) frontier = frontier_new(ground->stake_count);
    for (int stake = 0; stake < ground->stake_count; stake++) {
        frontier_offer(&frontier, stake, room_in_sight(ground, &ground->stakes[stake]), NO_PLACE);
    }
    ground_spread(ground, &frontier);
    for (int index = 0; index < ground->stake_count; index++) {
        Stake *stake = &ground->stakes[index];
        stake->room = frontier.costs[index];
        for (VertexId vertex = 0; vertex < ground->map->vertex_count; vertex++) {
            const double distance =
                vec_distance(stake->at, point_in_units(drawing->vertices[vertex]));
            stake->room = MIN(stake->room, distance - clearances[vertex]);
        }
    }
}

RegionGround *ground_new(const PlanarMap *map, const Drawing *drawing, FaceId region,
                         const double *clearances) {
    g_autoptr(RegionGround) ground = g_new(RegionGround, 1);
    *ground = (RegionGround){.map = map,
                             .mesh = mesh_new(),
                             .vertex_points = g_new0(int, map->vertex_count),
                             .has_frame = drawing_outside(drawing, map) == region};
    for (VertexId vertex = 0; vertex < map->vertex_count; vertex++) {
        if (planar_corner_in_face(map, vertex, region, NULL)) {
            ground->vertex_points[vertex] =
                mesh_add_point(ground->mesh, drawing->vertices[vertex], 0);
        }
    }
    if (!add_walls(ground, drawing, region)) {
        return NULL;
    }
    const int fixed_points = ground->mesh->point_count;
    mesh_flood(ground->mesh, side_inside(ground, region));
    if (ground->mesh->sides[ground->mesh->points[0].side].is_inside) {
        return NULL;
    }
    mesh_refine(ground->mesh, coord_from_units(LONGEST_SIDE));
    add_stakes(ground, fixed_points);
    measure_room(ground, drawing, clearances);
    return g_steal_pointer(&ground);
}

void ground_free(RegionGround *ground) {
    if (ground) {
        mesh_free(ground->mesh);
        g_free(ground->vertex_points);
        g_free(ground->stakes);
        g_free(ground->side_stakes);
        g_free(ground);
    }
}

int ground_corner_stake(const RegionGround *ground, Corner corner) {
    const Mesh *mesh = ground->mesh;
    int side = mesh->points[ground->vertex_points[corner.vertex]].side;
    while (corner.dart != NO_DART && mesh->sides[side].wall != corner.dart) {
        side = mesh_anticlockwise(mesh, side);
    }
    return ground->side_stakes[side];
}

void ground_spread(const RegionGround *ground, WayFrontier *frontier) {
    for (int stake = frontier_take(frontier); stake != NO_PLACE; stake = frontier_take(frontier)) {
        for (int side = ground->stakes[stake].side; side != MESH_NONE;
             side = ground_next_side(ground, side)) {
            frontier_offer(frontier, ground_far_stake(ground, side),
                           frontier->costs[stake] + ground_side_length(ground, side), side);
        }
    }
}
