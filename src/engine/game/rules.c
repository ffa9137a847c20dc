#include "engine/game/rules.h"

#include "base/words.h"
#include "engine/game/game_rules.h"

#include <string.h>

const char *const GAME_NAMES[GAME_KIND_COUNT + 1] = {
    [GAME_LACUNA] = "lacuna", [GAME_SPROUTS] = "sprouts", [GAME_KIND_COUNT] = NULL};

const char *game_kind_name(GameKind kind) {
    return game_rules(kind)->name;
}

const char *game_kind_title(GameKind kind) {
    return game_rules(kind)->title;
}

bool game_kind_parse(const char *name, GameKind *kind, Problem *problem) {
    g_autofree char *wanted = words_name(name);
    for (int i = 0; i < GAME_KIND_COUNT; i++) {
        if (strcmp(wanted, GAME_NAMES[i]) == 0) {
            *kind = (GameKind)i;
            return true;
        }
    }
    problem_set(problem, PROBLEM_SYNTAX, "there is no game called \"%s\"", name);
    words_suggest(problem, name, GAME_NAMES);
    return false;
}

bool rules_are_house(const RuleSet *rules) {
    RuleSet base = {0};
    return !rules_built_in(rules->base, &base, NULL) || rules->anchors != base.anchors ||
           !token_bags_equal(&rules->tokens, &base.tokens) || rules->reach != base.reach ||
           rules->clearance != base.clearance || rules->min_length != base.min_length;
}

char *rules_describe(const RuleSet *rules) {
    if (rules->kind == GAME_SPROUTS) {
        return g_strdup_printf("%s, %d %s", rules->misere ? "misère" : "normal", rules->spots,
                               words_plural(rules->spots, "spot", "spots"));
    }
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

/* A spreadsheet may have made 12 into 12.0. */
static bool parse_count(const char *text, const char *things, int least, int most, int *count,
                        Problem *problem) {
    g_autofree char *plain = g_strstrip(words_plain(text));
    const char *cursor = plain + (plain[0] == '-');
    int value = 0;
    const bool is_number = words_read_count(&cursor, &value);
    if (*cursor == '.' && strlen(cursor) <= 3) {
        cursor += 1 + strspn(cursor + 1, "0");
    }
    if (!is_number || *cursor) {
        return problem_set(problem, PROBLEM_SYNTAX,
                           "the number of %s must be a whole number, not \"%s\"", things, text);
    }
    if (plain[0] == '-' || value < least || value > most) {
        return problem_set(problem, PROBLEM_LIMIT, "a game has from %d to %d %s", least, most,
                           things);
    }
    *count = value;
    return true;
}

bool rule_choice_set_spots(RuleChoice *choice, const char *text, Problem *problem) {
    return parse_count(text, "starting spots", 1, MAX_START_SPOTS, &choice->spots, problem);
}

bool rule_choice_set_anchors(RuleChoice *choice, const char *text, Problem *problem) {
    return parse_count(text, "anchors", MIN_ANCHORS, MAX_ANCHORS, &choice->anchors, problem);
}

bool rule_choice_set_tokens(RuleChoice *choice, const char *text, Problem *problem) {
    const bool parsed = token_bag_parse(text, &choice->tokens, problem);
    choice->has_tokens = choice->has_tokens || parsed;
    return parsed;
}

RuleSet rule_choice_resolve(const RuleChoice *choice, GameKind kind) {
    RuleSet rules =
        choice->has_rules && choice->rules.kind == kind ? choice->rules : rules_default(kind);
    if (kind == GAME_SPROUTS) {
        rules.spots = choice->spots ? choice->spots : rules.spots;
    } else {
        rules.anchors = choice->anchors ? choice->anchors : rules.anchors;
        rules.tokens = choice->has_tokens ? choice->tokens : rules.tokens;
    }
    return rules;
}
