/* A line is found as two legs that meet at a gate. The first leg is an obstacle to the second, so a
 * loop opens out; and moving the gate about sends the line round the other spots in different ways.
 */
#include "games/sprouts/look/lesson/route.h"

enum { GATE_PITCH_CELLS = 3, MOST_GATES = 48, SMOOTHING_ROUNDS = 14 };

#define GATE_ROOM 5.5
#define GATE_FROM_ENDS 11.0
#define GATE_FROM_LOOP_END 27.0
#define CROSSING_HALF 8.0
#define CROSSING_ROOM 5.5
#define LEAST_CROSSED_EDGE 28.0 /* keeps a crossing well away from the spots */
#define HEADING_LENGTH 6.0
#define SMOOTHING_ROOM 4.5
#define BOARD_SHARE 0.8

/* The referee's board has no room round a picture, so it is shown a smaller one. */
static Point to_board(Vec point) {
    const Vec middle = {BOARD_UNITS / 2.0, BOARD_UNITS / 2.0};
    const Vec moved = vec_mix(middle, point, BOARD_SHARE);
    return point_from_units(moved.x, moved.y);
}

static void add_board_point(GArray *points, Vec point) {
    const Point on_board = to_board(point);
    g_array_append_val(points, on_board);
}

static bool redraw_move(Easel *easel, const Move *move) {
    g_autoptr(GArray) points = g_array_new(FALSE, FALSE, sizeof(Point));
    for (int half = 0; half < move->edge_count; half++) {
        const Polyline *line = &easel->drawing->edges[move->first_edge + half];
        for (int i = half; i < line->count; i++) {
            add_board_point(points, point_in_units(line->points[i]));
        }
    }
    const Point spot = to_board(point_in_units(easel->drawing->vertices[move->vertex]));
    return live_draw(easel->live, &(DrawnStroke){points, true, spot}, NULL, NULL);
}

Easel *easel_new(const Game *game, const Drawing *drawing) {
    g_autoptr(GArray) spots = g_array_new(FALSE, FALSE, sizeof(Point));
    for (VertexId spot = 0; spot < game->rules.spots; spot++) {
        add_board_point(spots, point_in_units(drawing->vertices[spot]));
    }
    LiveGame *live = live_new_drawn(&game->rules, &g_array_index(spots, Point, 0), NULL);
    if (!live) {
        return NULL;
    }
    g_autoptr(Easel) easel = g_new(Easel, 1);
    easel->live = live;
    easel->drawing = drawing_copy(drawing);
    for (int i = 0; i < game->move_count; i++) {
        if (!redraw_move(easel, &game->moves[i])) {
            return NULL;
        }
    }
    terrain_fill(&easel->terrain, drawing);
    return planar_digest(live_game(easel->live)->map) == planar_digest(game->map)
               ? g_steal_pointer(&easel)
               : NULL;
}

void easel_free(Easel *easel) {
    if (easel) {
        live_free(easel->live);
        drawing_free(easel->drawing);
        g_free(easel);
    }
}

static double dart_heading(const Drawing *drawing, DartId dart) {
    const Vec spot = point_in_units(drawing_dart_point(drawing, dart, 0));
    Vec at = spot;
    const int count = drawing->edges[dart_edge(dart)].count;
    for (int i = 1; i < count && vec_distance(at, spot) < HEADING_LENGTH; i++) {
        at = point_in_units(drawing_dart_point(drawing, dart, i));
    }
    return atan2(at.y - spot.y, at.x - spot.x);
}

static Port port_of(const Easel *easel, Corner corner) {
    const PlanarMap *map = live_game(easel->live)->map;
    Port port = {point_in_units(easel->drawing->vertices[corner.vertex]), 0, 2 * G_PI};
    if (planar_degree(map, corner.vertex) > 1) {
        port.heading = dart_heading(easel->drawing, corner.dart);
        const double end = dart_heading(easel->drawing, planar_anticlockwise(map, corner.dart));
        port.sweep = fmod(port.heading - end + 4 * G_PI, 2 * G_PI);
    }
    return port;
}

/* Where the first leg ends and the second begins: one cell, or two that face across an edge. */
typedef struct {
    int in, out;
    double cost;
} Gate;

typedef struct {
    const Easel *easel;
    Port from, to;
    Ways outward, homeward;
    Terrain terrain; /* with the first leg in it */
    GArray *gates;
} Survey;

static void add_gate(Survey *survey, int in, int out, double least_room, double least_distance) {
    const double *room = survey->easel->terrain.room;
    const Gate gate = {in, out, survey->outward.cost[in] + survey->homeward.cost[out]};
    if (isfinite(gate.cost) && fmin(room[in], room[out]) >= least_room &&
        vec_distance(terrain_centre(in), survey->from.centre) >= least_distance &&
        vec_distance(terrain_centre(out), survey->to.centre) >= least_distance) {
        g_array_append_val(survey->gates, gate);
    }
}

static void list_open_gates(Survey *survey, bool is_loop) {
    for (int row = 0; row < TERRAIN_SIDE; row += GATE_PITCH_CELLS) {
        for (int column = 0; column < TERRAIN_SIDE; column += GATE_PITCH_CELLS) {
            const int cell = row * TERRAIN_SIDE + column;
            add_gate(survey, cell, cell, GATE_ROOM, is_loop ? GATE_FROM_LOOP_END : GATE_FROM_ENDS);
        }
    }
}

