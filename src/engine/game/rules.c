#include "engine/game/rules.h"

#include "base/words.h"
#include "engine/game/house_rules.h"

#include <string.h>

const char *game_kind_name(GameKind kind) {
    return game_rules(kind)->name;
}

const char *game_kind_title(GameKind kind) {
    return game_rules(kind)->title;
}

bool game_kind_parse(const char *name, GameKind *kind, Problem *problem) {
    g_autofree char *wanted = words_name(name);
    for (int i = 0; i < GAME_KIND_COUNT; i++) {
        if (strcmp(wanted, GAME_NAMES[i]) == 0 ||
            g_ascii_strcasecmp(wanted, game_kind_title((GameKind)i)) == 0) {
            *kind = (GameKind)i;
            return true;
        }
    }
    problem_set(problem, PROBLEM_SYNTAX, "there is no game called \"%s\"", name);
    words_suggest(problem, name, GAME_NAMES);
    return false;
}

char *game_kinds_text(const char *before) {
    g_auto(GStrv) items = g_new0(char *, GAME_KIND_COUNT + 1);
    for (GameKind kind = 0; kind < GAME_KIND_COUNT; kind++) {
        items[kind] = g_strconcat("\"", before, GAME_NAMES[kind], "\"", NULL);
    }
    return words_join((const char *const *)items, "or");
}

char *rules_describe(const RuleSet *rules) {
    return game_rules(rules->kind)->settings->describe(rules);
}

bool house_rule_check(const HouseRule *rule, int count, Problem *problem) {
    return (count >= rule->least && count <= rule->most) ||
           problem_set(problem, PROBLEM_LIMIT, "a game has from %d to %d %s", rule->least,
                       rule->most, rule->things);
}

/* A spreadsheet may have made 12 into 12.0. */
static bool parse_count(const char *text, const HouseRule *rule, int *count, Problem *problem) {
    g_autofree char *plain = g_strstrip(words_plain(text));
    const char *cursor = plain + (plain[0] == '-');
    int value = 0;
    const bool is_number = words_read_count(&cursor, &value);
    if (*cursor == '.' && strlen(cursor) <= 3) {
        cursor += 1 + strspn(cursor + 1, "0");
    }
    if (!is_number || *cursor) {
        return problem_set(problem, PROBLEM_SYNTAX,
                           "the number of %s must be a whole number, not \"%s\"", rule->things,
                           text);
    }
    if (!house_rule_check(rule, plain[0] == '-' ? -value : value, problem)) {
        return false;
    }
    *count = value;
    return true;
}

const HouseRule *house_rule_at(int index) {
    for (HouseField field = 0; field < HOUSE_FIELD_COUNT; field++) {
        for (GameKind kind = 0; kind < GAME_KIND_COUNT; kind++) {
            const GameSettings *settings = game_rules(kind)->settings;
            const HouseRule *rule = field == HOUSE_TOKENS ? settings->bag : settings->count;
            if (rule && rule->field == field && index-- == 0) {
                return rule;
            }
        }
    }
    return NULL;
}

bool house_rule_read(const HouseRule *rule, const char *text, RuleChoice *choice,
                     Problem *problem) {
    if (rule->field != HOUSE_TOKENS) {
        return parse_count(text, rule, &choice->count[rule->game], problem);
    }
    const bool parsed = token_bag_parse(text, &choice->tokens, problem);
    choice->has_tokens = choice->has_tokens || parsed;
    return parsed;
}

char *house_rule_text(const HouseRule *rule, const RuleSet *rules) {
    return rule->field == HOUSE_TOKENS
               ? token_bag_text(&rules->tokens)
               : g_strdup_printf("%d", rule->field == HOUSE_SPOTS ? rules->spots : rules->anchors);
}
