/* Reads rule sets from their INI files. */
#include "engine/game/rules.h"

#include "base/assets.h"
#include "base/settings.h"
#include "base/words.h"

#include <string.h>

static const SourceKind RULE_FILES = {"rule set", "rules", ".ini"};
static const char *const DEFAULT_NAMES[] = {[GAME_LACUNA] = "standard", [GAME_SPROUTS] = "normal"};

typedef bool (*ChoiceSetter)(RuleChoice *choice, const char *text, Problem *problem);

static bool read_choice(Settings *settings, const char *key, ChoiceSetter set, RuleChoice *choice,
                        Problem *problem) {
    const char *text = settings_text(settings, "", key);
    return !text || set(choice, text, problem) || settings_blame(settings, "", key, problem);
}

static bool read_distance(Settings *settings, const char *key, Coord *distance, Problem *problem) {
    double units = coord_units(*distance);
    const bool usable = settings_number(settings, "", key, 0, BOARD_UNITS, &units, problem);
    *distance = coord_from_units(units);
    return usable;
}

static bool read_sprouts(Settings *settings, RuleChoice *choice, Problem *problem) {
    static const char *const FATES[] = {"wins", "loses", NULL};
    RuleSet *rules = &choice->rules;
    int fate = 0;
    const bool usable = settings_choice(settings, "", "last_line", FATES, &fate, problem) &&
                        read_choice(settings, "spots", rule_choice_set_spots, choice, problem) &&
                        read_distance(settings, "reach", &rules->reach, problem) &&
                        read_distance(settings, "clearance", &rules->clearance, problem) &&
                        read_distance(settings, "min_length", &rules->min_length, problem);
    rules->misere = fate == 1;
    g_strlcpy(rules->base, rules->misere ? "misere" : "normal", sizeof rules->base);
    return usable;
}

static bool read_lacuna(Settings *settings, RuleChoice *choice, Problem *problem) {
    return read_choice(settings, "anchors", rule_choice_set_anchors, choice, problem) &&
           read_choice(settings, "tokens", rule_choice_set_tokens, choice, problem);
}

static bool read_kind(Settings *settings, GameKind *kind, Problem *problem) {
    const char *name = settings_text(settings, "", "game");
    if (!name) {
        problem_set(problem, PROBLEM_SYNTAX,
                    "a rule set starts with the line \"game = lacuna\" or \"game = sprouts\"");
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
        (rules->kind == GAME_LACUNA && rules_built_in(rules->name, &namesake, NULL) &&
         namesake.kind == GAME_LACUNA)) {
        g_strlcpy(rules->base, source->built_in ? rules->name : namesake.name, sizeof rules->base);
    }
}

bool rules_parse(const Source *source, RuleSet *rules, Problem *problem) {
    g_autoptr(Settings) settings = settings_parse(source, problem);
    GameKind kind = GAME_LACUNA;
    if (!settings || !read_kind(settings, &kind, problem)) {
        return false;
    }
    /* The built-in files are complete; a user's may leave out whatever it does not change. */
    RuleChoice choice = {.has_rules = true,
                         .rules = source->built_in ? (RuleSet){.kind = kind} : rules_default(kind)};
    read_names(settings, source, &choice.rules);
    const bool usable = kind == GAME_SPROUTS ? read_sprouts(settings, &choice, problem)
                                             : read_lacuna(settings, &choice, problem);
    if (!usable || !settings_check_all_known(settings, problem)) {
        return false;
    }
    *rules = rule_choice_resolve(&choice, kind);
    choose_base(source, rules);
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

bool rules_built_in(const char *name, RuleSet *rules, Problem *problem) {
    g_autofree char *path = built_in_path(name);
    if (!path) {
        g_auto(GStrv) names = rules_built_in_names();
        problem_set(problem, PROBLEM_SYNTAX, "there is no rule set called \"%s\"", name);
        words_suggest(problem, name, (const char *const *)names);
        return false;
    }
    g_autoptr(Source) source = source_from_asset(path, problem);
    return source && rules_parse(source, rules, problem);
}

RuleSet rules_default(GameKind kind) {
    RuleSet rules = {0};
    if (!rules_built_in(DEFAULT_NAMES[kind], &rules, NULL)) {
        g_error("the built-in rule set \"%s\" is damaged", DEFAULT_NAMES[kind]);
    }
    return rules;
}

bool rules_load(const char *name_or_path, RuleSet *rules, Problem *problem) {
    if (rules_built_in(name_or_path, rules, NULL)) {
        return true;
    }
    g_autoptr(Source) source = source_find(&RULE_FILES, name_or_path, problem);
    return source && rules_parse(source, rules, problem);
}
