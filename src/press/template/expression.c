/* What stands in {{braces}} and in conditions: whole numbers, "text", names, arithmetic,
 * comparisons, `and`, `or` and `not`. Read by precedence climbing. */
#include "base/words.h"
#include "press/template/tree.h"

#include <string.h>

enum { MOST_ARGUMENTS = 4, MOST_BRACKETS = 32 };

/* The product of two of these still fits 64 bits. */
#define LARGEST_NUMBER G_GINT64_CONSTANT(2000000000)

typedef struct {
    Composer *composer;
    const char *next;
    int depth;
    Problem *problem;
} Scanner;

bool value_is_true(const char *value) {
    return *value && !g_str_equal(value, "0") && g_ascii_strcasecmp(value, "no") != 0;
}

bool value_number(const char *value, gint64 *number, Problem *problem) {
    return g_ascii_string_to_signed(value, 10, -LARGEST_NUMBER, LARGEST_NUMBER, number, NULL) ||
           problem_set(problem, PROBLEM_SYNTAX,
                       "\"%s\" is not a whole number that can be worked with", value);
}

static bool is_name_character(char character) {
    return g_ascii_isalnum(character) || character == '_';
}

static bool accept(Scanner *scanner, const char *token) {
    words_skip_spaces(&scanner->next);
    const size_t length = strlen(token);
    if (g_ascii_strncasecmp(scanner->next, token, length) != 0 ||
        (g_ascii_isalpha(*token) && is_name_character(scanner->next[length]))) {
        return false;
    }
    scanner->next += length;
    return true;
}

static char *expected(const Scanner *scanner, const char *wanted) {
    if (*scanner->next) {
        problem_set(scanner->problem, PROBLEM_SYNTAX, "expected %s before \"%s\"", wanted,
                    scanner->next);
    } else {
        problem_set(scanner->problem, PROBLEM_SYNTAX, "expected %s at the end", wanted);
    }
    return NULL;
}

typedef enum { LEVEL_OR, LEVEL_AND, LEVEL_COMPARE, LEVEL_SUM, LEVEL_PRODUCT, LEVEL_ATOM } Level;

static char *read_level(Scanner *scanner, Level level);

static char *unknown_name(const Scanner *scanner, const char *name) {
    const GArray *types = scanner->composer->template->value_types;
    g_autoptr(GList) variables = g_hash_table_get_keys(scanner->composer->variables);
    g_autoptr(GPtrArray) names = g_ptr_array_new();
    variables = g_list_sort(variables, (GCompareFunc)g_strcmp0);
    for (const GList *variable = variables; variable; variable = variable->next) {
        g_ptr_array_add(names, variable->data);
    }
    for (guint i = 0; i < types->len; i++) {
        g_ptr_array_add(names, (char *)g_array_index(types, ValueType, i).name);
    }
    g_ptr_array_add(names, NULL);
    problem_set(scanner->problem, PROBLEM_SYNTAX, "there is no value called \"%s\"", name);
    words_suggest(scanner->problem, name, (const char *const *)names->pdata);
    return NULL;
}

static char *call(Scanner *scanner, const ValueType *type) {
    g_auto(GStrv) arguments = g_new0(char *, MOST_ARGUMENTS + 1);
    int count = 0;
    if (accept(scanner, "(")) {
        do {
            arguments[count] = read_level(scanner, LEVEL_OR);
            if (!arguments[count++]) {
                return NULL;
            }
        } while (count < MOST_ARGUMENTS && accept(scanner, ","));
        if (!accept(scanner, ")")) {
            return expected(scanner, "a closing bracket");
        }
    }
    if (count != type->argument_count) {
        problem_set(scanner->problem, PROBLEM_SYNTAX, "\"%s\" takes %d %s in brackets, not %d",
                    type->name, type->argument_count,
                    words_plural(type->argument_count, "thing", "things"), count);
        return NULL;
    }
    return type->get(scanner->composer, (const char *const *)arguments, scanner->problem);
}

static char *read_name(Scanner *scanner) {
    const char *start = scanner->next;
    const bool is_number = g_ascii_isdigit(*start);
    while (is_number ? g_ascii_isdigit(*scanner->next) : is_name_character(*scanner->next)) {
        scanner->next++;
    }
    g_autofree char *name = g_ascii_strdown(start, scanner->next - start);
    const char *variable =
        is_number ? name : g_hash_table_lookup(scanner->composer->variables, name);
    if (variable) {
        return g_strdup(variable);
    }
    const GArray *types = scanner->composer->template->value_types;
    for (guint i = 0; i < types->len; i++) {
        if (g_strcmp0(g_array_index(types, ValueType, i).name, name) == 0) {
            return call(scanner, &g_array_index(types, ValueType, i));
        }
    }
    return unknown_name(scanner, name);
}

static char *read_quoted(Scanner *scanner, char quote) {
    const char *start = scanner->next;
    const char *close = strchr(start, quote);
    scanner->next = close ? close + 1 : start + strlen(start);
    return close ? g_strndup(start, (size_t)(close - start)) : expected(scanner, "a closing quote");
}

