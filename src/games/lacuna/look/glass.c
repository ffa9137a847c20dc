#include "base/words.h"
#include "games/lacuna/anchors.h"
#include "games/lacuna/lacuna.h"
#include "print/glass/window.h"

static char *pane_title(const Window *window, FaceId face) {
    Player owner = window->panes[face].owner;
    char *title = owner == NOBODY
                      ? g_strdup("Nobody’s region")
                      : g_strdup_printf("%s’s Lacuna", record_player_name(window->record, owner));
    return window_title_move(window, title, "closed by move", game_region_move(window->game, face));
}

static char *strand_title(const Window *window, EdgeId edge) {
    int move = game_edge_move(window->game, edge);
    AnchorName anchor = anchor_name(planar_target(window->game->map, edge_dart(edge)));
    char *title =
        g_strdup_printf("%s’s strand to %s", window_mover_name(window, move), anchor.text);
    return window_title_move(window, title, "move", move);
}

static char *joint_title(const Window *window, VertexId vertex) {
    int move = game_vertex_move(window->game, vertex);
    if (move < 0) {
        return g_strdup_printf("Anchor %s", anchor_name(vertex).text);
    }
    return window_title_move(window, g_strdup_printf("%s’s node", window_mover_name(window, move)),
                             "move", move);
}

static char *tally(const Window *window, Player player) {
    int score = lacuna_score(window->game, player);
    return g_strdup_printf("%d %s", score, words_plural(score, "Lacuna", "Lacunae"));
}

const Subject LACUNA_GLASS = {.has_rim = true,
                              .region_owner = lacuna_region_owner,
                              .pane_title = pane_title,
                              .strand_title = strand_title,
                              .joint_title = joint_title,
                              .tally = tally};
