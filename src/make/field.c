#include "make/field.h"

#include "base/words.h"
#include "make/ranges.h"
#include "make/sizes.h"
#include "print/sheets/sheets.h"

#include <string.h>

enum { LONGEST_ECHO = 60 };

static bool read_within(const Field *field, const char *text, int *count) {
    return words_read_count(&text, count) && *text == '\0' && *count >= field->least &&
           *count <= field->most;
}

static bool read_number(const Field *field, const char *text, double *number, Problem *problem) {
    return (words_parse_number(text, number) && *number >= field->least &&
            *number <= field->most) ||
           problem_set(problem, PROBLEM_USAGE, "give a number from %g to %.0f", field->least,
                       field->most);
}

static bool read_choice(const Field *field, const char *text, unsigned *choice, Problem *problem) {
    for (unsigned i = 0; field->choices[i]; i++) {
        if (g_ascii_strcasecmp(text, field->choices[i]) == 0) {
            *choice = i;
            return true;
        }
    }
    problem_set(problem, PROBLEM_USAGE, "\"%s\" is not one of the choices", text);
    words_suggest(problem, text, field->choices);
    return false;
}

static bool read_grid(const Field *field, const char *text, SheetGrid *grid, Problem *problem) {
    g_autofree char *plain = words_plain(text);
    g_auto(GStrv) sides = g_strsplit_set(plain, "xX", -1);
    return (g_strv_length(sides) == 2 && read_within(field, g_strstrip(sides[0]), &grid->columns) &&
            read_within(field, g_strstrip(sides[1]), &grid->rows)) ||
           problem_set(problem, PROBLEM_USAGE,
                       "write columns by rows, like 2x3, each from %.0f to %.0f", field->least,
                       field->most);
}

static bool read_two_texts(const char *text, GStrv *pair, Problem *problem) {
    g_strfreev(*pair);
    *pair = g_strsplit(text, ",", -1);
    return (g_strv_length(*pair) == 2 && *g_strstrip((*pair)[0]) && *g_strstrip((*pair)[1])) ||
           problem_set(problem, PROBLEM_USAGE, "give one for each player, with a comma between");
}

/* One name stands for both players. */
static bool read_two_choices(const Field *field, const char *text, unsigned *pair,
                             Problem *problem) {
    g_autofree char *both = strchr(text, ',') ? g_strdup(text) : g_strjoin(",", text, text, NULL);
    g_auto(GStrv) names = NULL;
    return read_two_texts(both, &names, problem) &&
           read_choice(field, names[0], &pair[0], problem) &&
           read_choice(field, names[1], &pair[1], problem);
}

static bool read_value(const Field *field, const char *text, void *value, Problem *problem) {
    switch (field->type) {
    case FIELD_COUNT:
        return read_within(field, text, value) ||
               problem_set(problem, PROBLEM_USAGE, "give a whole number from %.0f to %.0f",
                           field->least, field->most);
    case FIELD_NUMBER:
        return read_number(field, text, value, problem);
    case FIELD_SEED:
        return g_ascii_string_to_unsigned(text, 10, 0, G_MAXUINT64, value, NULL) ||
               problem_set(problem, PROBLEM_USAGE, "give a whole number of up to 19 digits");
    case FIELD_TEXT:
    case FIELD_FORMAT:
        *(const char **)value = text;
        return field->most == 0 || g_utf8_strlen(text, -1) <= (glong)field->most ||
               problem_set(problem, PROBLEM_USAGE, "a %s may have at most %.0f characters",
                           field->name, field->most);
    case FIELD_CHOICE:
        return read_choice(field, text, value, problem);
    case FIELD_TWO_CHOICES:
        return read_two_choices(field, text, value, problem);
    case FIELD_TWO_TEXTS:
        return read_two_texts(text, value, problem);
    case FIELD_RANGES:
        return ranges_parse(text, (int)field->most, value, problem);
    case FIELD_GRID:
        return read_grid(field, text, value, problem);
    case FIELD_SIZE:
        return picture_size_parse(text, value, problem);
    case FIELD_PAPER:
        return paper_parse(text, value, problem);
    case FIELD_HOUSE_RULE:
        return house_rule_read(field->rule, text, value, problem);
    default:
        return problem_set(problem, PROBLEM_USAGE, "give the file itself");
    }
}

static bool read_built_in(const SourceKind *kind, const char *text, Source **source,
                          Problem *problem) {
    g_autofree char *name = words_name(text);
    source_free(*source);
    *source = source_built_in(kind, name, NULL);
    return *source || (*source = source_built_in(kind, text, problem)) != NULL;
}

bool field_read(const Field *field, const char *text, void *values, Problem *problem) {
    void *value = (char *)values + field->offset;
    if (field->type == FIELD_SWITCH) {
        *(bool *)value = true;
        return !text[0] || strcmp(text, "on") == 0 ||
               problem_set(problem, PROBLEM_USAGE, "⟦%s⟧ takes no value", field->name);
    }
    if (!g_utf8_validate(text, -1, NULL)) {
        return problem_set(problem, PROBLEM_USAGE, "the value of ⟦%s⟧ is not UTF-8 text",
                           field->name);
    }
    if (field->kind) {
        return read_built_in(field->kind, text, value, problem);
    }
    g_auto(Problem) reason = {0};
    const bool is_echoed = text[0] && strlen(text) <= LONGEST_ECHO;
    return read_value(field, text, value, &reason) ||
           problem_set(problem, PROBLEM_USAGE, "⟦%s⟧%s%s: %s", field->name, is_echoed ? " " : "",
                       is_echoed ? text : "", reason.message);
}