static char *read_atom(Scanner *scanner) {
    if (accept(scanner, "not")) {
        g_autofree char *value = read_level(scanner, LEVEL_COMPARE);
        return value ? value_of_number(!value_is_true(value)) : NULL;
    }
    if (accept(scanner, "-")) {
        g_autofree char *value = read_level(scanner, LEVEL_ATOM);
        gint64 number = 0;
        return value && value_number(value, &number, scanner->problem) ? value_of_number(-number)
                                                                       : NULL;
    }
    if (accept(scanner, "(")) {
        g_autofree char *value = read_level(scanner, LEVEL_OR);
        return !value || accept(scanner, ")") ? g_steal_pointer(&value)
                                              : expected(scanner, "a closing bracket");
    }
    if (accept(scanner, "\"") || accept(scanner, "'")) {
        return read_quoted(scanner, scanner->next[-1]);
    }
    return is_name_character(*scanner->next) ? read_name(scanner)
                                             : expected(scanner, "a name or a number");
}

typedef struct {
    const char *token;
    Level level;
    char code;
} Operator;

static const Operator *accept_operator(Scanner *scanner, Level level) {
    static const Operator OPERATORS[] = {
        {"or", LEVEL_OR, '|'},      {"and", LEVEL_AND, '&'},    {"<=", LEVEL_COMPARE, '['},
        {">=", LEVEL_COMPARE, ']'}, {"!=", LEVEL_COMPARE, '!'}, {"==", LEVEL_COMPARE, '='},
        {"=", LEVEL_COMPARE, '='},  {"<", LEVEL_COMPARE, '<'},  {">", LEVEL_COMPARE, '>'},
        {"+", LEVEL_SUM, '+'},      {"-", LEVEL_SUM, '-'},      {"*", LEVEL_PRODUCT, '*'},
        {"x", LEVEL_PRODUCT, '*'},  {"/", LEVEL_PRODUCT, '/'},  {"mod", LEVEL_PRODUCT, '%'},
    };
    for (size_t i = 0; i < G_N_ELEMENTS(OPERATORS); i++) {
        if (OPERATORS[i].level == level && accept(scanner, OPERATORS[i].token)) {
            return &OPERATORS[i];
        }
    }
    return NULL;
}

static gint64 calculate(char code, gint64 left, gint64 right) {
    switch (code) {
    case '+':
        return left + right;
    case '-':
        return left - right;
    case '*':
        return left * right;
    case '/':
        return left / right;
    case '%':
        return left % right;
    case '<':
        return left < right;
    case '>':
        return left > right;
    case '[':
        return left <= right;
    default:
        return left >= right;
    }
}

static char *apply(char code, const char *left, const char *right, Problem *problem) {
    if (code == '|' || code == '&') {
        return value_of_number(code == '|' ? value_is_true(left) || value_is_true(right)
                                           : value_is_true(left) && value_is_true(right));
    }
    if (code == '=' || code == '!') {
        return value_of_number((g_ascii_strcasecmp(left, right) == 0) == (code == '='));
    }
    gint64 numbers[2] = {0};
    if (!value_number(left, &numbers[0], problem) || !value_number(right, &numbers[1], problem)) {
        return NULL;
    }
    if ((code == '/' || code == '%') && numbers[1] == 0) {
        problem_set(problem, PROBLEM_SYNTAX, "this divides by zero");
        return NULL;
    }
    return value_of_number(calculate(code, numbers[0], numbers[1]));
}

static char *read_level(Scanner *scanner, Level level) {
    if (level == LEVEL_ATOM && scanner->depth == MOST_BRACKETS) {
        problem_set(scanner->problem, PROBLEM_LIMIT, "brackets can be nested only %d deep",
                    MOST_BRACKETS);
        return NULL;
    }
    if (level == LEVEL_ATOM) {
        scanner->depth++;
        char *atom = read_atom(scanner);
        scanner->depth--;
        return atom;
    }
    char *value = read_level(scanner, level + 1);
    for (const Operator *found; value && (found = accept_operator(scanner, level));) {
        g_autofree char *left = value;
        g_autofree char *right = read_level(scanner, level + 1);
        value = right ? apply(found->code, left, right, scanner->problem) : NULL;
    }
    return value;
}

char *expression_value(Composer *composer, Span span, Problem *problem) {
    g_autofree char *written = span_text(span);
    g_autofree char *plain = g_strdelimit(words_plain(written), "\t\n", ' ');
    Scanner scanner = {composer, plain, 0, problem};
    g_autofree char *value = read_level(&scanner, LEVEL_OR);
    if (value && *scanner.next) {
        expected(&scanner, "a sign such as + or *");
    } else if (value) {
        return g_steal_pointer(&value);
    }
    span_blame(span_trimmed(span), problem);
    return NULL;
}

bool expression_holds(Composer *composer, Span span, bool *holds, Problem *problem) {
    g_autofree char *value = expression_value(composer, span, problem);
    *holds = value && value_is_true(value);
    return value != NULL;
}
