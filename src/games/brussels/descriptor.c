#include "base/words.h"
#include "games/brussels/notation.h"
#include "games/brussels/parts.h"

static const HouseRule CROSSES = {.game = GAME_BRUSSELS,
                                  .field = HOUSE_SPOTS,
                                  .key = "crosses",
                                  .header = "Crosses",
                                  .placeholder = "N",
                                  .help = "the number of starting crosses",
                                  .things = "starting crosses",
                                  .least = 1,
                                  .most = MAX_START_CROSSES};

static char *describe(const RuleSet *rules) {
    return g_strdup_printf("%d %s", rules->spots, words_plural(rules->spots, "cross", "crosses"));
}

static const GameSettings SETTINGS = {.default_name = "brussels",
                                      .has_strokes = true,
                                      .has_turns = true,
                                      .count = &CROSSES,
                                      .describe = describe};

static bool play(Game *game, const void *move, Problem *problem) {
    return brussels_play(game, move, problem);
}

/* No region holds two free arms. */
static bool is_over(const Game *game) {
    g_autoptr(GArray) arms = brussels_free_arms(game);
    g_autofree bool *has_arm = g_new0(bool, game->map->face_count);
    for (guint i = 0; i < arms->len; i++) {
        const FaceId region = brussels_arm_region(game, g_array_index(arms, CrossArm, i));
        if (has_arm[region]) {
            return false;
        }
        has_arm[region] = true;
    }
    return true;
}

static Player leader(const Game *game) {
    return player_other(game_to_move(game));
}

static char *tally(const Game *game) {
    return g_strdup_printf("%d free arms", brussels_lives(game));
}

static const Referee REFEREE = {.start = brussels_new,
                                .play = play,
                                .is_over = is_over,
                                .leader = leader,
                                .tally = tally,
                                .move_texts = brussels_game_texts,
                                .lives = brussels_lives};

const GameRules BRUSSELS_RULES = {
    .name = "brussels",
    .title = "Brussels Sprouts",
    .settings = &SETTINGS,
    .solver = &BRUSSELS_SOLVER,
    .layout = &BRUSSELS_LAYOUT,
    .text = &BRUSSELS_TEXT,
    .json = &BRUSSELS_JSON,
    .referee = &REFEREE,
    .forms = &BRUSSELS_FORMS,
    .player = &BRUSSELS_PLAYER,
    .router = &BRUSSELS_ROUTER,
};
