#include "games/sprouts/look/scan/weights.h"

#define UNMARKED_SPOT_COST 3.5
#define SURE_SPOT_COST (-4.0)
#define GIVEN_COST 14.0
#define DEAREST_TRACE 12.0
#define STRUCK_TRACE_COST 3.0
#define LONGEST_STUB_MM 6.0

typedef struct {
    double value, weight;
} Vote;

static int lower_first(const void *a, const void *b) {
    const double difference = ((const Vote *)a)->value - ((const Vote *)b)->value;
    return (difference > 0) - (difference < 0);
}

/* 0 when there are none. */
static double median(GArray *votes) {
    g_array_sort(votes, lower_first);
    double half = 0;
    for (guint i = 0; i < votes->len; i++) {
        half += g_array_index(votes, Vote, i).weight / 2;
    }
    for (guint i = 0; i < votes->len; i++) {
        half -= g_array_index(votes, Vote, i).weight;
        if (half < 0) {
            return g_array_index(votes, Vote, i).value;
        }
    }
    return 0;
}

static MazeNode *island_node(const Maze *maze, const GArray *island, guint index) {
    return maze_node(maze, g_array_index(island, int, index));
}

/* Of the long traces that a node has, or that a likely bridge leads to. */
typedef struct {
    int count, long_count;
    bool is_on_line; /* ink runs from it to a long trace without a break */
    double width, darkness;
} LinesAtNode;

static void count_line(const Maze *maze, const MazeEdge *edge, LinesAtNode *lines) {
    lines->count += edge->is_ink && edge->span > 2 * maze->page->mm;
    if (maze_edge_is_long(maze, edge)) {
        lines->long_count++;
        lines->width += (edge->width - lines->width) / lines->long_count;
        lines->darkness += (edge->darkness - lines->darkness) / lines->long_count;
    }
}

static LinesAtNode lines_at(const Maze *maze, const MazeNode *node) {
    LinesAtNode lines = {0};
    for (int i = 0; i < node->arm_count; i++) {
        const MazeEdge *edge = maze_edge(maze, node->arms[i] / 2);
        const MazeNode *beyond = maze_node(maze, maze_arm_target(maze, node->arms[i]));
        count_line(maze, edge, &lines);
        for (int k = 0; node->dot && edge->twin_of == NO_EDGE && k < beyond->arm_count; k++) {
            if (edge->used_cost + maze_bend_cost(maze_arm_way(maze, node->arms[i] ^ 1),
                                                 maze_arm_way(maze, beyond->arms[k])) <
                4) {
                const MazeEdge *next = maze_edge(maze, beyond->arms[k] / 2);
                count_line(maze, next, &lines);
                lines.is_on_line =
                    lines.is_on_line || (edge->used_cost < 0.3 && maze_edge_is_long(maze, next));
            }
        }
    }
    return lines;
}

/* A straight stroke goes this way, and soon stops with bare paper round its tip. */
static bool has_stub(const InkedPage *page, const MazeNode *node, Vec way, LinesAtNode lines) {
    const Vec from = node->at;
    const double shortest = fmax(0.5 * lines.width + 0.65 * page->mm,
                                 node->dot ? 1.7 * node->dot->radius + 0.2 * page->mm : 0);
    const Vec side = vec_quarter_turn(way);
    const double faintest = 0.33 * lines.darkness, longest = LONGEST_STUB_MM * page->mm;
    int length = 0;
    for (int step = 0; step < longest && step <= length + 2; step++) {
        const Vec at = vec_step(from, way, step);
        const int ink = MAX(plane_near(page->ink, vec_add(at, side)),
                            plane_near(page->ink, vec_minus(at, side)));
        length = MAX(ink, plane_near(page->ink, at)) > faintest ? step : length;
    }
    if (length < shortest || length + 1 >= longest) {
        return false;
    }
    for (int i = -6; i <= 6; i++) {
        const Vec out = vec_step(vec_scale(way, cos(i * 0.24)), side, sin(i * 0.24));
        if (plane_near(page->ink, vec_step(vec_step(from, way, length), out,
                                           lines.width + 0.3 * page->mm)) > faintest) {
            return false;
        }
    }
    return true;
}

