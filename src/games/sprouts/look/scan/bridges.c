#include "games/sprouts/look/scan/bridges.h"

#include "games/sprouts/look/scan/grid.h"

#define WIDEST_GAP_MM 6.5
#define WIDEST_REACH_MM 7.0
#define DEAREST_BRIDGE 10.0
#define LONGEST_MERGER_MM 14.0
#define MERGER_COST 2.5

enum { MOST_HOPS = 5, MOST_BRIDGES_AT_AN_END = 4 };

typedef struct {
    MazeEdge edge;
    double rank; /* its cost, with the best bend at each end */
} Bridge;

/* The bridges of a node come after its ink. */
static int ink_arms(const Maze *maze, const MazeNode *node) {
    int count = 0;
    while (count < node->arm_count && maze_edge(maze, node->arms[count] / 2)->is_ink) {
        count++;
    }
    return count;
}

static double reach_of(const Maze *maze, const MazeNode *node) {
    return node->dot ? page_dot_reach(node->dot, maze->page->mm) : 0;
}

/* How much of the way has no ink like the line's own, in millimetres. */
static double blank_mm(const Maze *maze, const MazeNode *from, const MazeNode *to,
                       double darkness) {
    const Plane *ink = maze->page->ink;
    const Vec way = vec_unit(vec_minus(to->at, from->at));
    const Vec aside = vec_scale(vec_quarter_turn(way), 0.25 * maze->page->mm);
    const double end = vec_distance(from->at, to->at) - (to->dot ? to->dot->radius : 0);
    double blank = 0;
    for (int step = from->dot ? (int)from->dot->radius : 0; step < end; step++) {
        const Vec at = vec_step(from->at, way, step);
        const int seen = MAX(plane_near(ink, at), MAX(plane_near(ink, vec_add(at, aside)),
                                                      plane_near(ink, vec_minus(at, aside))));
        blank += clamp_share(1.3 - seen / (0.4 * darkness));
    }
    return blank / maze->page->mm;
}

static double best_bend(const Maze *maze, const MazeNode *node, Vec way) {
    double best = node->dot ? 0 : INFINITY;
    for (int i = 0; i < node->arm_count; i++) {
        const int arm = node->arms[i];
        best = fmin(best,
                    maze_edge(maze, arm / 2)->aim * maze_bend_cost(maze_arm_way(maze, arm), way));
    }
    return best;
}

static double darkest_arm(const Maze *maze, const MazeNode *node) {
    double darkest = 0;
    for (int i = 0; i < node->arm_count; i++) {
        darkest = fmax(darkest, maze_edge(maze, node->arms[i] / 2)->darkness);
    }
    return darkest;
}

static bool are_joined(const Maze *maze, const MazeNode *node, int other) {
    for (int i = 0; i < node->arm_count; i++) {
        if (maze_arm_target(maze, node->arms[i]) == other &&
            !maze_edge_is_long(maze, maze_edge(maze, node->arms[i] / 2))) {
            return true;
        }
    }
    return false;
}

/* Between two dots so close that the discs cleared round them took the whole line. */
static double hidden_line_cost(const Maze *maze, const MazeNode *from, const MazeNode *to) {
    const double mm = maze->page->mm;
    const double between =
        vec_distance(from->at, to->at) - reach_of(maze, from) - reach_of(maze, to);
    const double bare = (vec_distance(from->at, to->at) - from->dot->radius - to->dot->radius) / mm;
    const double darkness =
        MAX(plane_near(maze->page->ink, from->at), plane_near(maze->page->ink, to->at));
    return between > 1.5 * mm
               ? INFINITY
               : 1 + 6 * blank_mm(maze, from, to, 0.7 * darkness + 20) / fmax(bare, 0.5);
}

