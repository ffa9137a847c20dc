/* The directives that choose and check text, and the values that word it. */
#include "press/template/tree.h"

#include "base/words.h"

#include <string.h>

static bool compose_body(Composer *composer, const Directive *directive, Problem *problem) {
    return composer_body(composer, directive, composer->flow, problem);
}

static bool compose_if(Composer *composer, const Directive *directive, Problem *problem) {
    bool holds = false;
    if (!expression_holds(composer, directive->argument, &holds, problem)) {
        return false;
    }
    const GPtrArray *nodes = holds ? directive->body : directive->otherwise;
    return !nodes || composer_nodes(composer, (Directive *const *)nodes->pdata, nodes->len,
                                    composer->flow, problem);
}

static bool compose_check(Composer *composer, const Directive *directive, Problem *problem) {
    bool holds = false;
    return expression_holds(composer, directive->argument, &holds, problem) &&
           (holds || problem_set(problem, PROBLEM_TEMPLATE, "it is not true that %s",
                                 directive->argument_text));
}

static bool compose_set(Composer *composer, const Directive *directive, Problem *problem) {
    const char *text = directive->argument_text;
    size_t length = 0;
    while (g_ascii_isalnum(text[length]) || text[length] == '_') {
        length++;
    }
    const size_t equals = length + strspn(text + length, " \t");
    if (!g_ascii_isalpha(*text) || text[equals] != '=') {
        return problem_set(problem, PROBLEM_SYNTAX,
                           "give a name and its value, as in \"::: set longest = 3 * spots - 1\"");
    }
    Span expression = directive->argument;
    expression.start += equals + 1;
    g_autofree char *name = g_strndup(text, length);
    g_autofree char *value = expression_value(composer, expression, problem);
    if (value) {
        composer_set(composer, name, value);
    }
    return value != NULL;
}

static const DirectiveType DIRECTIVES[] = {
    {"if", ARGUMENT_NEEDED, true, NULL, compose_if, NULL},
    {"include", ARGUMENT_NEEDED, false, NULL, compose_body, NULL},
    {"include-each", ARGUMENT_NEEDED, false, NULL, compose_body, NULL},
    {"set", ARGUMENT_NEEDED, false, NULL, compose_set, NULL},
    {"check", ARGUMENT_NEEDED, false, NULL, compose_check, NULL},
    {0},
};

VALUE(get_words) {
    gint64 number = 0;
    return value_number(arguments[0], &number, problem) ? words_of_number(number) : NULL;
}

VALUE(get_count) {
    g_autofree char *words = get_words(composer, arguments, problem);
    return words ? g_strconcat(words, " ", arguments[g_str_equal(words, "one") ? 1 : 2], NULL)
                 : NULL;
}

VALUE(get_capital) {
    char *text = g_strdup(arguments[0]);
    *text = g_ascii_toupper(*text);
    return text;
}

VALUE(get_choice) {
    return g_strdup(arguments[value_is_true(arguments[0]) ? 1 : 2]);
}

static char *pick_number(const char *const *arguments, bool larger, Problem *problem) {
    gint64 first = 0;
    gint64 second = 0;
    return value_number(arguments[0], &first, problem) &&
                   value_number(arguments[1], &second, problem)
               ? value_of_number((first > second) == larger ? first : second)
               : NULL;
}

VALUE(get_smaller) {
    return pick_number(arguments, false, problem);
}

VALUE(get_larger) {
    return pick_number(arguments, true, problem);
}

VALUE(get_mono) {
    return value_of_number(flow_paper(composer->flow).mono);
}

VALUE(get_page_height) {
    return value_of_number((int)flow_page_height_mm(composer->flow));
}

VALUE(get_page_columns) {
    return value_of_number(flow_column_count(composer->flow));
}

/* In a template's own millimetres, so that it can be given as a size. */
VALUE(get_page_room) {
    return value_of_number((int)(flow_room_mm(composer->flow) / composer_scaled_mm(composer, 1)));
}

static const ValueType VALUES[] = {
    {"words", 1, get_words},
    {"count", 3, get_count},
    {"capital", 1, get_capital},
    {"choose", 3, get_choice},
    {"min", 2, get_smaller},
    {"max", 2, get_larger},
    {"mono", 0, get_mono},
    {"page_height", 0, get_page_height},
    {"page_columns", 0, get_page_columns},
    {"page_room", 0, get_page_room},
    {0},
};

const Vocabulary CONTROL_VOCABULARY = {DIRECTIVES, VALUES, NULL};
