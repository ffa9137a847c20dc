#include "games/sprouts/look/scan/scribbles.h"

#include "games/sprouts/endings.h"

/* Of the picture. A game smaller than this may be a scribbled dot. */
#define LEAST_SHARE 0.1

/* Any few dots and lines are the start of some game. To be believed on plain paper they must be
 * finished, or else plainly marked and have as many lines as a finished game. */
static bool is_convincing(const SeenPiece *piece, bool is_board, double mm) {
    const Doodle *doodle = piece->doodle;
    const int spots = (int)doodle->spots->len, lines = (int)doodle->lines->len;
    const int sure = doodle_sure_count(doodle);
    if (is_board) {
        return doodle_printed_count(doodle) > 0 ||
               (piece->is_finished && sure == spots && doodle_side(doodle) > 25 * mm);
    }
    return (piece->is_finished && (sure >= 2 || lines > 4) && doodle_side(doodle) > 15 * mm) ||
           (3 * sure >= 2 * spots && sure >= 3 &&
            lines + 3 >= 2 * sprouts_fewest_moves(spots - lines / 2));
}

/* A ring with a stroke across it is a whole game of one spot, and many a drawing has some. So small
 * a game must be much of the bold ink in the picture. */
static bool is_only_a_detail(const Maze *maze, const Doodle *doodle) {
    enum { LINES_OF_TWO_SPOTS = 8 };
    if (doodle_printed_count(doodle) > 0) {
        return false;
    }
    const Plane *ink = maze->page->ink;
    const bool is_tiny = doodle_side(doodle) < LEAST_SHARE * MAX(ink->width, ink->height);
    if (!is_tiny && doodle->lines->len >= LINES_OF_TWO_SPOTS) {
        return false;
    }
    double own = 0, all = 0;
    for (guint i = 0; i < doodle->edges->len; i++) {
        const MazeEdge *edge = maze_edge(maze, g_array_index(doodle->edges, int, i));
        own += edge->is_ink * edge->length * edge->darkness * edge->darkness;
    }
    for (int i = 0; i < (int)maze->edges->len; i++) {
        const MazeEdge *edge = maze_edge(maze, i);
        all += maze_edge_is_long(maze, edge) * edge->length * edge->darkness * edge->darkness;
    }
    return own < all / 3;
}

void scribbles_drop_pieces(GArray *pieces, double mm) {
    bool is_board = false;
    for (guint i = 0; i < pieces->len; i++) {
        is_board = is_board || doodle_printed_count(piece_at(pieces, i)->doodle) > 0;
    }
    for (guint i = pieces->len; i-- > 0;) {
        const Vec place = doodle_spot(piece_at(pieces, i)->doodle, 0)->at;
        bool is_kept = false;
        /* A piece inside a convincing one is part of its game. */
        for (guint k = 0; k < pieces->len && !is_kept; k++) {
            is_kept = (k == i || doodle_surrounds(piece_at(pieces, k)->doodle, place)) &&
                      is_convincing(piece_at(pieces, k), is_board, mm);
        }
        if (!is_kept) {
            g_array_remove_index(pieces, i);
        }
    }
}

void scribbles_drop_games(GArray *games, const Maze *maze) {
    for (guint i = games->len; i-- > 0;) {
        if (is_only_a_detail(maze, piece_at(games, i)->doodle)) {
            g_array_remove_index(games, i);
        }
    }
}
