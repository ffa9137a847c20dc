#include "games/sprouts/look/scan/boards.h"

#include "games/sprouts/look/scan/peel.h"
#include "games/sprouts/look/scan/printed.h"
#include "games/sprouts/look/scan/scribbles.h"

/* On plain paper, pieces further apart than this share of the larger one are separate games. */
#define APART_SHARE 0.6

static Vec middle_of(const Doodle *doodle) {
    return vec_mix(doodle->low, doodle->high, 0.5);
}

static double box_gap(Vec low, Vec high, const Doodle *doodle) {
    return hypot(fmax(0, fmax(low.x - doodle->high.x, doodle->low.x - high.x)),
                 fmax(0, fmax(low.y - doodle->high.y, doodle->low.y - high.y)));
}

static bool are_nested(const Doodle *first, const Doodle *second) {
    return doodle_surrounds(first, doodle_spot(second, 0)->at) ||
           doodle_surrounds(second, doodle_spot(first, 0)->at);
}

typedef struct {
    const Maze *maze;
    const RuleSet *rules;
    GArray *pieces;
    Plane *played; /* made when first needed */
} Gathering;

static const Plane *played_lines(Gathering *gathering) {
    const InkedPage *page = gathering->maze->page;
    if (gathering->played) {
        return gathering->played;
    }
    gathering->played = plane_new(page->ink->width, page->ink->height);
    for (guint i = 0; i < gathering->pieces->len; i++) {
        const Doodle *doodle = piece_at(gathering->pieces, i)->doodle;
        for (int line = 0; line < (int)doodle->lines->len; line++) {
            const GArray *points = doodle_line(doodle, line)->points;
            for (guint k = 0; k < points->len; k++) {
                plane_fill_disc(gathering->played, g_array_index(points, Vec, k), 1.2 * page->mm,
                                1);
            }
        }
    }
    return gathering->played;
}

/* Writes the two spots, one of each, that are nearest, and returns how near. */
static double nearest_spots(const Doodle *first, const Doodle *second, Vec ends[2]) {
    double least = INFINITY;
    for (int i = 0; i < (int)first->spots->len; i++) {
        for (int k = 0; k < (int)second->spots->len; k++) {
            const Vec from = doodle_spot(first, i)->at, to = doodle_spot(second, k)->at;
            if (vec_distance(from, to) < least) {
                least = vec_distance(from, to);
                ends[0] = from;
                ends[1] = to;
            }
        }
    }
    return least;
}

static bool is_finished(const Doodle *doodle, const RuleSet *rules) {
    Vec where;
    g_autoptr(Record) record = peel_record(doodle, rules, &where);
    return record && game_is_over(record->game);
}

static bool is_finished_together(const Gathering *gathering, const Doodle *first,
                                 const Doodle *second) {
    g_autoptr(Doodle) both = doodle_new();
    doodle_add(both, first);
    doodle_add(both, second);
    return is_finished(both, gathering->rules);
}

static bool are_one_game(Gathering *gathering, const SeenPiece *first, const SeenPiece *second) {
    const Doodle *a = first->doodle, *b = second->doodle;
    Vec ends[2] = {0};
    nearest_spots(a, b, ends);
    if (are_nested(a, b)) {
        return true;
    }
    if (doodle_printed_count(a) + doodle_printed_count(b) > 0) {
        return !printed_line_parts(gathering->maze->page, played_lines(gathering), ends[0],
                                   ends[1]);
    }
    if (box_gap(a->low, a->high, b) > APART_SHARE * fmax(doodle_side(a), doodle_side(b)) ||
        (first->is_finished && second->is_finished && !is_finished_together(gathering, a, b))) {
        return false;
    }
    g_array_append_vals(first->qualms,
                        &(Qualm){QUALM_APART, middle_of(doodle_side(a) < doodle_side(b) ? a : b)},
                        1);
    return true;
}

static void merge(GArray *pieces, guint into, guint from) {
    SeenPiece *game = piece_at(pieces, into);
    const SeenPiece *piece = piece_at(pieces, from);
    doodle_add(game->doodle, piece->doodle);
    g_array_append_vals(game->qualms, piece->qualms->data, piece->qualms->len);
    game->is_legal = game->is_legal && piece->is_legal;
    game->is_finished = game->is_finished && piece->is_finished;
    g_array_remove_index(pieces, from);
}

/* Two pieces, by a spot of each, since merging moves them in their array. */
typedef struct {
    const MazeNode *spots[2];
    double distance;
} PiecePair;

static guint piece_with(const GArray *pieces, const MazeNode *node) {
    for (guint i = 0; i < pieces->len; i++) {
        const Doodle *doodle = piece_at(pieces, i)->doodle;
        for (int spot = 0; spot < (int)doodle->spots->len; spot++) {
            if (doodle_spot(doodle, spot)->node == node) {
                return i;
            }
        }
    }
    return pieces->len;
}

static int nearer_first(const void *a, const void *b) {
    const double difference = ((const PiecePair *)a)->distance - ((const PiecePair *)b)->distance;
    return (difference > 0) - (difference < 0);
}

