#include "base/words.h"
#include "games/sprouts/notation.h"

static bool play(Game *game, const void *move, Problem *problem) {
    return sprouts_play(game, move, problem);
}

static bool is_over(const Game *game) {
    g_autofree bool *has_live_spot = g_new0(bool, game->map->face_count);
    for (VertexId spot = 0; spot < game->map->vertex_count; spot++) {
        Corner corners[2];
        const int count = sprouts_open_corners(game, spot, corners);
        if (count == 0) {
            continue;
        }
        const FaceId first = planar_corner_face(game->map, corners[0]);
        const FaceId second = planar_corner_face(game->map, corners[count - 1]);
        if (sprouts_spot_lives(game, spot) >= 2 || has_live_spot[first] || has_live_spot[second]) {
            return false;
        }
        has_live_spot[first] = has_live_spot[second] = true;
    }
    return true;
}

static Player leader(const Game *game) {
    return sprouts_winner_after(&game->rules, game->move_count);
}

static char *tally(const Game *game) {
    const int lives = sprouts_lives(game);
    return g_strdup_printf("%d %s left", lives, words_plural(lives, "life", "lives"));
}

const Referee SPROUTS_REFEREE = {.start = sprouts_new,
                                 .play = play,
                                 .is_over = is_over,
                                 .leader = leader,
                                 .tally = tally,
                                 .move_texts = sprouts_game_texts,
                                 .lives = sprouts_lives};
