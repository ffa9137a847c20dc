#include "games/sprouts/look/scan/doodle.h"

static void clear_line(void *line) {
    g_array_unref(((DoodleLine *)line)->points);
}

Doodle *doodle_new(void) {
    Doodle *doodle = g_new(Doodle, 1);
    *doodle = (Doodle){g_array_new(FALSE, FALSE, sizeof(DoodleSpot)),
                       g_array_new(FALSE, FALSE, sizeof(DoodleLine)),
                       g_array_new(FALSE, FALSE, sizeof(int)),
                       {INFINITY, INFINITY},
                       {-INFINITY, -INFINITY}};
    g_array_set_clear_func(doodle->lines, clear_line);
    return doodle;
}

void doodle_free(Doodle *doodle) {
    g_array_unref(doodle->spots);
    g_array_unref(doodle->lines);
    g_array_unref(doodle->edges);
    g_free(doodle);
}

static void include(Doodle *doodle, Vec at) {
    doodle->low = (Vec){MIN(doodle->low.x, at.x), MIN(doodle->low.y, at.y)};
    doodle->high = (Vec){MAX(doodle->high.x, at.x), MAX(doodle->high.y, at.y)};
}

void doodle_add_spot(Doodle *doodle, const MazeNode *node) {
    g_array_append_vals(doodle->spots, &(DoodleSpot){.at = node->at, .node = node}, 1);
    include(doodle, node->at);
}

static void add_line(Doodle *doodle, DoodleLine line) {
    g_array_append_val(doodle->lines, line);
    doodle_spot(doodle, line.ends[0])->line_count++;
    doodle_spot(doodle, line.ends[1])->line_count++;
    for (guint i = 0; i < line.points->len; i++) {
        include(doodle, g_array_index(line.points, Vec, i));
    }
}

void doodle_add(Doodle *doodle, const Doodle *other) {
    const int first = (int)doodle->spots->len;
    for (int i = 0; i < (int)other->spots->len; i++) {
        doodle_add_spot(doodle, doodle_spot(other, i)->node);
    }
    for (int i = 0; i < (int)other->lines->len; i++) {
        const DoodleLine *line = doodle_line(other, i);
        add_line(doodle, (DoodleLine){{first + line->ends[0], first + line->ends[1]},
                                      g_array_ref(line->points)});
    }
    g_array_append_vals(doodle->edges, other->edges->data, other->edges->len);
}

int doodle_printed_count(const Doodle *doodle) {
    int count = 0;
    for (int i = 0; i < (int)doodle->spots->len; i++) {
        count += doodle_spot_is_printed(doodle_spot(doodle, i));
    }
    return count;
}

int doodle_sure_count(const Doodle *doodle) {
    int count = 0;
    for (int i = 0; i < (int)doodle->spots->len; i++) {
        count += doodle_spot(doodle, i)->node->spot_cost < -2;
    }
    return count;
}

double doodle_length(const Doodle *doodle) {
    double length = 0;
    for (int i = 0; i < (int)doodle->lines->len; i++) {
        const GArray *points = doodle_line(doodle, i)->points;
        for (guint k = 1; k < points->len; k++) {
            length +=
                vec_distance(g_array_index(points, Vec, k - 1), g_array_index(points, Vec, k));
        }
    }
    return length;
}

double doodle_shade(const Doodle *doodle, const Maze *maze) {
    double sum = 0, length = 1e-9;
    for (guint i = 0; i < doodle->edges->len; i++) {
        const MazeEdge *edge = maze_edge(maze, g_array_index(doodle->edges, int, i));
        sum += edge->is_ink * edge->length * edge->darkness;
        length += edge->is_ink * edge->length;
    }
    return sum / length;
}

/* Where two strokes overlap, the line would double back on itself; that part is left out. */
static void go_to(GArray *points, Vec at) {
    while (points->len >= 2) {
        const Vec *last = &g_array_index(points, Vec, points->len - 1);
        if (vec_dot(vec_unit(vec_minus(last[0], last[-1])), vec_unit(vec_minus(at, last[0]))) >
            -0.3) {
            break;
        }
        g_array_set_size(points, points->len - 1);
    }
    g_array_append_val(points, at);
}

typedef struct {
    const Maze *maze;
    const int *places;
    const Joining *joining;
    int *spots;       /* by place: the spot's index in its piece, plus one */
    unsigned *walked; /* by place: a bit for each arm that a line has come in by */
} DoodleWalk;

static int spot_at(const DoodleWalk *walk, Doodle *piece, int node) {
    int *spot = &walk->spots[walk->places[node]];
    if (*spot == 0) {
        doodle_add_spot(piece, maze_node(walk->maze, node));
        *spot = (int)piece->spots->len;
    }
    return *spot - 1;
}

