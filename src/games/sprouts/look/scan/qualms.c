#include "games/sprouts/look/scan/qualms.h"

/* Larger than a number written by a spot. */
#define STRAY_SPAN_MM 12.0
#define STRAY_NEAR_MM 7.0

static double distance_to(const Doodle *doodle, Vec at) {
    double least = INFINITY;
    for (int i = 0; i < (int)doodle->lines->len; i++) {
        const GArray *points = doodle_line(doodle, i)->points;
        for (guint k = 1; k < points->len; k++) {
            least = fmin(least, vec_segment_squared(at, g_array_index(points, Vec, k - 1),
                                                    g_array_index(points, Vec, k)));
        }
    }
    return sqrt(least);
}

void qualms_add(GArray *pieces, guint first, QualmKind kind, Vec at, double reach) {
    const SeenPiece *nearest = NULL;
    for (guint i = first; i < pieces->len; i++) {
        const SeenPiece *piece = &g_array_index(pieces, SeenPiece, i);
        const double distance = distance_to(piece->doodle, at);
        nearest = distance < reach ? piece : nearest;
        reach = fmin(reach, distance);
    }
    if (nearest) {
        g_array_append_vals(nearest->qualms, &(Qualm){kind, at}, 1);
    }
}

/* Dots are not the rule here, so a tick is the usual way to mark a spot. */
static bool is_ticked(const Doodle *doodle) {
    int ticks = 0, dots = 0;
    for (int i = 0; i < (int)doodle->spots->len; i++) {
        const MazeNode *node = doodle_spot(doodle, i)->node;
        ticks += node->is_tick;
        dots += !node->is_tick && node->spot_cost < PLAIN_SPOT_COST && node->dot->kind == DOT_DRAWN;
    }
    return weights_ticks_are_spots(ticks, dots);
}

/* Follows the unused ink from one edge, as far as the game's own lines, and marks it as seen. Says
 * whether it is large, and where it comes nearest to the game. */
static bool find_stray(const InkReview *review, int start, bool *is_seen, const bool *is_in_game,
                       Vec *nearest) {
    const Maze *maze = review->maze;
    g_autoptr(GArray) edges = g_array_new(FALSE, FALSE, sizeof(int));
    g_autoptr(Doodle) ends = doodle_new();
    g_array_append_val(edges, start);
    is_seen[start] = true;
    double span = 0;
    for (guint next = 0; next < 2 * edges->len; next++) {
        const MazeEdge *edge = maze_edge(maze, g_array_index(edges, int, next / 2));
        const MazeNode *node = maze_node(maze, edge->nodes[next % 2]);
        if (edge->is_ink) {
            doodle_add_spot(ends, node);
            span = fmax(fmax(span, edge->span), vec_distance(ends->low, ends->high));
        }
        for (int i = 0; i < node->arm_count && !is_in_game[edge->nodes[next % 2]]; i++) {
            const int index = node->arms[i] / 2;
            const MazeEdge *more = maze_edge(maze, index);
            if (!is_seen[index] && (more->is_ink ? weights_boldness(more, review->usual) > 0.7
                                                 : more->used_cost < 0.6)) {
                is_seen[index] = true;
                g_array_append_val(edges, index);
            }
        }
    }
    double least = INFINITY;
    for (int i = 0; i < (int)ends->spots->len &&
                    span > fmin(STRAY_SPAN_MM * maze->page->mm, doodle_side(review->whole) / 4);
         i++) {
        const double distance = distance_to(review->whole, doodle_spot(ends, i)->at);
        *nearest = distance < least ? doodle_spot(ends, i)->at : *nearest;
        least = fmin(least, distance);
    }
    return least < INFINITY;
}

