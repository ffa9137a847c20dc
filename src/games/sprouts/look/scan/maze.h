/* Every way that a line of the game might go: the traces of ink, and bridges over the gaps between
 * them. Costs say how unlikely a thing is, on one scale: 1 is a shrug and 10 all but rules it out.
 */
#pragma once

#include "games/sprouts/look/scan/page.h"

enum { MAZE_MOST_ARMS = 10, NO_EDGE = -1 };

typedef struct {
    Vec at;
    const PageDot *dot;       /* or NULL for an end or a fork */
    bool is_tick;             /* a short stroke crosses the line here */
    double spot_cost;         /* of taking it for a spot; below 0 when it looks like one */
    int arms[MAZE_MOST_ARMS]; /* twice an edge's index, plus the end that is here */
    int arm_count;
} MazeNode;

typedef struct {
    int nodes[2];
    GArray *points; /* of Vec, between its nodes; may be empty */
    Vec ways[2];    /* in which it leaves each */
    double aim;     /* how far those can be trusted, from 0 to 1 */
    bool is_ink;
    int twin_of; /* the edge that this runs beside, where two lines have merged; or NO_EDGE */
    double length, span, width, darkness; /* in pixels, of ink; `span` is across its bounding box */
    double used_cost, unused_cost;
} MazeEdge;

/* Owns its arrays, and borrows the page. */
typedef struct {
    const InkedPage *page;
    GArray *nodes, *edges;
} Maze;

Maze *maze_new(const InkedPage *page);
void maze_free(Maze *maze);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Maze, maze_free)

static inline MazeNode *maze_node(const Maze *maze, int index) {
    return &g_array_index(maze->nodes, MazeNode, index);
}

static inline MazeEdge *maze_edge(const Maze *maze, int index) {
    return &g_array_index(maze->edges, MazeEdge, index);
}

static inline Vec maze_arm_way(const Maze *maze, int arm) {
    return maze_edge(maze, arm / 2)->ways[arm % 2];
}

/* The node at the arm's other end. */
static inline int maze_arm_target(const Maze *maze, int arm) {
    return maze_edge(maze, arm / 2)->nodes[1 - arm % 2];
}

/* Too long to be part of a letter or a number. */
static inline bool maze_edge_is_long(const Maze *maze, const MazeEdge *edge) {
    return edge->is_ink && edge->span > 7 * maze->page->mm;
}

bool maze_node_has_long_arm(const Maze *maze, const MazeNode *node);

/* Of a line that comes in by one way and leaves by another, both pointing outward. */
static inline double maze_bend_cost(Vec in, Vec out) {
    const double bend = G_PI - fabs(vec_turn(in, out));
    return 1.6 * bend * bend;
}

/* Takes the edge's points. Does nothing if either node has no room. */
void maze_add_edge(Maze *maze, MazeEdge edge);
