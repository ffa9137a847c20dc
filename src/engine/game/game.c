#include "engine/game/game.h"

Game *game_new(const RuleSet *rules) {
    return game_rules(rules->kind)->referee->start(rules);
}

Game *game_begin(const RuleSet *rules, PlanarMap *map) {
    Game *game = g_new(Game, 1);
    *game = (Game){.referee = game_rules(rules->kind)->referee, .rules = *rules, .map = map};
    return game;
}

void game_note_move(Game *game, Move move) {
    if (game->move_count == game->move_capacity) {
        game->move_capacity = MAX(2 * game->move_capacity, 16);
        game->moves = g_renew(Move, game->moves, game->move_capacity);
    }
    game->moves[game->move_count++] = move;
}

Game *game_copy(const Game *game) {
    Game *copy = g_memdup2(game, sizeof *game);
    copy->map = planar_copy(game->map);
    copy->moves = g_memdup2(game->moves, sizeof(Move) * (size_t)game->move_count);
    copy->move_capacity = game->move_count;
    return copy;
}

Game *game_after(const Game *game, int move_count) {
    Game *earlier = game_copy(game);
    while (earlier->move_count > MAX(move_count, 0)) {
        game_undo(earlier);
    }
    return earlier;
}

void game_free(Game *game) {
    if (game) {
        planar_free(game->map);
        g_free(game->moves);
        g_free(game);
    }
}

void game_undo(Game *game) {
    const Move *move = &game->moves[--game->move_count];
    while (game->map->edge_count > move->first_edge) {
        planar_remove_last_edge(game->map);
    }
    planar_remove_last_vertex(game->map);
}

bool game_is_over(const Game *game) {
    return game->referee->is_over(game);
}

Player game_leader(const Game *game) {
    return game->referee->leader(game);
}

bool game_kind_is_scored(GameKind kind) {
    return game_rules(kind)->referee->score != NULL;
}

bool game_kind_has_lives(GameKind kind) {
    return game_rules(kind)->referee->lives != NULL;
}

int game_score(const Game *game, Player player) {
    return game->referee->score ? game->referee->score(game, player) : 0;
}

int game_lives(const Game *game) {
    return game->referee->lives ? game->referee->lives(game) : 0;
}

char *game_tally(const Game *game) {
    return game->referee->tally(game);
}

GStrv game_move_texts(const Game *game) {
    return game->referee->move_texts(game);
}

int game_region_count(const Game *game) {
    return game->map->face_count - game->referee->uncounted_faces;
}

int game_vertex_move(const Game *game, VertexId vertex) {
    const int index = vertex - (game->map->vertex_count - game->move_count);
    return MAX(index, -1);
}

int game_edge_move(const Game *game, EdgeId edge) {
    /* A move's own vertex is newer than whatever its edges lead to. */
    const DartId dart = edge_dart(edge);
    return game_vertex_move(game,
                            MAX(planar_origin(game->map, dart), planar_target(game->map, dart)));
}

int game_region_move(const Game *game, FaceId region) {
    for (int index = game->move_count - 1; index >= 0; index--) {
        const Move *move = &game->moves[index];
        const bool made_region = region >= move->first_face && region < move->end_face;
        if (made_region || (move->region == region && move->end_face > move->first_face)) {
            return index;
        }
    }
    return -1;
}