/* Before any bridge is in the maze, so that every arm is ink. Dots come first among the nodes. */
static Bridge plan_bridge(const Maze *maze, int first, int second) {
    const double mm = maze->page->mm;
    const MazeNode *from = maze_node(maze, first), *to = maze_node(maze, second);
    const Vec way = vec_unit(vec_minus(to->at, from->at));
    const double length = vec_distance(from->at, to->at);
    Bridge bridge = {{.nodes = {first, second},
                      .ways = {way, vec_scale(way, -1)},
                      .twin_of = NO_EDGE,
                      .aim = from->dot ? 1 : clamp_share(length / (2.5 * mm)),
                      .length = length},
                     INFINITY};
    double cost =
        bridge.edge.aim * (best_bend(maze, from, way) + best_bend(maze, to, bridge.edge.ways[1]));
    if (cost > DEAREST_BRIDGE || (!from->dot && (MIN(from->arm_count, to->arm_count) > 1 ||
                                                 are_joined(maze, from, second)))) {
        return bridge;
    }
    if (from->dot && to->dot) {
        bridge.rank = bridge.edge.used_cost = hidden_line_cost(maze, from, to);
        return bridge;
    }
    const double darkness =
        from->dot ? darkest_arm(maze, to) : fmin(darkest_arm(maze, from), darkest_arm(maze, to));
    const double blank = blank_mm(maze, from, to, darkness);
    /* People often stop short of a dot, but seldom leave much of a gap in a line. */
    double own =
        from->dot ? 0.3 * blank + 0.12 * blank * blank : 0.4 + 0.6 * blank + 0.1 * blank * blank;
    own += 0.2 * fmax(0, length - reach_of(maze, from)) / mm;
    if (!from->dot && from->arm_count + to->arm_count == 2) {
        const double aim =
            fmin(maze_edge(maze, from->arms[0] / 2)->aim, maze_edge(maze, to->arms[0] / 2)->aim);
        own += 0.6 * aim *
               maze_bend_cost(maze_arm_way(maze, from->arms[0]), maze_arm_way(maze, to->arms[0]));
    } else if (!from->dot) {
        own += 1;
    }
    bridge.edge.used_cost = own;
    bridge.rank = own + cost;
    return bridge;
}

static int cheaper_first(const void *a, const void *b) {
    const double difference = ((const Bridge *)a)->rank - ((const Bridge *)b)->rank;
    return (difference > 0) - (difference < 0);
}

/* A search outward from the long traces. */
typedef struct {
    const Maze *maze;
    int *hops; /* by node; 0 until it is reached */
    GArray *queue, *bridges;
    const NodeGrid *grid;
} BridgeSearch;

static void reach_node(const BridgeSearch *search, int node, int hops) {
    if (search->hops[node] == 0 && hops <= MOST_HOPS) {
        search->hops[node] = hops;
        g_array_append_val(search->queue, node);
    }
}

static void plan_from(const BridgeSearch *search, int index, const bool *is_planned) {
    const Maze *maze = search->maze;
    const MazeNode *node = maze_node(maze, index);
    const double gap = WIDEST_GAP_MM * maze->page->mm + reach_of(maze, node);
    for (int i = 0; i < node->arm_count; i++) {
        reach_node(search, maze_arm_target(maze, node->arms[i]), search->hops[index] + 1);
    }
    g_autoptr(GArray) others =
        node_grid_near(search->grid, node->at, gap + WIDEST_REACH_MM * maze->page->mm);
    for (guint i = 0; i < others->len; i++) {
        const int other = g_array_index(others, int, i);
        const MazeNode *near = maze_node(maze, other);
        if (is_planned[other] || vec_distance(near->at, node->at) > gap + reach_of(maze, near) ||
            (!near->dot && near->arm_count == 0)) {
            continue;
        }
        const Bridge bridge = plan_bridge(maze, MIN(index, other), MAX(index, other));
        if (bridge.rank < DEAREST_BRIDGE) {
            g_array_append_val(search->bridges, bridge);
            reach_node(search, other,
                       search->hops[index] + (bridge.rank < DEAREST_BRIDGE / 3 ? 1 : 2));
        }
    }
}

static bool has_room(const Maze *maze, int index) {
    const MazeNode *node = maze_node(maze, index);
    return node->dot || node->arm_count - ink_arms(maze, node) < MOST_BRIDGES_AT_AN_END;
}

