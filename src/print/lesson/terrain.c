#include "print/lesson/terrain.h"

#define PITCH 2.0
#define ORIGIN (-10.0)
#define AMPLE_ROOM 11.0
#define LEAST_ROOM 1.8 /* over half a cell's diagonal, so that no step jumps a line */
#define SPOT_RADIUS 2.0
#define PORT_NEAR 4.5
#define PORT_FAR 8.0
#define CRAMP_COST 170.0

Vec terrain_centre(int cell) {
    const int row = cell / TERRAIN_SIDE;
    return (Vec){ORIGIN + PITCH * (cell % TERRAIN_SIDE), ORIGIN + PITCH * row};
}

static int grid_line(double units) {
    return (int)CLAMP(lround((units - ORIGIN) / PITCH), 0, TERRAIN_SIDE - 1);
}

int terrain_cell(Vec point) {
    return grid_line(point.y) * TERRAIN_SIDE + grid_line(point.x);
}

double terrain_room(const Terrain *terrain, Vec point) {
    return terrain->room[terrain_cell(point)];
}

static void block_segment(Terrain *terrain, Vec from, Vec to, double radius) {
    const double reach = AMPLE_ROOM + radius;
    const int first_column = grid_line(fmin(from.x, to.x) - reach);
    const int last_column = grid_line(fmax(from.x, to.x) + reach);
    const int last_row = grid_line(fmax(from.y, to.y) + reach);
    for (int row = grid_line(fmin(from.y, to.y) - reach); row <= last_row; row++) {
        for (int column = first_column; column <= last_column; column++) {
            const int cell = row * TERRAIN_SIDE + column;
            const double room = vec_segment_distance(terrain_centre(cell), from, to) - radius;
            terrain->room[cell] = MIN(terrain->room[cell], room);
        }
    }
}

/* Points close together are passed over: the grid could not tell the difference. */
void terrain_block(Terrain *terrain, const GArray *line) {
    Vec from = g_array_index(line, Vec, 0);
    for (guint i = 1; i < line->len; i++) {
        const Vec to = g_array_index(line, Vec, i);
        if (i + 1 == line->len || vec_distance(from, to) > 2 * PITCH) {
            block_segment(terrain, from, to, 0);
            from = to;
        }
    }
}

void terrain_fill(Terrain *terrain, const Drawing *drawing) {
    for (int cell = 0; cell < TERRAIN_CELLS; cell++) {
        const int row = cell / TERRAIN_SIDE;
        const int column = cell % TERRAIN_SIDE;
        const bool on_edge = MIN(row, column) == 0 || MAX(row, column) == TERRAIN_SIDE - 1;
        terrain->room[cell] = on_edge ? 0 : AMPLE_ROOM;
    }
    for (VertexId vertex = 0; vertex < drawing->vertex_count; vertex++) {
        const Vec centre = point_in_units(drawing->vertices[vertex]);
        block_segment(terrain, centre, centre, SPOT_RADIUS);
    }
    for (EdgeId edge = 0; edge < drawing->edge_count; edge++) {
        g_autoptr(GArray) line = g_array_new(FALSE, FALSE, sizeof(Vec));
        for (int i = 0; i < drawing->edges[edge].count; i++) {
            const Vec point = point_in_units(drawing->edges[edge].points[i]);
            g_array_append_val(line, point);
        }
        terrain_block(terrain, line);
    }
}

static double cost_per_unit(const Terrain *terrain, int cell) {
    return 1 + CRAMP_COST / (terrain->room[cell] * terrain->room[cell]);
}

/* The cells whose cost has fallen, waiting to pass that on. Each waits at most once at a time. */
typedef struct {
    int cells[TERRAIN_CELLS];
    bool waiting[TERRAIN_CELLS];
    int first, count;
} Frontier;

static void reach_cell(Ways *ways, Frontier *frontier, int cell, int toward, double cost) {
    if (cost >= ways->cost[cell]) {
        return;
    }
    ways->cost[cell] = cost;
    ways->toward[cell] = toward;
    if (!frontier->waiting[cell]) {
        frontier->waiting[cell] = true;
        frontier->cells[(frontier->first + frontier->count++) % TERRAIN_CELLS] = cell;
    }
}

/* A cell with nearer ink than the port itself may be on the far side of a line. */
static bool port_opens_on(const Terrain *terrain, Port port, int cell) {
    const Vec out = vec_minus(terrain_centre(cell), port.centre);
    const double squared = vec_dot(out, out);
    if (squared < PORT_NEAR * PORT_NEAR || squared > PORT_FAR * PORT_FAR ||
        terrain->room[cell] < fmax(LEAST_ROOM, 0.45 * sqrt(squared))) {
        return false;
    }
    return fmod(port.heading - atan2(out.y, out.x) + 4 * G_PI, 2 * G_PI) <= port.sweep;
}

/* Bellman and Ford's method with a queue. Cells on the grid's edge have no room, so every cell that
 * is reached has eight neighbours. */
void terrain_find_ways(const Terrain *terrain, Port port, int goal, Ways *ways) {
    static const int STEPS[] = {1,
                                -1,
                                TERRAIN_SIDE,
                                -TERRAIN_SIDE,
                                TERRAIN_SIDE + 1,
                                TERRAIN_SIDE - 1,
                                1 - TERRAIN_SIDE,
                                -1 - TERRAIN_SIDE};
    g_autofree Frontier *frontier = g_new0(Frontier, 1);
    for (int cell = 0; cell < TERRAIN_CELLS; cell++) {
        ways->cost[cell] = INFINITY;
        if (port_opens_on(terrain, port, cell)) {
            const double length = vec_distance(terrain_centre(cell), port.centre);
            reach_cell(ways, frontier, cell, NO_CELL, length * cost_per_unit(terrain, cell));
        }
    }
    while (frontier->count > 0) {
        const int cell = frontier->cells[frontier->first++ % TERRAIN_CELLS];
        frontier->count--;
        frontier->waiting[cell] = false;
        const bool is_useful = goal == NO_CELL || ways->cost[cell] < ways->cost[goal];
        for (size_t i = 0; is_useful && i < G_N_ELEMENTS(STEPS); i++) {
            const int next = cell + STEPS[i];
            if (terrain->room[next] >= LEAST_ROOM) {
                const double length = i < 4 ? PITCH : PITCH * G_SQRT2;
                reach_cell(ways, frontier, next, cell,
                           ways->cost[cell] + length * cost_per_unit(terrain, next));
            }
        }
    }
}
