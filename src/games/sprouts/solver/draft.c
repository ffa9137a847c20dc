/* From the engine's map to the solver's positions. */
#include "games/sprouts/solver/position.h"

static int compare_regions(gconstpointer first, gconstpointer second, gpointer map) {
    return planar_corner_face(map, *(const Corner *)first) -
           planar_corner_face(map, *(const Corner *)second);
}

/* Every corner of a live spot, by region and then by spot. */
static GArray *live_corners(const Game *game) {
    GArray *corners = g_array_new(FALSE, FALSE, sizeof(Corner));
    for (VertexId spot = 0; spot < game->map->vertex_count; spot++) {
        Corner open[2];
        for (int i = sprouts_open_corners(game, spot, open) - 1; i >= 0; i--) {
            g_array_append_val(corners, open[i]);
        }
    }
    g_array_sort_with_data(corners, compare_regions, game->map);
    return corners;
}

static void draft_boundary(Draft *draft, const Game *game, Corner start, Corner *corners,
                           VertexSet *met) {
    Corner corner = start;
    do {
        if (draft->lives[corner.vertex] > 0) {
            vertex_set_add(met, corner.vertex);
            corners[draft->length] = corner;
            draft_add(draft, corner.vertex);
        }
        corner = planar_next_corner(game->map, corner);
    } while (!corner_equal(corner, start));
    draft_add(draft, END_BOUNDARY);
}

void draft_game(Draft *draft, const Game *game, Corner *corners) {
    draft->length = 0;
    for (VertexId spot = 0; spot < game->map->vertex_count; spot++) {
        draft->lives[spot] = sprouts_spot_lives(game, spot);
    }
    g_autoptr(GArray) live = live_corners(game);
    VertexSet met = {0}; /* in this region */
    for (guint i = 0; i < live->len; i++) {
        const Corner *corner = &g_array_index(live, Corner, i);
        if (!vertex_set_has(&met, corner->vertex)) {
            draft_boundary(draft, game, *corner, corners, &met);
        }
        if (i + 1 == live->len || compare_regions(corner, corner + 1, game->map) != 0) {
            draft_add(draft, END_REGION);
            met = (VertexSet){0};
        }
    }
}
