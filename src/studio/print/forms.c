#include "studio/print/forms.h"

#include "print/screen.h"
#include "studio/print/choices.h"
#include "studio/print/order.h"
#include "studio/print/pictures.h"

static const char *either(const char *first, const char *second) {
    return first ? first : second;
}

static json_t *cover_json(const Recipe *recipe) {
    static const char *const GROUPS[] = {[GROUP_TOOLS] = "tools",
                                         [GROUP_TO_PLAY] = "to-play",
                                         [GROUP_PLAYED] = "played",
                                         [GROUP_CLASS] = "class"};
    const FormHints *form = &recipe->form;
    return json_pack("{ss so so ss so* sb}", "name", recipe->name, "title",
                     capitalised_json(either(form->title, recipe->name)), "lead",
                     form->lead ? json_string(form->lead) : json_sprintf("%s.", recipe->summary),
                     "group", GROUPS[form->group], "picture",
                     pictures_has_form(recipe) ? json_sprintf("form-%s", recipe->name) : NULL,
                     "is_folder", recipe->writes == WRITES_A_FOLDER);
}

static json_t *game_json(GameKind kind) {
    return json_pack("{ss ss ss ss so}", "name", game_kind_name(kind), "title",
                     game_kind_title(kind), "pitch", game_look(kind)->screen->pitch, "count",
                     game_rules(kind)->settings->count->key, "picture",
                     json_sprintf("game-%s", game_kind_name(kind)));
}

static json_t *games_json(void) {
    json_t *games = json_array();
    for (GameKind kind = 0; kind < GAME_KIND_COUNT; kind++) {
        json_array_append_new(games, game_json(kind));
    }
    return games;
}

void forms_get_all(Exchange *exchange) {
    json_t *forms = json_array();
    for (const Recipe *const *recipe = RECIPES; *recipe; recipe++) {
        if ((*recipe)->operand || (*recipe)->fields[0]) {
            json_array_append_new(forms, cover_json(*recipe));
        }
    }
    exchange_answer_json(exchange, MHD_HTTP_OK,
                         json_pack("{so so}", "games", games_json(), "forms", forms));
}

static const char *control_of(const Field *field) {
    switch (field->type) {
    case FIELD_SWITCH:
        return "switch";
    case FIELD_COUNT:
    case FIELD_NUMBER:
    case FIELD_SEED:
        return "number";
    case FIELD_HOUSE_RULE:
        return field->rule->things ? "number" : "text";
    case FIELD_TWO_CHOICES:
    case FIELD_TWO_TEXTS:
        return "pair";
    case FIELD_RECORDS:
        return "record";
    case FIELD_PICTURE:
        return "picture";
    case FIELD_SOURCE:
        return g_str_equal(field->name, "roster") ? "roster" : "source";
    default:
        return "text";
    }
}

static FieldNote note_on(const Recipe *recipe, const Field *field) {
    for (int i = 0; i < MOST_FIELD_NOTES; i++) {
        if (g_strcmp0(recipe->form.notes[i].field, field->name) == 0) {
            return recipe->form.notes[i];
        }
    }
    return (FieldNote){0};
}

static const char *local_paper(void) {
    const PaperSize size = paper_of_locale();
    const NamedPaper *paper = NAMED_PAPERS;
    while (paper->name && paper->size.width_mm != size.width_mm) {
        paper++;
    }
    return paper->name;
}

static json_t *usual_json(const Recipe *recipe, const Field *field) {
    if (field->rule) {
        const RuleSet rules = rule_choice_resolve(&(RuleChoice){0}, field->rule->game);
        g_autofree char *text = house_rule_text(field->rule, &rules);
        return json_string(text);
    }
    if (field->type == FIELD_FORMAT) {
        return json_string(FILE_TYPE_NAMES[recipe->usual_type]);
    }
    return json_string(field->type == FIELD_PAPER ? local_paper() : field->usual);
}

/* From 0 for the fields that are always shown, and -1 for those that fold away. */
static int rank_of(const Recipe *recipe, const Field *field, bool is_operand) {
    g_auto(GStrv) first = g_strsplit(either(recipe->form.first, ""), " ", -1);
    for (int i = 0; first[i]; i++) {
        if (g_str_equal(first[i], field->name) ||
            (field->rule && field->rule->things && g_str_equal(first[i], "board-size"))) {
            return i + 1;
        }
    }
    return is_operand || !recipe->form.first ? 0 : -1;
}

static json_t *hint_json(const Field *field, const FieldNote *note) {
    const HouseRule *rule = field->rule;
    g_autofree char *help = field_help(field);
    return rule && rule->things
               ? json_sprintf("%s has from %d to %d %s", game_kind_title(rule->game), rule->least,
                              rule->most, rule->things)
               : capitalised_json(either(note->hint, either(field->form.hint, help)));
}

/* The heading that it folds away under, if any. */
static const char *section_of(const Field *field) {
    if (field->rule || field->kind == &RULE_FILES) {
        return "House rules";
    }
    return field->type == FIELD_FORMAT || field->form.types ? "The file" : NULL;
}

static json_t *field_json(const Recipe *recipe, const Field *field, bool is_operand) {
    const FieldNote note = note_on(recipe, field);
    const bool is_needed = note.is_needed || (is_operand && !recipe->operand_optional);
    const char *unset = is_needed ? NULL : either(note.unset, field->form.unset);
    return json_pack(
        "{ss ss ss so so si sb sb sb sb so* ss* ss* ss* ss* ss* ss* ss*}", "name", field->name,
        "label", either(note.label, field->label), "control", control_of(field), "hint",
        hint_json(field, &note), "choices", choices_json(recipe, field), "rank",
        rank_of(recipe, field, is_operand), "is_needed", is_needed, "gathers", note.gathers,
        "is_open", field->form.offers || field->type == FIELD_PAPER, "is_hidden",
        field->form.is_hidden || note.is_hidden, "usual", unset ? NULL : usual_json(recipe, field),
        "unset", unset, "start", note.start, "with", note.with, "without", note.without, "game",
        field->rule ? game_kind_name(field->rule->game) : NULL, "types", field->form.types,
        "section", section_of(field));
}

void forms_get_one(Exchange *exchange) {
    const Recipe *recipe = order_recipe(exchange->step);
    if (!recipe) {
        exchange_refuse(exchange, MHD_HTTP_NOT_FOUND, "not-found", "there is no such form");
        return;
    }
    g_autoptr(GArray) fields = recipe_fields(recipe);
    json_t *list = json_array();
    for (guint i = 0; i < fields->len; i++) {
        json_array_append_new(
            list, field_json(recipe, &g_array_index(fields, Field, i), i == 0 && recipe->operand));
    }
    json_t *examples = json_object();
    for (GameKind kind = 0; recipe->operand == &RECORDS_OPERAND && kind < GAME_KIND_COUNT; kind++) {
        json_object_set_new(examples, game_kind_name(kind), json_string(pictures_example(kind)));
    }
    json_t *form = cover_json(recipe);
    json_object_update_new(form, json_pack("{so so so ss*}", "fields", list, "examples", examples,
                                           "games", games_json(), "verb", recipe->form.verb));
    exchange_answer_json(exchange, MHD_HTTP_OK, form);
}
