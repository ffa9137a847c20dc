#include "games/lacuna/notation.h"

static bool play(Game *game, const void *move, Problem *problem) {
    return lacuna_play(game, move, problem);
}

/* With no bag the game never runs out, since two strands fit every region. */
static bool is_over(const Game *game) {
    const TokenBag bag = lacuna_tokens_that_fit(game);
    return !bag.any && token_bag_total(&bag) == 0;
}

static Player leader(const Game *game) {
    const int lead = lacuna_score(game, PLAYER_FIRST) - lacuna_score(game, PLAYER_SECOND);
    if (lead == 0) {
        return NOBODY;
    }
    return lead > 0 ? PLAYER_FIRST : PLAYER_SECOND;
}

static char *tally(const Game *game) {
    return g_strdup_printf("score %d-%d", lacuna_score(game, PLAYER_FIRST),
                           lacuna_score(game, PLAYER_SECOND));
}

const Referee LACUNA_REFEREE = {.start = lacuna_new,
                                .play = play,
                                .is_over = is_over,
                                .leader = leader,
                                .tally = tally,
                                .move_texts = lacuna_game_texts,
                                .score = lacuna_score,
                                .uncounted_faces = 1};
