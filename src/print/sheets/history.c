#include "print/sheets/history.h"

#include "games/lacuna/lacuna.h"
#include "games/sprouts/sprouts.h"

static Counts counts_of(const Game *game) {
    const PlanarMap *map = game->map;
    Counts counts = {.vertices = map->vertex_count,
                     .edges = map->edge_count,
                     .faces = map->face_count,
                     .pieces = map->piece_count,
                     .regions = game_region_count(game)};
    if (game->rules.kind == GAME_SPROUTS) {
        counts.lives = sprouts_lives(game);
    } else {
        counts.scores[PLAYER_FIRST] = lacuna_score(game, PLAYER_FIRST);
        counts.scores[PLAYER_SECOND] = lacuna_score(game, PLAYER_SECOND);
    }
    return counts;
}

Counts *history_counts(const Game *game) {
    Counts *counts = g_new(Counts, (gsize)game->move_count + 1);
    g_autoptr(Game) board = game_copy(game);
    counts[game->move_count] = counts_of(board);
    for (int index = game->move_count - 1; index >= 0; index--) {
        const Move *move = &game->moves[index];
        Counts *after = &counts[index + 1];
        game_undo(board);
        counts[index] = counts_of(board);
        if (game->rules.kind == GAME_LACUNA) {
            after->loser = lacuna_region_owner(board, move->region);
            after->won = after->scores[move->player] - counts[index].scores[move->player] +
                         (after->loser == move->player);
        }
    }
    return counts;
}
