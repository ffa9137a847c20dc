/* A move that was not played, on the picture of the game that was. */
#include "engine/route/router.h"

bool route_instead(const Game *game, const Drawing *drawing, int index, const void *move,
                   Refusal *marks) {
    g_autoptr(Game) before = game_after(game, index);
    g_autoptr(Game) after = live_game_after(before, move);
    g_autoptr(Drawing) older = drawing_copy(drawing);
    drawing_truncate(older, before->map->vertex_count, before->map->edge_count);
    g_autoptr(Drawing) drawn =
        after ? game_rules(game->rules.kind)->router->draw(&(Commission){after, older, 0, 0})
              : NULL;
    if (!drawn || !drawing_verify(drawn, after->map, NULL)) {
        return false;
    }
    const Move *made = &after->moves[index];
    for (EdgeId edge = made->first_edge; edge < made->first_edge + made->edge_count; edge++) {
        Polyline *line = &drawn->edges[edge];
        if (planar_origin(after->map, edge_dart(edge)) != made->vertex) {
            polyline_reverse(line);
        }
        refusal_add_line(marks, line);
    }
    return true;
}
