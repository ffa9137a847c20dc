#include "games/lacuna/lacuna.h"

TokenBag lacuna_tokens_left(const Game *game) {
    TokenBag bag = game->rules.tokens;
    for (int index = 0; !bag.any && index < game->move_count; index++) {
        bag.count[game->moves[index].edge_count]--;
    }
    return bag;
}

TokenBag lacuna_tokens_that_fit(const Game *game) {
    TokenBag bag = lacuna_tokens_left(game);
    for (int value = lacuna_widest_region(game) + 1; value <= MAX_ANCHORS; value++) {
        bag.count[value] = 0;
    }
    return bag;
}

Game *lacuna_new(const RuleSet *rules) {
    PlanarMap *map = planar_new();
    for (int i = 0; i < rules->anchors; i++) {
        planar_add_vertex(map, LACUNA_OUTSIDE);
    }
    for (VertexId anchor = 0; anchor < rules->anchors; anchor++) {
        const VertexId next = (anchor + 1) % rules->anchors;
        planar_add_edge(map, planar_first_corner(map, anchor), planar_first_corner(map, next),
                        NULL);
    }
    /* Closing the rim numbered the outside last; the game wants it first. */
    for (DartId dart = 0; dart < 2 * map->edge_count; dart++) {
        map->darts[dart].face = dart_is_forward(dart) ? LACUNA_OUTSIDE : LACUNA_OUTSIDE + 1;
    }
    return game_begin(rules, map);
}

void lacuna_place(Game *game, const LacunaMove *move, FaceId region, Player player) {
    PlanarMap *map = game->map;
    const Move made = {.player = player,
                       .vertex = planar_add_vertex(map, region),
                       .first_edge = map->edge_count,
                       .edge_count = move->strand_count,
                       .region = region,
                       .first_face = map->face_count,
                       .end_face = map->face_count + move->strand_count - 1,
                       .drew = {move->drew[0], move->drew[1]}};
    VertexSet anchors = {0};
    for (int i = 0; i < move->strand_count; i++) {
        vertex_set_add(&anchors, move->anchors[i]);
    }
    /* Strands go round clockwise, so each cuts a new face off on its left, and the anchors still to
     * come stay in `region`, in the node's corner just before its first strand. */
    for (VertexId anchor = vertex_set_next(&anchors, 0); anchor != NO_VERTEX;
         anchor = vertex_set_next(&anchors, anchor + 1)) {
        Corner end = {anchor, NO_DART};
        planar_corner_in_face(map, anchor, region, &end);
        planar_add_edge(map, planar_first_corner(map, made.vertex), end, NULL);
    }
    game_note_move(game, made);
}

LacunaMove lacuna_move_strands(const Game *game, int index) {
    const Move *made = &game->moves[index];
    LacunaMove move = {.strand_count = made->edge_count, .drew = {made->drew[0], made->drew[1]}};
    for (int i = 0; i < made->edge_count; i++) {
        move.anchors[i] = planar_target(game->map, edge_dart(made->first_edge + i));
    }
    return move;
}

LacunaMove lacuna_move_made(const Game *game, int index) {
    LacunaMove move = lacuna_move_strands(game, index);
    if (move.strand_count == 2) {
        g_autoptr(Game) before = game_after(game, index);
        lacuna_aim_at(before, game->moves[index].region, &move);
    }
    return move;
}