/* Nearest first, and only neighbours: those that no third piece lies between. */
static void merge_neighbours(Gathering *gathering) {
    GArray *pieces = gathering->pieces;
    const guint count = pieces->len;
    g_autofree double *distances = g_new0(double, (gsize)count *count + 1);
    for (guint i = 0; i < count * count; i++) {
        distances[i] = nearest_spots(piece_at(pieces, i / count)->doodle,
                                     piece_at(pieces, i % count)->doodle, (Vec[2]){0});
    }
    g_autoptr(GArray) pairs = g_array_new(FALSE, FALSE, sizeof(PiecePair));
    for (guint i = 0; i < count * count; i++) {
        const guint a = i / count, b = i % count;
        guint between = 0;
        while (a < b && between < count &&
               fmax(distances[a * count + between], distances[b * count + between]) >=
                   0.7 * distances[i]) {
            between++;
        }
        const PiecePair pair = {{doodle_spot(piece_at(pieces, a)->doodle, 0)->node,
                                 doodle_spot(piece_at(pieces, b)->doodle, 0)->node},
                                distances[i]};
        g_array_append_vals(pairs, &pair, between == count);
    }
    g_array_sort(pairs, nearer_first);
    for (guint i = 0; i < pairs->len; i++) {
        const PiecePair *pair = &g_array_index(pairs, PiecePair, i);
        const guint a = piece_with(pieces, pair->spots[0]), b = piece_with(pieces, pair->spots[1]);
        if (a != b && are_one_game(gathering, piece_at(pieces, a), piece_at(pieces, b))) {
            merge(pieces, a, b);
        }
    }
}

static double spot_radius(const Doodle *doodle, PageDotKind kind) {
    double sum = 0, count = 0;
    for (int i = 0; i < (int)doodle->spots->len; i++) {
        const PageDot *dot = doodle_spot(doodle, i)->node->dot;
        sum += dot && dot->kind == kind ? dot->radius : 0;
        count += dot && dot->kind == kind;
    }
    return count > 0 ? sum / count : INFINITY;
}

/* A printed spot with no line belongs to the nearest game, if it is on the same board. */
static void add_unplayed_spots(Gathering *gathering) {
    const Maze *maze = gathering->maze;
    for (int i = 0; i < (int)maze->page->dots->len; i++) {
        const MazeNode *node = maze_node(maze, i);
        if ((node->dot->kind != DOT_PRINTED && node->dot->kind != DOT_AFFIRMED) ||
            piece_with(gathering->pieces, node) < gathering->pieces->len) {
            continue;
        }
        g_autoptr(Doodle) lone = doodle_new();
        doodle_add_spot(lone, node);
        Doodle *nearest = NULL;
        Vec ends[2] = {0};
        for (guint k = 0; k < gathering->pieces->len; k++) {
            Doodle *doodle = piece_at(gathering->pieces, k)->doodle;
            nearest =
                !nearest || nearest_spots(lone, doodle, ends) < nearest_spots(lone, nearest, ends)
                    ? doodle
                    : nearest;
        }
        if (nearest &&
            (node->dot->kind == DOT_AFFIRMED ||
             (fabs(node->dot->radius / spot_radius(nearest, DOT_PRINTED) - 1) < 0.25 &&
              nearest_spots(lone, nearest, ends) > 0 &&
              !printed_line_parts(maze->page, played_lines(gathering), ends[0], ends[1])))) {
            doodle_add_spot(nearest, node);
        }
    }
}

/* On plain paper a dot like the others, by itself, may be a spot that was never played. */
static void doubt_lone_dots(const Maze *maze, const GArray *pieces, const SeenPiece *game) {
    const double radius = spot_radius(game->doodle, DOT_DRAWN);
    const double faintest = 0.7 * doodle_shade(game->doodle, maze);
    for (int i = 0; i < (int)maze->page->dots->len && doodle_printed_count(game->doodle) == 0;
         i++) {
        const MazeNode *node = maze_node(maze, i);
        g_autoptr(Doodle) lone = doodle_new();
        doodle_add_spot(lone, node);
        if (node->dot->kind == DOT_DRAWN && fabs(node->dot->radius / radius - 1) < 0.35 &&
            box_gap(node->at, node->at, game->doodle) < 0.25 * doodle_side(game->doodle) &&
            nearest_spots(lone, game->doodle, (Vec[2]){0}) > 8 * maze->page->mm &&
            piece_with(pieces, node) == pieces->len &&
            inked_page_dot_is_alone(maze->page, node->dot, faintest)) {
            g_array_append_vals(game->qualms, &(Qualm){QUALM_LONE_DOT, node->at}, 1);
        }
    }
}

static bool comes_before(const Doodle *first, const Doodle *second) {
    const Vec across = doodle_frame(first).across,
              apart = vec_minus(middle_of(second), middle_of(first));
    const double down = vec_cross(vec_unit(across), apart);
    return fabs(down) > 0.5 * fmax(doodle_side(first), doodle_side(second))
               ? down > 0
               : vec_dot(across, apart) > 0;
}

void boards_gather(GArray *pieces, const Maze *maze, const RuleSet *rules) {
    Gathering gathering = {maze, rules, pieces, NULL};
    scribbles_drop_pieces(pieces, maze);
    merge_neighbours(&gathering);
    add_unplayed_spots(&gathering);
    g_free(gathering.played);
    scribbles_drop_games(pieces, maze);
    qualms_of_unread(maze, pieces);
    for (guint i = 0; i < pieces->len; i++) {
        SeenPiece *game = piece_at(pieces, i);
        game->is_finished = game->is_finished && is_finished(game->doodle, rules);
        doubt_lone_dots(maze, pieces, game);
        for (; game > piece_at(pieces, 0) && comes_before(game[0].doodle, game[-1].doodle);
             game--) {
            const SeenPiece later = game[-1];
            game[-1] = game[0];
            game[0] = later;
        }
    }
}
