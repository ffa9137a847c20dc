#include "games/sprouts/look/scan/scribbles.h"

#include "games/sprouts/endings.h"
#include "scan/desk.h"

/* Of the picture. A game smaller than this may be a scribbled dot. */
#define LEAST_SHARE 0.1
/* Of the darkness of the boldest game. */
#define GHOST_SHARE 0.3

/* Most of it has clean paper on both sides. */
static bool is_drawn_on_paper(const InkedPage *page, const Doodle *piece) {
    int balance = 0;
    for (int line = 0; line < (int)piece->lines->len; line++) {
        const GArray *points = doodle_line(piece, line)->points;
        for (guint i = 1; i + 1 < points->len; i += 3) {
            const Vec *at = &g_array_index(points, Vec, i);
            const Vec aside =
                vec_scale(vec_quarter_turn(vec_unit(vec_minus(at[1], at[-1]))), 2 * page->mm);
            const int beside = MAX(plane_near(page->ink, vec_add(*at, aside)),
                                   plane_near(page->ink, vec_minus(*at, aside)));
            balance += 3 * beside < plane_near(page->ink, *at) &&
                               desk_sides_match(page->photo->seen, *at, aside)
                           ? 1
                           : -1;
        }
    }
    return balance > 0;
}

/* It is as large as the sheet, and nearly all of it runs dead straight. */
static bool is_edge_of_paper(const InkedPage *page, const Doodle *piece) {
    enum { REACH = 15 }; /* in points, which are a millimetre apart */
    if (doodle_side(piece) < 0.5 * MAX(page->ink->width, page->ink->height)) {
        return false;
    }
    int balance = 0;
    for (int line = 0; line < (int)piece->lines->len; line++) {
        const GArray *points = doodle_line(piece, line)->points;
        for (guint i = REACH; i + REACH < points->len; i++) {
            const Vec *at = &g_array_index(points, Vec, i);
            balance +=
                sqrt(vec_segment_squared(*at, at[-REACH], at[REACH])) < 0.4 * page->mm ? 1 : -2;
        }
    }
    return balance > 0 && doodle_printed_count(piece) == 0;
}

bool scribbles_is_play(const Maze *maze, const Doodle *piece) {
    const double mm = maze->page->mm;
    int marked = 0;
    for (int i = 0; i < (int)piece->spots->len; i++) {
        marked += doodle_spot(piece, i)->node->spot_cost < PLAIN_SPOT_COST;
    }
    double ink = 0, longest = 0;
    for (guint i = 0; i < piece->edges->len; i++) {
        const MazeEdge *edge = maze_edge(maze, g_array_index(piece->edges, int, i));
        ink += edge->is_ink ? edge->length : 0;
        longest = fmax(longest, edge->is_ink ? edge->span : 0);
    }
    return marked >= 2 && 3 * marked >= (int)piece->spots->len && piece->lines->len >= 2 &&
           ink > 4.5 * mm * piece->lines->len && longest > 8 * mm &&
           is_drawn_on_paper(maze->page, piece) && !is_edge_of_paper(maze->page, piece);
}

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

/* The paper's edge, or a game that shows through from the back, beside a finished game. */
static void drop_ghosts(GArray *pieces, const Maze *maze) {
    double boldest = 0;
    for (guint i = 0; i < pieces->len; i++) {
        const SeenPiece *piece = piece_at(pieces, i);
        boldest = fmax(boldest, piece->is_finished * doodle_shade(piece->doodle, maze));
    }
    for (guint i = pieces->len; i-- > 0;) {
        const Doodle *doodle = piece_at(pieces, i)->doodle;
        if (doodle_printed_count(doodle) == 0 &&
            doodle_shade(doodle, maze) < GHOST_SHARE * boldest) {
            g_array_remove_index(pieces, i);
        }
    }
}

void scribbles_drop_pieces(GArray *pieces, const Maze *maze) {
    const double mm = maze->page->mm;
    drop_ghosts(pieces, maze);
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