static void follow_line(const DoodleWalk *walk, Doodle *piece, int spot, int arm) {
    DoodleLine line = {{spot}, g_array_new(FALSE, FALSE, sizeof(Vec))};
    go_to(line.points, doodle_spot(piece, spot)->at);
    for (;;) {
        const GArray *points = maze_edge(walk->maze, arm / 2)->points;
        for (guint i = 0; i < points->len; i++) {
            go_to(line.points, g_array_index(points, Vec, arm % 2 ? points->len - 1 - i : i));
        }
        g_array_append_vals(piece->edges, &(int){arm / 2}, 1);
        const int target = maze_arm_target(walk->maze, arm), place = walk->places[target];
        const MazeNode *node = maze_node(walk->maze, target);
        int in = 0;
        while (node->arms[in] != (arm ^ 1)) {
            in++;
        }
        const int mate = (int)walk->joining->junctions[place]->mates[in];
        if (mate == ARM_ENDS) {
            walk->walked[place] |= 1U << in;
            line.ends[1] = spot_at(walk, piece, target);
            go_to(line.points, node->at);
            add_line(piece, line);
            return;
        }
        arm = node->arms[mate];
    }
}

static Doodle *walk_piece(const DoodleWalk *walk, int start) {
    Doodle *piece = doodle_new();
    for (int spot = spot_at(walk, piece, start); spot < (int)piece->spots->len; spot++) {
        const MazeNode *node = doodle_spot(piece, spot)->node;
        const int place = walk->places[node - maze_node(walk->maze, 0)];
        for (int arm = 0; arm < node->arm_count; arm++) {
            if ((walk->joining->junctions[place]->used & ~walk->walked[place]) >> arm & 1) {
                follow_line(walk, piece, spot, node->arms[arm]);
            }
        }
    }
    return piece;
}

GPtrArray *doodle_pieces(const Maze *maze, const GArray *island, const int *places,
                         const Joining *joining) {
    g_autofree int *spots = g_new0(int, island->len);
    g_autofree unsigned *walked = g_new0(unsigned, island->len);
    const DoodleWalk walk = {maze, places, joining, spots, walked};
    GPtrArray *pieces = g_ptr_array_new_with_free_func((GDestroyNotify)doodle_free);
    for (guint place = 0; place < island->len; place++) {
        if (joining->junctions[place]->is_spot && spots[place] == 0) {
            g_ptr_array_add(pieces, walk_piece(&walk, g_array_index(island, int, place)));
        }
    }
    return pieces;
}

static Vec line_end(const Doodle *doodle, int line, int end) {
    return doodle_spot(doodle, doodle_line(doodle, line)->ends[end])->at;
}

static bool has_spot_near(const Doodle *doodle, Vec at, double slack) {
    for (int i = 0; i < (int)doodle->spots->len; i++) {
        const Vec apart = vec_minus(at, doodle_spot(doodle, i)->at);
        if (vec_dot(apart, apart) <= slack * slack) {
            return true;
        }
    }
    return false;
}

/* The unmatched line whose ends are nearest to these, or -1. Two readings list their lines much
 * alike, so the search begins at `likeliest`. */
static int match_line(const Doodle *doodle, const Vec ends[2], const bool *is_matched,
                      int likeliest, double slack) {
    const int count = (int)doodle->lines->len;
    int match = -1;
    for (int k = 0; k < 2 * count && slack > 0; k++) {
        const int line = (likeliest + k / 2) % count;
        if (is_matched[line]) {
            continue;
        }
        const double first = vec_distance(ends[0], line_end(doodle, line, k % 2));
        const double second = vec_distance(ends[1], line_end(doodle, line, 1 - k % 2));
        if (MAX(first, second) < slack) {
            slack = MAX(first, second);
            match = line;
        }
    }
    return match;
}

/* Whether each spot and line of one has its own match in the other. */
static bool is_within(const Doodle *part, const Doodle *whole, double slack, Vec *where) {
    for (int i = 0; i < (int)part->spots->len; i++) {
        *where = doodle_spot(part, i)->at;
        if (!has_spot_near(whole, *where, slack)) {
            return false;
        }
    }
    g_autofree bool *is_matched = g_new0(bool, whole->lines->len + 1);
    for (int i = 0; i < (int)part->lines->len; i++) {
        const Vec ends[] = {line_end(part, i, 0), line_end(part, i, 1)};
        const int match = match_line(whole, ends, is_matched, i, slack);
        if (match < 0) {
            const GArray *points = doodle_line(part, i)->points;
            *where = g_array_index(points, Vec, points->len / 2);
            return false;
        }
        is_matched[match] = true;
    }
    return true;
}

bool doodle_same(const Doodle *first, const Doodle *second, double slack, Vec *where) {
    const bool is_larger = first->spots->len >= second->spots->len;
    const Doodle *larger = is_larger ? first : second, *smaller = is_larger ? second : first;
    return is_within(larger, smaller, slack, where) && is_within(smaller, larger, slack, where) &&
           first->spots->len == second->spots->len;
}

bool doodle_surrounds(const Doodle *doodle, Vec at) {
    enum { SECTORS = 12 };
    unsigned seen = 0;
    for (int i = 0; i < (int)doodle->lines->len; i++) {
        const GArray *points = doodle_line(doodle, i)->points;
        for (guint k = 0; k < points->len; k++) {
            const double turn = vec_turn((Vec){1, 0}, vec_minus(g_array_index(points, Vec, k), at));
            seen |= 1U << (int)((turn / (2 * G_PI) + 1) * SECTORS) % SECTORS;
        }
    }
    return __builtin_popcount(seen) >= SECTORS - 1;
}