/* A second line just to one side of an edge. */
static void add_twin(Maze *maze, int index, double cost) {
    MazeEdge *edge = maze_edge(maze, index);
    const Vec ends[] = {maze_node(maze, edge->nodes[0])->at, maze_node(maze, edge->nodes[1])->at};
    if (edge->points->len == 0) {
        const Vec near_fork = vec_mix(ends[0], ends[1], 0.8);
        g_array_append_val(edge->points, near_fork);
    }
    MazeEdge twin = *edge;
    twin.points = g_array_new(FALSE, FALSE, sizeof(Vec));
    const Vec *points = &g_array_index(edge->points, Vec, 0);
    for (guint i = 0, count = edge->points->len; i < count; i++) {
        const Vec way =
            vec_minus(i + 1 < count ? points[i + 1] : ends[1], i > 0 ? points[i - 1] : ends[0]);
        const Vec at = vec_step(points[i], vec_quarter_turn(vec_unit(way)), 0.25 * maze->page->mm);
        g_array_append_val(twin.points, at);
    }
    for (int end = 0; end < 2; end++) {
        twin.ways[end] =
            vec_step(twin.ways[end], vec_quarter_turn(twin.ways[end]), end ? -0.01 : 0.01);
    }
    twin.is_ink = false;
    twin.twin_of = index;
    twin.used_cost = cost;
    twin.unused_cost = 0;
    maze_add_edge(maze, twin);
}

static double thinnest_arm(const Maze *maze, const MazeNode *node) {
    double thinnest = INFINITY;
    for (int i = 0; i < ink_arms(maze, node); i++) {
        thinnest = fmin(thinnest, maze_edge(maze, node->arms[i] / 2)->width);
    }
    return thinnest;
}

/* Two lines may have run together between forks, or between a fork and their dot. */
static void add_mergers(Maze *maze, const int *hops) {
    const double mm = maze->page->mm;
    for (int i = 0, count = (int)maze->edges->len; i < count; i++) {
        const MazeEdge *edge = maze_edge(maze, i);
        const MazeNode *from = maze_node(maze, edge->nodes[0]),
                       *to = maze_node(maze, edge->nodes[1]);
        const int arms[] = {ink_arms(maze, from), ink_arms(maze, to)};
        if (!hops[edge->nodes[0]] || !hops[edge->nodes[1]] ||
            edge->length > LONGEST_MERGER_MM * mm) {
            continue;
        }
        if (from->dot && arms[1] > 0 && edge->used_cost < 1.5) {
            add_twin(maze, i, MERGER_COST + edge->used_cost);
        } else if (edge->is_ink && MAX(arms[0], arms[1]) > 2) {
            const bool is_thick =
                edge->width > 1.3 * fmin(thinnest_arm(maze, from), thinnest_arm(maze, to));
            add_twin(maze, i,
                     (is_thick ? 0.1 : 0.8) * edge->length / mm +
                         (MIN(arms[0], arms[1]) > 2 ? MERGER_COST : 0.5));
        }
    }
}

void bridges_add(Maze *maze) {
    g_autofree int *hops = g_new0(int, maze->nodes->len + 1);
    g_autofree bool *is_planned = g_new0(bool, maze->nodes->len + 1);
    g_autoptr(GArray) queue = g_array_new(FALSE, FALSE, sizeof(int));
    g_autoptr(GArray) bridges = g_array_new(FALSE, FALSE, sizeof(Bridge));
    g_autoptr(NodeGrid) grid = node_grid_new(maze);
    const BridgeSearch search = {maze, hops, queue, bridges, grid};
    for (int node = 0; node < (int)maze->nodes->len; node++) {
        if (maze_node_has_long_arm(maze, maze_node(maze, node))) {
            reach_node(&search, node, 1);
        }
    }
    for (guint next = 0; next < queue->len; next++) {
        const int node = g_array_index(queue, int, next);
        is_planned[node] = true;
        plan_from(&search, node, is_planned);
    }
    g_array_sort(bridges, cheaper_first);
    for (guint i = 0; i < bridges->len; i++) {
        MazeEdge edge = g_array_index(bridges, Bridge, i).edge;
        if (hops[edge.nodes[0]] && hops[edge.nodes[1]] && has_room(maze, edge.nodes[0]) &&
            has_room(maze, edge.nodes[1])) {
            edge.points = g_array_new(FALSE, FALSE, sizeof(Vec));
            maze_add_edge(maze, edge);
        }
    }
    add_mergers(maze, hops);
}
