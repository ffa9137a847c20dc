#include "base/words.h"
#include "games/sprouts/sprouts.h"
#include "print/glass/window.h"

static char *strand_title(const Window *window, EdgeId edge) {
    if (!record_has_owners(window->record)) {
        return g_strdup("A line");
    }
    const PlanarMap *map = window->game->map;
    int move = game_edge_move(window->game, edge);
    char *title = g_strdup_printf(
        "%s’s line from spot %d to spot %d", window_mover_name(window, move),
        planar_origin(map, edge_dart(edge)) + 1, planar_target(map, edge_dart(edge)) + 1);
    return window_title_move(window, title, "move", move);
}

static char *joint_title(const Window *window, VertexId spot) {
    int move = game_vertex_move(window->game, spot);
    int lives = sprouts_spot_lives(window->game, spot);
    g_autofree char *name = record_has_history(window->record)
                                ? g_strdup_printf("Spot %d", spot + 1)
                                : g_strdup("A spot");
    char *title =
        g_strdup_printf("%s, with %d %s left", name, lives, words_plural(lives, "life", "lives"));
    return window_title_move(window, title, "made by move", move);
}

const Subject SPROUTS_GLASS = {.pane_title = window_closed_title,
                               .strand_title = strand_title,
                               .joint_title = joint_title,
                               .tally = window_lines_tally,
                               .theme_section = "sprouts"};