void qualms_review(const InkReview *review, GArray *pieces, guint first) {
    const Maze *maze = review->maze;
    const double mm = maze->page->mm;
    g_autofree bool *is_seen = g_new0(bool, maze->edges->len);
    g_autofree bool *is_in_game = g_new0(bool, maze->nodes->len);
    for (guint i = 0; i < review->whole->edges->len; i++) {
        const int index = g_array_index(review->whole->edges, int, i);
        const MazeEdge *edge = maze_edge(maze, index);
        is_seen[index] = is_in_game[edge->nodes[0]] = is_in_game[edge->nodes[1]] = true;
        if (edge->is_ink && edge->span > 5 * mm &&
            edge->width > fmax(2.5 * review->usual.width, 1.5 * mm)) {
            qualms_add(pieces, first, QUALM_STRUCK,
                       g_array_index(edge->points, Vec, edge->points->len / 2), 2 * mm);
        }
    }
    for (guint place = 0; place < review->island->len && pieces->len > first; place++) {
        const MazeNode *node = maze_node(maze, g_array_index(review->island, int, place));
        const Junction *junction = review->joining->junctions[place];
        if (node->is_tick && __builtin_popcount(junction->used) < 3 &&
            !(junction->is_spot && is_ticked(review->whole))) {
            qualms_add(pieces, first, QUALM_STRUCK, node->at, 0.7 * mm);
        }
        for (int i = 0; i < node->arm_count; i++) {
            const MazeEdge *edge = maze_edge(maze, node->arms[i] / 2);
            Vec at = node->at;
            if (!is_seen[node->arms[i] / 2] && edge->is_ink &&
                weights_boldness(edge, review->usual) > 0.7 &&
                find_stray(review, node->arms[i] / 2, is_seen, is_in_game, &at)) {
                qualms_add(pieces, first, QUALM_STRAY_LINE, at, STRAY_NEAR_MM * mm);
            }
        }
    }
}

/* As the edge of the paper, an underlining or the grain of a table is not. */
static bool is_curve(const Maze *maze, const MazeEdge *edge) {
    const double chord =
        vec_distance(maze_node(maze, edge->nodes[0])->at, maze_node(maze, edge->nodes[1])->at);
    return edge->span > 1.5 * STRAY_SPAN_MM * maze->page->mm && edge->length > 1.15 * chord;
}

/* On our boards that is a printed one; print and handwriting are full of other dots. */
static bool is_by_unread_spot(const Maze *maze, const MazeEdge *edge, const bool *is_in_game,
                              bool is_board) {
    for (int end = 0; end < 2; end++) {
        const MazeNode *node = maze_node(maze, edge->nodes[end]);
        for (int i = 0; i < node->arm_count; i++) {
            const int target = maze_arm_target(maze, node->arms[i]);
            const MazeNode *spot = maze_node(maze, target);
            if (spot->dot && !is_in_game[target] &&
                (is_board ? spot->dot->kind == DOT_PRINTED
                          : spot->spot_cost < PLAIN_SPOT_COST && is_curve(maze, edge))) {
                return true;
            }
        }
    }
    return false;
}

void qualms_of_unread(const Maze *maze, GArray *games) {
    g_autofree bool *is_in_game = g_new0(bool, maze->nodes->len + 1);
    double shade = 0;
    bool is_board = false;
    for (guint i = 0; i < games->len; i++) {
        is_board = is_board || doodle_printed_count(piece_at(games, i)->doodle) > 0;
        const GArray *edges = g_array_index(games, SeenPiece, i).doodle->edges;
        for (guint k = 0; k < edges->len; k++) {
            const MazeEdge *edge = maze_edge(maze, g_array_index(edges, int, k));
            is_in_game[edge->nodes[0]] = is_in_game[edge->nodes[1]] = true;
        }
        shade += doodle_shade(piece_at(games, i)->doodle, maze) / games->len;
    }
    for (int i = 0; i < (int)maze->edges->len && games->len > 0; i++) {
        const MazeEdge *edge = maze_edge(maze, i);
        if (!maze_edge_is_long(maze, edge) || edge->darkness < 0.55 * shade ||
            is_in_game[edge->nodes[0]]) {
            continue;
        }
        const MazeNode *node = maze_node(maze, edge->nodes[0]);
        bool is_doubt = is_by_unread_spot(maze, edge, is_in_game, is_board);
        for (guint k = 0; k < games->len && edge->span > STRAY_SPAN_MM * maze->page->mm; k++) {
            is_doubt =
                is_doubt || doodle_surrounds(g_array_index(games, SeenPiece, k).doodle, node->at);
        }
        if (is_doubt) {
            qualms_add(games, 0, QUALM_STRAY_LINE, node->at, INFINITY);
        }
    }
}
