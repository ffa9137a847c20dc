#include "games/sprouts/look/lesson/easel.h"

#include "engine/route/router.h"
#include "games/sprouts/drawn.h"
#include "print/figure/vec.h"

#define BOARD_SHARE 0.76
#define LEAST_GAP_UNITS 2.5

static Point shrunk(Point point) {
    const Vec middle = {BOARD_UNITS / 2.0, BOARD_UNITS / 2.0};
    const Vec moved = vec_mix(middle, point_in_units(point), BOARD_SHARE);
    return point_from_units(moved.x, moved.y);
}

static GArray *all_shrunk(const Point *points, int count) {
    GArray *all = g_array_new(FALSE, FALSE, sizeof(Point));
    for (int i = 0; i < count; i++) {
        const Point point = shrunk(points[i]);
        g_array_append_val(all, point);
    }
    return all;
}

Polyline easel_line(const Drawing *drawing, const Move *move) {
    Polyline line = {0};
    for (EdgeId edge = move->first_edge; edge < move->first_edge + move->edge_count; edge++) {
        for (int i = 0; i < drawing->edges[edge].count; i++) {
            polyline_add(&line, drawing->edges[edge].points[i]);
        }
    }
    return line;
}

LiveGame *easel_new(const Game *game, const Drawing *drawing) {
    g_autoptr(GArray) spots = all_shrunk(drawing->vertices, game->rules.spots);
    g_autoptr(LiveGame) live = live_new_drawn(&game->rules, &g_array_index(spots, Point, 0), NULL);
    for (int i = 0; live && i < game->move_count; i++) {
        g_auto(Polyline) line = easel_line(drawing, &game->moves[i]);
        g_autoptr(GArray) points = all_shrunk(line.points, line.count);
        const Point spot = shrunk(drawing->vertices[game->moves[i].vertex]);
        if (!live_draw(live, &(DrawnStroke){points, true, spot}, NULL, NULL)) {
            return NULL;
        }
    }
    return live && planar_digest(live_game(live)->map) == planar_digest(game->map)
               ? g_steal_pointer(&live)
               : NULL;
}

Drawing *easel_route(const Game *after, const Drawing *drawing) {
    const Move *made = &after->moves[after->move_count - 1];
    g_autoptr(Drawing) older = drawing_copy(drawing);
    drawing_truncate(older, made->vertex, made->first_edge);
    Commission commission = {.game = after, .older = older};
    g_autoptr(Drawing) drawn = game_rules(GAME_SPROUTS)->router->draw(&commission);
    return drawn && commission.narrowest >= LEAST_GAP_UNITS &&
                   drawing_verify(drawn, after->map, NULL)
               ? g_steal_pointer(&drawn)
               : NULL;
}
