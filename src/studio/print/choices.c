#include "studio/print/choices.h"

#include "make/originals.h"
#include "print/glass/theme.h"
#include "print/tables/facts.h"

json_t *capitalised_json(const char *text) {
    return text[0] ? json_sprintf("%c%s", g_ascii_toupper(text[0]), text + 1) : json_string("");
}

static void describe_theme(json_t *choice, const char *name) {
    g_autoptr(Source) source = source_built_in(&THEME_FILES, name, NULL);
    Theme theme;
    if (theme_parse(source, &theme, NULL)) {
        json_object_set_new(choice, "detail", json_string(theme.summary));
        json_object_set_new(choice, "picture", json_sprintf("theme-%s", name));
    }
}

/* Lessons are ranked by the youngest age that they suit. Only one that names its rules has any use
 * for a game's house rules. */
static void describe_lesson(json_t *choice, const char *name) {
    g_autoptr(Lesson) lesson = lesson_parse(source_built_in(&LESSON_FILES, name, NULL), NULL);
    const LessonInfo *info = lesson_info(lesson);
    json_object_update_new(choice,
                           json_pack("{ss so ss so si}", "label", info->title, "note",
                                     json_sprintf("Ages %s", info->ages), "detail", info->summary,
                                     "picture", json_sprintf("lesson-%s", name), "rank",
                                     (int)g_ascii_strtoll(info->ages, NULL, 10)));
    json_object_set_new(choice, "rules_of",
                        json_string(info->rules ? game_kind_name(info->rules->kind) : "none"));
}

/* False when the recipe has no use for that game. */
static bool describe_game(json_t *choice, const Recipe *recipe, GameKind kind) {
    json_object_set_new(choice, "game", json_string(game_kind_name(kind)));
    return !recipe->suits || recipe->suits(kind);
}

static bool describe_rules(json_t *choice, const Recipe *recipe, const char *name) {
    RuleSet rules;
    if (!rules_built_in(name, &rules, NULL)) {
        return false;
    }
    json_t *gives = json_object();
    for (int i = 0; house_rule_at(i); i++) {
        const HouseRule *rule = house_rule_at(i);
        g_autofree char *text = rule->game == rules.kind ? house_rule_text(rule, &rules) : NULL;
        json_object_set_new(gives, rule->key, json_string(text)); /* NULL sets nothing */
    }
    json_object_update_new(choice, json_pack("{ss so}", "detail", rules.summary, "gives", gives));
    return describe_game(choice, recipe, rules.kind);
}

static json_t *label_of(const Field *field, const char *value, int index) {
    if (field->choices == GAME_NAMES) {
        return json_string(game_kind_title((GameKind)index));
    }
    if (field->choices == HANDOUT_PART_NAMES) {
        return json_string(handout_part_title((HandoutPart)index));
    }
    if (g_str_equal(field->name, ORIGINAL_OPERAND.name)) {
        const char *noun = original_kind(value)->noun;
        return json_sprintf("%c%s: %.*s", g_ascii_toupper(*noun), noun + 1,
                            (int)strcspn(value, "."), value);
    }
    if (field->type == FIELD_GRID) {
        g_auto(GStrv) sides = g_strsplit(value, "x", 2);
        return json_sprintf("%s across, %s down", sides[0], sides[1]);
    }
    FileType type = FILE_TEXT;
    const bool is_initials = file_type_of_extension(value, &type) && type != FILE_TEXT;
    g_autofree char *upper = g_ascii_strup(value, -1);
    return is_initials ? json_string(type == FILE_WEBP ? "WebP" : upper) : capitalised_json(value);
}

static json_t *table_choices(void) {
    json_t *choices = json_array();
    for (GameKind kind = 0; kind < GAME_KIND_COUNT; kind++) {
        for (const FactTopic *const *topic = fact_topics(kind); *topic; topic++) {
            json_array_append_new(choices, json_pack("{ss so ss}", "value", (*topic)->name, "label",
                                                     capitalised_json((*topic)->name), "game",
                                                     game_kind_name(kind)));
        }
    }
    return choices;
}

static void insert_by_rank(json_t *choices, json_t *choice) {
    const json_int_t rank = json_integer_value(json_object_get(choice, "rank"));
    size_t at = json_array_size(choices);
    while (at > 0 &&
           json_integer_value(json_object_get(json_array_get(choices, at - 1), "rank")) > rank) {
        at--;
    }
    json_array_insert(choices, at, choice);
}

json_t *choices_json(const Recipe *recipe, const Field *field) {
    if (g_str_equal(field->name, "table")) {
        return table_choices();
    }
    g_auto(GStrv) values = field->form.offers            ? g_strdupv((GStrv)field->form.offers)
                           : field->type == FIELD_FORMAT ? file_type_names(recipe->writes)
                                                         : field_choices(field);
    json_t *choices = json_array();
    for (int i = 0; values && values[i]; i++) {
        g_autoptr(json_t) choice =
            json_pack("{ss so}", "value", values[i], "label", label_of(field, values[i], i));
        if (field->kind) {
            json_object_set_new(choice, "file",
                                json_sprintf("%s%s", values[i], field->kind->suffix));
        }
        if (field->kind == &THEME_FILES) {
            describe_theme(choice, values[i]);
        } else if (field->kind == &LESSON_FILES) {
            describe_lesson(choice, values[i]);
        }
        if ((field->kind != &RULE_FILES || describe_rules(choice, recipe, values[i])) &&
            (field->choices != GAME_NAMES || describe_game(choice, recipe, (GameKind)i))) {
            insert_by_rank(choices, choice);
        }
    }
    return choices;
}