/* Two short traces leave it opposite ways, whatever specks lie by their tips. */
static bool has_crossbar(const Maze *maze, const MazeNode *node) {
    const double mm = maze->page->mm;
    Vec ways[MAZE_MOST_ARMS];
    for (int i = 0, count = 0; i < node->arm_count; i++) {
        const MazeEdge *edge = maze_edge(maze, node->arms[i] / 2);
        if (edge->is_ink && edge->span > 1.2 * mm && edge->span < 4 * mm) {
            ways[count++] = maze_arm_way(maze, node->arms[i]);
            for (int k = 0; k + 1 < count; k++) {
                if (vec_dot(ways[k], ways[count - 1]) < -0.85) {
                    return true;
                }
            }
        }
    }
    return false;
}

static bool is_tick(const Maze *maze, const MazeNode *node, LinesAtNode lines) {
    enum { WAYS = 30 };
    if (lines.long_count == 0 ||
        !(node->dot ? lines.is_on_line
                    : node->arm_count > 1 && maze_edge(maze, node->arms[1] / 2)->is_ink)) {
        return false;
    }
    if (!node->dot && lines.long_count > 1 && has_crossbar(maze, node)) {
        return true;
    }
    bool stubs[WAYS];
    for (int i = 0; i < WAYS; i++) {
        stubs[i] = has_stub(maze->page, node,
                            (Vec){cos(2 * G_PI * i / WAYS), sin(2 * G_PI * i / WAYS)}, lines);
    }
    for (int i = 0; i < WAYS; i++) {
        for (int off = -2; off <= 2 && stubs[i]; off++) {
            if (stubs[(i + WAYS / 2 + off) % WAYS]) {
                return true;
            }
        }
    }
    return false;
}

/* A slanting tick makes two forks a little apart, and is still one tick. */
static bool has_tick_beside(const Maze *maze, const MazeNode *node) {
    for (int i = 0; i < node->arm_count; i++) {
        const MazeNode *other = maze_node(maze, maze_arm_target(maze, node->arms[i]));
        if (other->is_tick && vec_distance(other->at, node->at) < 2.5 * maze->page->mm) {
            return true;
        }
    }
    return false;
}

static double swelling_cost(const PageDot *dot, double line_width, double usual_radius) {
    /* A width is known only to a pixel or two. */
    const double over_line = 2 * dot->radius / fmax(1.5 * line_width, line_width + 2.2);
    const double over_others = dot->radius / (0.55 * usual_radius + 1e-9);
    return CLAMP(-8 * log(fmin(over_line, over_others)), SURE_SPOT_COST, UNMARKED_SPOT_COST);
}

static void weigh_spot(const Maze *maze, MazeNode *node, UsualLine usual, double usual_radius) {
    const LinesAtNode lines = lines_at(maze, node);
    const PageDotKind kind = node->dot ? node->dot->kind : DOT_DRAWN;
    node->spot_cost =
        kind == DOT_DENIED  ? GIVEN_COST
        : kind != DOT_DRAWN ? -GIVEN_COST
        : node->dot ? swelling_cost(node->dot, lines.long_count > 1 ? lines.width : usual.width,
                                    usual_radius)
                    : UNMARKED_SPOT_COST;
    node->is_tick = kind == DOT_DRAWN && lines.darkness > 0.35 * usual.darkness &&
                    is_tick(maze, node, lines) && !has_tick_beside(maze, node);
    if (kind == DOT_DRAWN && lines.count < 2) {
        node->spot_cost = fmax(node->spot_cost, 0);
    }
}

double weights_boldness(const MazeEdge *edge, UsualLine usual) {
    return clamp_share((edge->darkness / usual.darkness - 0.2) / 0.25);
}

