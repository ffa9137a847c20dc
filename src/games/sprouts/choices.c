/* The moves open to a Sprouts player. */
#include "games/sprouts/sprouts.h"

bool sprouts_move_closes(const Game *game, const SproutsMove *move) {
    return planar_same_boundary(game->map, move->from, move->to);
}

static GArray *all_open_corners(const Game *game) {
    GArray *all = g_array_new(FALSE, FALSE, sizeof(Corner));
    for (VertexId spot = 0; spot < game->map->vertex_count; spot++) {
        Corner corners[2];
        const int count = sprouts_open_corners(game, spot, corners);
        g_array_append_vals(all, corners, (guint)count);
    }
    return all;
}

bool sprouts_may_join(const Game *game, Corner from, Corner to) {
    return from.vertex == to.vertex
               ? sprouts_spot_lives(game, from.vertex) >= 2
               : planar_corner_face(game->map, from) == planar_corner_face(game->map, to);
}

GArray *sprouts_open_lines(const Game *game) {
    g_autoptr(GArray) corners = all_open_corners(game);
    GArray *lines = g_array_new(FALSE, FALSE, sizeof(SproutsMove));
    for (guint i = 0; i < corners->len; i++) {
        for (guint j = i; j < corners->len; j++) {
            const Corner from = g_array_index(corners, Corner, i);
            const Corner to = g_array_index(corners, Corner, j);
            if (sprouts_may_join(game, from, to)) {
                const SproutsMove line = {.from = from, .to = to};
                g_array_append_val(lines, line);
            }
        }
    }
    return lines;
}

int sprouts_free_boundaries(const Game *game, const SproutsMove *move, Corner *boundaries) {
    return planar_free_boundaries(game->map, move->from, move->to, boundaries);
}

GArray *sprouts_legal_moves(const Game *game, int most) {
    g_autoptr(GArray) lines = sprouts_open_lines(game);
    g_autoptr(GArray) moves = g_array_new(FALSE, FALSE, sizeof(SproutsMove));
    for (guint i = 0; i < lines->len; i++) {
        const SproutsMove *line = &g_array_index(lines, SproutsMove, i);
        Corner boundaries[MAX_START_SPOTS];
        const int count = sprouts_free_boundaries(game, line, boundaries);
        if (count > 30 || (1 << count) > most - (int)moves->len) {
            return NULL;
        }
        for (int enclosed = 0; enclosed < 1 << count; enclosed++) {
            SproutsMove move = *line;
            for (int boundary = 0; boundary < count; boundary++) {
                if (enclosed >> boundary & 1) {
                    vertex_set_add(&move.left, boundaries[boundary].vertex);
                }
            }
            g_array_append_val(moves, move);
        }
    }
    return g_steal_pointer(&moves);
}
