#include "games/lacuna/records.h"

static const HouseRule ANCHORS = {.game = GAME_LACUNA,
                                  .field = HOUSE_ANCHORS,
                                  .key = "anchors",
                                  .header = "Anchors",
                                  .placeholder = "N",
                                  .help = "the number of anchors",
                                  .things = "anchors",
                                  .least = MIN_ANCHORS,
                                  .most = MAX_ANCHORS};

static const HouseRule TOKENS = {.game = GAME_LACUNA,
                                 .field = HOUSE_TOKENS,
                                 .key = "tokens",
                                 .header = "Tokens",
                                 .placeholder = "BAG",
                                 .help = "the bag, as \"2x6 3x4\" for six 2s and four 3s; or any"};

static char *describe(const RuleSet *rules) {
    if (!rules_are_house(rules)) {
        return g_strdup(rules->base);
    }
    g_autofree char *bag = token_bag_text(&rules->tokens);
    g_autoptr(GString) tokens = g_string_new(bag);
    g_string_replace(tokens, "x", "×", 0);
    return g_strdup_printf("house rules: %d anchors, %s%s", rules->anchors,
                           rules->tokens.any ? "any token" : "tokens ",
                           rules->tokens.any ? "" : tokens->str);
}

const GameSettings LACUNA_SETTINGS = {
    .default_name = "standard", .count = &ANCHORS, .bag = &TOKENS, .describe = describe};