static void weigh_traces(const Maze *maze, const MazeNode *node, UsualLine usual) {
    for (int i = 0; i < node->arm_count; i++) {
        MazeEdge *edge = maze_edge(maze, node->arms[i] / 2);
        if (edge->is_ink) {
            const double boldness = weights_boldness(edge, usual),
                         span_mm = edge->span / maze->page->mm;
            edge->unused_cost =
                boldness * fmin(DEAREST_TRACE, 0.25 * span_mm + 0.05 * span_mm * span_mm);
            edge->used_cost = (1 - boldness) * fmin(2, 0.2 * span_mm);
        }
    }
}

/* The usual line and dot are those where long lines meet a swelling or a tick. Bold lines count for
 * more, since what is left of squared paper is all faint ticks. Returns the radius. */
static double measure_usual(const Maze *maze, const GArray *island, UsualLine *usual) {
    g_autoptr(GArray) radii = g_array_new(FALSE, FALSE, sizeof(Vote));
    g_autoptr(GArray) widths = g_array_new(FALSE, FALSE, sizeof(Vote));
    g_autoptr(GArray) shades = g_array_new(FALSE, FALSE, sizeof(Vote));
    for (guint i = 0; i < island->len; i++) {
        const MazeNode *node = island_node(maze, island, i);
        const LinesAtNode lines = lines_at(maze, node);
        const double weight = lines.darkness * lines.darkness;
        const bool is_swollen = node->dot && node->dot->radius > 0.75 * lines.width;
        if (lines.long_count > 0 && lines.count > 1 && (is_swollen || is_tick(maze, node, lines))) {
            g_array_append_vals(widths, &(Vote){lines.width, weight}, 1);
            g_array_append_vals(shades, &(Vote){lines.darkness, weight}, 1);
        }
        if (is_swollen && lines.long_count > 1 && node->dot->kind == DOT_DRAWN) {
            g_array_append_vals(radii, &(Vote){node->dot->radius, weight}, 1);
        }
    }
    *usual = (UsualLine){median(widths), median(shades)};
    return median(radii);
}

static void cheapen_ink(const Maze *maze, const MazeNode *node) {
    for (int i = 0; i < node->arm_count; i++) {
        MazeEdge *edge = maze_edge(maze, node->arms[i] / 2);
        edge->unused_cost = fmin(edge->unused_cost, STRUCK_TRACE_COST);
    }
}

/* If a line must be left out, it is the one with a stroke through it. */
static void weigh_struck(const Maze *maze, const MazeNode *tick) {
    cheapen_ink(maze, tick);
    for (int i = 0; tick->dot && i < tick->arm_count; i++) {
        cheapen_ink(maze, maze_node(maze, maze_arm_target(maze, tick->arms[i])));
    }
}

bool weights_set(Maze *maze, const GArray *island, UsualLine *usual) {
    const double usual_radius = measure_usual(maze, island, usual);
    int dots = 0, ticks = 0;
    for (guint i = 0; i < island->len && usual->width > 0; i++) {
        MazeNode *node = island_node(maze, island, i);
        weigh_spot(maze, node, *usual, usual_radius);
        dots += node->spot_cost < PLAIN_SPOT_COST && node->dot->kind == DOT_DRAWN && !node->is_tick;
        ticks += node->is_tick;
    }
    const bool is_ticked = weights_ticks_are_spots(ticks, dots);
    int marked = 0;
    for (guint i = 0; i < island->len && usual->width > 0; i++) {
        MazeNode *node = island_node(maze, island, i);
        /* Among dots, a tick is as likely to be a slip or a crossing out. */
        node->spot_cost =
            node->is_tick ? fmin(node->spot_cost, is_ticked ? -2.5 : -0.6) : node->spot_cost;
        marked += node->spot_cost < PLAIN_SPOT_COST;
        weigh_traces(maze, node, *usual);
    }
    for (guint i = 0; i < island->len && !is_ticked; i++) {
        if (island_node(maze, island, i)->is_tick) {
            weigh_struck(maze, island_node(maze, island, i));
        }
    }
    return marked >= 2;
}
