/* The maze's ink: the skeleton's traces, cut wherever a spot may be. */
#include "games/sprouts/look/scan/maze.h"

#include "games/sprouts/look/scan/cuts.h"

#define POINT_STEP_MM 1.0
#define HEADING_MM 2.5

static void clear_edge(void *edge) {
    g_array_unref(((MazeEdge *)edge)->points);
}

static int add_node(Maze *maze, Vec at, const PageDot *dot) {
    g_array_append_vals(maze->nodes, &(MazeNode){.at = at, .dot = dot}, 1);
    return (int)maze->nodes->len - 1;
}

void maze_add_edge(Maze *maze, MazeEdge edge) {
    MazeNode *ends[] = {maze_node(maze, edge.nodes[0]), maze_node(maze, edge.nodes[1])};
    if (ends[0] == ends[1] || MAX(ends[0]->arm_count, ends[1]->arm_count) == MAZE_MOST_ARMS) {
        clear_edge(&edge);
        return;
    }
    for (int end = 0; end < 2; end++) {
        ends[end]->arms[ends[end]->arm_count++] = 2 * (int)maze->edges->len + end;
    }
    g_array_append_val(maze->edges, edge);
}

bool maze_node_has_long_arm(const Maze *maze, const MazeNode *node) {
    for (int i = 0; i < node->arm_count; i++) {
        if (maze_edge_is_long(maze, maze_edge(maze, node->arms[i] / 2))) {
            return true;
        }
    }
    return false;
}

/* The mean of the points around one, which takes out the stairs of the pixels. */
static Vec smooth_point(const Vec *points, int count, int index, int reach) {
    reach = MIN(reach, MIN(index, count - 1 - index));
    Vec sum = {0, 0};
    for (int i = index - reach; i <= index + reach; i++) {
        sum = vec_add(sum, points[i]);
    }
    return vec_scale(sum, 1.0 / (2 * reach + 1));
}

static double span_of(const Vec *points, int count) {
    Vec low = points[0], high = points[0];
    for (int i = 0; i < count; i++) {
        low = (Vec){fmin(low.x, points[i].x), fmin(low.y, points[i].y)};
        high = (Vec){fmax(high.x, points[i].x), fmax(high.y, points[i].y)};
    }
    return vec_distance(low, high);
}

/* Thinning bends a line at its ends and forks, so the points there are left out. */
static void add_stretch(Maze *maze, const Trace *trace, int first, int last, const int nodes[2]) {
    const double mm = maze->page->mm;
    const Vec *points = &g_array_index(trace->points, Vec, first);
    const int count = last - first + 1, step = MAX(2, (int)(POINT_STEP_MM * mm));
    const int trim = MIN((int)(0.7 * trace->width + 1), (count - 1) / 2),
              kept = count - 1 - 2 * trim;
    MazeEdge edge = {.nodes = {nodes[0], nodes[1]},
                     .points = g_array_new(FALSE, FALSE, sizeof(Vec)),
                     .is_ink = true,
                     .twin_of = NO_EDGE,
                     .length = trace->length * count / trace->points->len,
                     .span = span_of(points, count),
                     .width = trace->width,
                     .darkness = trace->darkness};
    const int pieces = (kept + step / 2) / step;
    for (int i = 0; i <= pieces; i++) {
        const Vec at = smooth_point(points, count, pieces ? trim + i * kept / pieces : count / 2,
                                    step * 2 / 3);
        g_array_append_val(edge.points, at);
    }
    const int far = MIN(count - 1, (int)(HEADING_MM * mm)), near = MIN(trim, far / 4);
    edge.ways[0] = vec_unit(vec_minus(smooth_point(points, count, far, 2), points[near]));
    edge.ways[1] = vec_unit(
        vec_minus(smooth_point(points, count, count - 1 - far, 2), points[count - 1 - near]));
    edge.aim = clamp_share((edge.length - 0.5 * trace->width) / (2 * mm));
    maze_add_edge(maze, edge);
}

static void add_trace(Maze *maze, const Trace *trace, const int *fork_nodes, const GArray *places) {
    int ends[2];
    for (int end = 0; end < 2; end++) {
        ends[end] = trace->forks[end] == NO_FORK ? add_node(maze, trace_point(trace, end, 0), NULL)
                                                 : fork_nodes[trace->forks[end]];
    }
    g_autoptr(GArray) cuts = cuts_find(maze->page, places, trace);
    int from = 0, node = ends[0];
    for (guint i = 0; i < cuts->len; i++) {
        const int cut = g_array_index(cuts, int, i);
        if (cut - from > 0.8 * maze->page->mm) {
            const int next = add_node(maze, trace_point(trace, 0, cut), NULL);
            add_stretch(maze, trace, from, cut, (int[]){node, next});
            from = cut;
            node = next;
        }
    }
    add_stretch(maze, trace, from, (int)trace->points->len - 1, (int[]){node, ends[1]});
}

/* Forks less than a line's width apart are one node. The caller frees the node of each. */
static int *add_forks(Maze *maze, const Skeleton *skeleton) {
    const int count = (int)skeleton->forks->len;
    int *nodes = g_new(int, (gsize)count + 1);
    for (int i = 0; i < count; i++) {
        nodes[i] = -1;
    }
    for (int i = 0; i < (int)skeleton->traces->len; i++) {
        const Trace *trace = skeleton_trace(skeleton, i);
        const int *forks = trace->forks;
        if (forks[0] != NO_FORK && forks[1] != NO_FORK && trace->length <= trace->width) {
            const int known = MAX(nodes[forks[0]], nodes[forks[1]]);
            const int node =
                known >= 0
                    ? known
                    : add_node(maze, trace_point(trace, 0, (int)trace->points->len / 2), NULL);
            for (int end = 0; end < 2; end++) {
                nodes[forks[end]] = nodes[forks[end]] < 0 ? node : nodes[forks[end]];
            }
        }
    }
    for (int i = 0; i < count; i++) {
        nodes[i] =
            nodes[i] < 0 ? add_node(maze, g_array_index(skeleton->forks, Vec, i), NULL) : nodes[i];
    }
    return nodes;
}

Maze *maze_new(const InkedPage *page) {
    Maze *maze = g_new(Maze, 1);
    *maze = (Maze){page, g_array_new(FALSE, FALSE, sizeof(MazeNode)),
                   g_array_new(FALSE, FALSE, sizeof(MazeEdge))};
    g_array_set_clear_func(maze->edges, clear_edge);
    for (guint i = 0; i < page->dots->len; i++) {
        const PageDot *dot = &g_array_index(page->dots, PageDot, i);
        add_node(maze, dot->at, dot);
    }
    g_autoptr(Skeleton) skeleton = skeleton_new(page->lines, page->photo->flat, page->ink);
    g_autofree int *fork_nodes = add_forks(maze, skeleton);
    g_autoptr(GArray) places = cuts_places(page, skeleton);
    for (int i = 0; i < (int)skeleton->traces->len; i++) {
        const Trace *trace = skeleton_trace(skeleton, i);
        const bool is_speck = trace->forks[0] == NO_FORK && trace->forks[1] == NO_FORK &&
                              trace->length < 0.5 * page->mm;
        if (!is_speck) {
            add_trace(maze, trace, fork_nodes, places);
        }
    }
    return maze;
}

void maze_free(Maze *maze) {
    g_array_unref(maze->nodes);
    g_array_unref(maze->edges);
    g_free(maze);
}
