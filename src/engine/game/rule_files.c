/* Reads rule sets from their INI files. */
#include "engine/game/house_rules.h"

#include "base/assets.h"
#include "base/once.h"
#include "base/settings.h"
#include "base/words.h"

#include <string.h>

const SourceKind RULE_FILES = {"rule set", "rules", ".ini"};

static bool read_house_rule(Settings *settings, const HouseRule *rule, RuleChoice *choice,
                            Problem *problem) {
    const char *text = rule ? settings_text(settings, "", rule->key) : NULL;
    return !text || house_rule_read(rule, text, choice, problem) ||
           settings_blame(settings, "", rule->key, problem);
}

static bool read_distance(Settings *settings, const char *key, Coord *distance, Problem *problem) {
    double units = coord_units(*distance);
    const bool usable = settings_number(settings, "", key, 0, BOARD_UNITS, &units, problem);
    *distance = coord_from_units(units);
    return usable;
}

static bool read_last_line(Settings *settings, const GameSettings *game, RuleSet *rules,
                           Problem *problem) {
    static const char *const FATES[] = {"wins", "loses", NULL};
    int fate = 0;
    const bool usable = settings_choice(settings, "", "last_line", FATES, &fate, problem);
    rules->misere = fate == 1;
    g_strlcpy(rules->base, rules->misere ? game->misere_name : game->default_name,
              sizeof rules->base);
    return usable;
}

static bool read_values(Settings *settings, RuleChoice *choice, Problem *problem) {
    RuleSet *rules = &choice->rules;
    const GameSettings *game = game_rules(rules->kind)->settings;
    return (!game->misere_name || read_last_line(settings, game, rules, problem)) &&
           read_house_rule(settings, game->count, choice, problem) &&
           read_house_rule(settings, game->bag, choice, problem) &&
           (!game->has_strokes ||
            (read_distance(settings, "reach", &rules->reach, problem) &&
             read_distance(settings, "clearance", &rules->clearance, problem) &&
             read_distance(settings, "min_length", &rules->min_length, problem)));
}

static bool read_kind(Settings *settings, GameKind *kind, Problem *problem) {
    const char *name = settings_text(settings, "", "game");
    if (!name) {
        g_autofree char *lines = game_kinds_text("game = ");
        problem_set(problem, PROBLEM_SYNTAX, "a rule set starts with the line %s", lines);
    }
    return (name && game_kind_parse(name, kind, problem)) ||
           settings_blame(settings, "", "game", problem);
}

static void read_names(Settings *settings, const Source *source, RuleSet *rules) {
    g_autofree char *stem = g_path_get_basename(source->name);
    stem[strcspn(stem, ".")] = '\0';
    const char *name = settings_text(settings, "", "name");
    const char *summary = settings_text(settings, "", "summary");
    words_copy_printable(rules->name, sizeof rules->name, name && name[0] ? name : stem);
    words_copy_printable(rules->summary, sizeof rules->summary, summary);
}

/* A changed copy of a built-in rule set that kept its name is a variant of that one. */
static void choose_base(const Source *source, RuleSet *rules) {
    RuleSet namesake = {0};
    if (source->built_in ||
        (rules_built_in(rules->name, &namesake, NULL) && namesake.kind == rules->kind)) {
        g_strlcpy(rules->base, source->built_in ? rules->name : namesake.name, sizeof rules->base);
    }
}

bool rules_parse(const Source *source, RuleSet *rules, Problem *problem) {
    g_autoptr(Settings) settings = settings_parse(source, problem);
    GameKind kind = 0;
    if (!settings || !read_kind(settings, &kind, problem)) {
        return false;
    }
    /* The built-in files are complete; a user's may leave out whatever it does not change. */
    RuleChoice choice = {.has_rules = true,
                         .rules = source->built_in ? (RuleSet){.kind = kind} : rules_default(kind)};
    read_names(settings, source, &choice.rules);
    choose_base(source, &choice.rules);
    if (!read_values(settings, &choice, problem) || !settings_check_all_known(settings, problem)) {
        return false;
    }
    *rules = rule_choice_resolve(&choice, kind);
    return true;
}

GStrv rules_built_in_names(void) {
    return asset_names(RULE_FILES.folder, RULE_FILES.suffix);
}

/* "Misère" is the same name as "misere". */
static char *built_in_path(const char *name) {
    g_autofree char *lower = words_name(name);
    g_autofree char *path = g_strconcat(RULE_FILES.folder, "/", lower, RULE_FILES.suffix, NULL);
    return !strchr(lower, '/') && asset_text(path) ? g_steal_pointer(&path) : NULL;
}

static void *parse_built_in(const char *path) {
    g_autoptr(Source) source = source_from_asset(path, NULL);
    RuleSet *rules = g_new(RuleSet, 1);
    if (!rules_parse(source, rules, NULL)) {
        g_error("the built-in rule set %s is damaged", path);
    }
    return rules;
}

bool rules_built_in(const char *name, RuleSet *rules, Problem *problem) {
    g_autofree char *path = built_in_path(name);
    if (!path) {
        g_auto(GStrv) names = rules_built_in_names();
        problem_set(problem, PROBLEM_SYNTAX, "there is no rule set called \"%s\"", name);
        words_suggest(problem, name, (const char *const *)names);
        return false;
    }
    *rules = *(const RuleSet *)once_for(path, parse_built_in, g_free);
    return true;
}

RuleSet rules_default(GameKind kind) {
    RuleSet rules = {0};
    rules_built_in(game_rules(kind)->settings->default_name, &rules, NULL);
    return rules;
}

bool rules_are_house(const RuleSet *rules) {
    RuleSet base = {0};
    return !rules_built_in(rules->base, &base, NULL) || rules->anchors != base.anchors ||
           !token_bags_equal(&rules->tokens, &base.tokens) || rules->reach != base.reach ||
           rules->clearance != base.clearance || rules->min_length != base.min_length;
}

RuleSet rule_choice_resolve(const RuleChoice *choice, GameKind kind) {
    const GameSettings *settings = game_rules(kind)->settings;
    RuleSet rules =
        choice->has_rules && choice->rules.kind == kind ? choice->rules : rules_default(kind);
    if (choice->count[kind] != 0) {
        *(settings->count->field == HOUSE_SPOTS ? &rules.spots : &rules.anchors) =
            choice->count[kind];
    }
    if (settings->bag && choice->has_tokens) {
        rules.tokens = choice->tokens;
    }
    return rules;
}
