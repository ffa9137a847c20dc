#include "games/sprouts/records.h"

#include "base/words.h"

static const HouseRule SPOTS = {.game = GAME_SPROUTS,
                                .field = HOUSE_SPOTS,
                                .key = "spots",
                                .header = "Spots",
                                .placeholder = "N",
                                .help = "the number of starting spots",
                                .things = "starting spots",
                                .least = 1,
                                .most = MAX_START_SPOTS};

static char *describe(const RuleSet *rules) {
    return g_strdup_printf("%s, %d %s", rules->misere ? "misère" : "normal", rules->spots,
                           words_plural(rules->spots, "spot", "spots"));
}

const GameSettings SPROUTS_SETTINGS = {.default_name = "normal",
                                       .misere_name = "misere",
                                       .has_strokes = true,
                                       .has_unordered_sheets = true,
                                       .count = &SPOTS,
                                       .describe = describe};
