#include "make/recipe.h"

#include "base/words.h"

bool recipe_takes(const Recipe *recipe, const Field *field) {
    g_auto(GStrv) names = g_strsplit(recipe->fields, " ", -1);
    const bool is_implied = field->rule || g_str_equal(field->name, "encoding");
    return g_strv_contains((const char *const *)names, is_implied ? "rules" : field->name) &&
           (!field->rule || !recipe->suits || recipe->suits(field->rule->game));
}

GArray *recipe_fields(const Recipe *recipe) {
    GArray *fields = fields_new();
    for (guint i = fields->len; i-- > 0;) {
        if (!recipe_takes(recipe, &g_array_index(fields, Field, i))) {
            g_array_remove_index(fields, i);
        }
    }
    return g_array_prepend_vals(fields, recipe->operand, recipe->operand ? 1 : 0);
}

char *recipe_description(const Recipe *recipe) {
    GString *text = g_string_new(recipe->description);
    const char *gap = "\n";
    for (GameKind kind = 0; kind < GAME_KIND_COUNT; kind++) {
        const char *help = game_blurb(kind, recipe->name)->help;
        if (help) {
            g_string_append_printf(text, "%s%s", gap, help);
            gap = " ";
        }
    }
    return g_string_free(text, FALSE);
}

static void add_examples(GArray *all, const Usage *examples) {
    for (int i = 0; i < MOST_USAGES && examples[i].arguments; i++) {
        g_array_append_vals(all, &examples[i], 1);
    }
}

GArray *recipe_examples(const Recipe *recipe) {
    GArray *all = g_array_new(FALSE, FALSE, sizeof(Usage));
    add_examples(all, recipe->examples);
    for (GameKind kind = 0; kind < GAME_KIND_COUNT; kind++) {
        add_examples(all, game_blurb(kind, recipe->name)->examples);
    }
    return all;
}

/* Text may be saved under any name but a picture's; a PNG called .jpg would be a lie. */
static bool type_from_extension(const char *extension, FileTypeSet writes, Request *request,
                                Problem *problem) {
    FileType type = FILE_TEXT;
    const bool known = file_type_of_extension(extension, &type);
    const bool both_text = file_type_is_text(type) && file_type_is_text(request->type);
    if (request->type_chosen) {
        return !known || type == request->type || both_text ||
               problem_set(problem, PROBLEM_USAGE, "a file in %s format cannot be called .%s",
                           FILE_TYPE_NAMES[request->type], extension);
    }
    if (known && file_types_have(writes, type)) {
        request->type = type;
        request->type_chosen = true;
        return true;
    }
    return both_text || file_type_refuse(extension, writes, problem);
}

static bool choose_type(const Recipe *recipe, Request *request, const char *extension,
                        Problem *problem) {
    const char *format = request->json ? FILE_TYPE_NAMES[FILE_JSON] : request->format;
    request->type = recipe->usual_type;
    request->type_chosen = format != NULL;
    if ((format && !file_type_parse(format, recipe->writes, &request->type, problem)) ||
        (extension && !type_from_extension(extension, recipe->writes, request, problem))) {
        return false;
    }
    const bool needs_pdf = request->press || request->copies > 1;
    if (!request->type_chosen && (needs_pdf || request->tile)) {
        request->type = FILE_PDF;
    }
    if (request->animate && !request->type_chosen) {
        request->type = FILE_WEBP;
    }
    if (request->animate && request->type != FILE_WEBP) {
        return problem_set(problem, PROBLEM_USAGE, "⟦animate⟧ needs a WebP, not %s",
                           FILE_TYPE_NAMES[request->type]);
    }
    if (request->transparent && request->type == FILE_JPEG) {
        return problem_set(problem, PROBLEM_USAGE,
                           "a JPEG cannot be ⟦transparent⟧; choose PNG or SVG");
    }
    return !needs_pdf || request->type == FILE_PDF ||
           problem_set(problem, PROBLEM_USAGE, "%s needs a PDF, not %s",
                       request->press ? "⟦press⟧" : "⟦copies⟧", FILE_TYPE_NAMES[request->type]);
}

bool recipe_settle(const Recipe *recipe, Request *request, const char *extension,
                   Problem *problem) {
    const PaperSize sheet = request->paper_size;
    const bool turned = request->landscape && sheet.width_mm < sheet.height_mm;
    request->paper.width_mm = turned ? sheet.height_mm : sheet.width_mm;
    request->paper.height_mm = turned ? sheet.width_mm : sheet.height_mm;
    if (request->letterhead.logo && request->paper.mono) {
        g_autoptr(Bitmap) coloured = request->letterhead.logo;
        request->letterhead.logo = bitmap_in_grey(coloured);
    }
    request->rules.has_rules = request->rule_file != NULL;
    if (request->rule_file && !rules_parse(request->rule_file, &request->rules.rules, problem)) {
        return false;
    }
    const bool has_operand =
        request->records->len > 0 || request->game_name || request->lesson || request->original;
    if (recipe->operand && !recipe->operand_optional && !has_operand) {
        return problem_set(problem, PROBLEM_USAGE, "%s needs %s", recipe->name,
                           recipe->operand->help);
    }
    return recipe->writes == WRITES_A_FOLDER || choose_type(recipe, request, extension, problem);
}

char *games_that(bool (*suits)(GameKind kind), const char *conjunction) {
    const char *titles[GAME_KIND_COUNT + 1] = {NULL};
    int count = 0;
    for (GameKind kind = 0; kind < GAME_KIND_COUNT; kind++) {
        if (suits(kind)) {
            titles[count++] = game_kind_title(kind);
        }
    }
    return words_join(titles, conjunction);
}

GameKind request_game_among(const Request *request, bool (*suits)(GameKind kind)) {
    const RuleChoice *choice = &request->rules;
    GameKind first = GAME_KIND_COUNT;
    for (GameKind kind = 0; kind < GAME_KIND_COUNT; kind++) {
        if (suits(kind) &&
            (choice->has_rules ? choice->rules.kind == kind : choice->count[kind] > 0)) {
            return kind;
        }
        first = suits(kind) ? MIN(first, kind) : first;
    }
    return first;
}