static void list_crossing_gates(Survey *survey, const Polyline *edge) {
    if (polyline_length_units(edge) < LEAST_CROSSED_EDGE) {
        return;
    }
    const LinePlace place = polyline_place_along(edge, 0.5);
    const Segment segment = polyline_segment(edge, place.segment);
    const Vec along = point_in_units(point_minus(segment.to, segment.from));
    const double across = atan2(along.y, along.x) + G_PI / 2;
    const int left = terrain_cell(vec_around(point_in_units(place.point), CROSSING_HALF, across));
    const int right = terrain_cell(vec_around(point_in_units(place.point), -CROSSING_HALF, across));
    add_gate(survey, left, right, CROSSING_ROOM, GATE_FROM_ENDS);
    add_gate(survey, right, left, CROSSING_ROOM, GATE_FROM_ENDS);
}

static int compare_gates(const void *first, const void *second) {
    const Gate *a = first;
    const Gate *b = second;
    return a->cost != b->cost ? (a->cost > b->cost) - (a->cost < b->cost) : a->in - b->in;
}

/* The cells' centres from `cell` to the port, and then the port's. */
static GArray *way_from(const Ways *ways, int cell, Port port) {
    GArray *way = g_array_new(FALSE, FALSE, sizeof(Vec));
    for (; cell != NO_CELL; cell = ways->toward[cell]) {
        const Vec centre = terrain_centre(cell);
        g_array_append_val(way, centre);
    }
    return g_array_append_val(way, port.centre);
}

/* The second leg starts a little way past the gate, which the first leg has blocked. */
static GArray *second_leg(Survey *survey, Gate gate, const GArray *first_leg) {
    const Vec start = terrain_centre(gate.out);
    g_autofree Ways *ways = g_new(Ways, 1);
    survey->terrain = survey->easel->terrain;
    terrain_block(&survey->terrain, first_leg);
    terrain_find_ways(&survey->terrain, survey->to, gate.in == gate.out ? NO_CELL : gate.out, ways);
    int best = gate.out;
    for (int cell = 0; gate.in == gate.out && cell < TERRAIN_CELLS; cell++) {
        if (ways->cost[cell] < ways->cost[best] &&
            vec_distance(terrain_centre(cell), start) < GATE_ROOM) {
            best = cell;
        }
    }
    return isfinite(ways->cost[best]) ? way_from(ways, best, survey->to) : NULL;
}

/* Rounds off the grid's steps, but never into a tight place. */
static void smooth(const Terrain *terrain, GArray *line) {
    Vec *points = &g_array_index(line, Vec, 0);
    for (int round = 0; round < SMOOTHING_ROUNDS; round++) {
        const bool is_polish = round >= SMOOTHING_ROUNDS - 4;
        for (guint i = 1; i + 1 < line->len; i++) {
            const Vec moved = vec_mix(points[i], vec_mix(points[i - 1], points[i + 1], 0.5), 0.6);
            const double room = fmin(SMOOTHING_ROOM, terrain_room(terrain, points[i]));
            points[i] = is_polish || terrain_room(terrain, moved) >= room ? moved : points[i];
        }
    }
}

static bool offer_line(Survey *survey, Gate gate, LineJudge judge, void *context) {
    g_autoptr(GArray) first_leg = way_from(&survey->outward, gate.in, survey->from);
    g_autoptr(GArray) line = second_leg(survey, gate, first_leg);
    if (!line) {
        return false;
    }
    for (guint i = 0; i < first_leg->len; i++) {
        g_array_prepend_val(line, g_array_index(first_leg, Vec, i));
    }
    smooth(&survey->easel->terrain, line);
    g_autoptr(GArray) points = g_array_new(FALSE, FALSE, sizeof(Point));
    for (guint i = 0; i < line->len; i++) {
        add_board_point(points, g_array_index(line, Vec, i));
    }
    return judge(&(DrawnStroke){.points = points}, context);
}

bool easel_route(const Easel *easel, Corner from, Corner to, EdgeId across, LineJudge judge,
                 void *context) {
    g_autofree Survey *survey = g_new(Survey, 1);
    g_autoptr(GArray) gates = g_array_new(FALSE, FALSE, sizeof(Gate));
    survey->easel = easel;
    survey->from = port_of(easel, from);
    survey->to = port_of(easel, to);
    survey->gates = gates;
    terrain_find_ways(&easel->terrain, survey->from, NO_CELL, &survey->outward);
    terrain_find_ways(&easel->terrain, survey->to, NO_CELL, &survey->homeward);
    if (across >= 0) {
        list_crossing_gates(survey, &easel->drawing->edges[across]);
    } else {
        list_open_gates(survey, from.vertex == to.vertex);
    }
    g_array_sort(gates, compare_gates);
    /* Neighbouring gates give much the same line, so the steps lengthen. */
    for (guint i = 0, tried = 0; i < gates->len && tried < MOST_GATES; i += 1 + tried++ / 3) {
        if (offer_line(survey, g_array_index(gates, Gate, i), judge, context)) {
            return true;
        }
    }
    return false;
}
