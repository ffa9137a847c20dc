/* A directive's opening line: its name, its argument, its keys and the files that they name. */
#include "base/assets.h"
#include "base/words.h"
#include "press/template/tree.h"

/* How far to look for the end of a {{value}}, so that a line of open braces is read in good time.
 */
enum { LONGEST_VALUE = 500 };

static bool is_name_character(char character) {
    return g_ascii_isalnum(character) || character == '-' || character == '_';
}

/* Cuts a name from the front of `rest`. */
static Span take_name(Span *rest) {
    Span name = {rest->source, rest->start, rest->start};
    while (name.end < rest->end && is_name_character(rest->source->text[name.end])) {
        name.end++;
    }
    *rest = span_trimmed((Span){rest->source, name.end, rest->end});
    return name;
}

static char *standard_spelling(Span name) {
    return g_strdelimit(g_ascii_strdown(span_chars(name), (gssize)span_length(name)), "_", '-');
}

static bool find_type(Directive *directive, Span name, Problem *problem) {
    const GArray *types = directive->template->directive_types;
    g_autofree char *word = standard_spelling(name);
    g_autofree const char **names = g_new0(const char *, types->len + 2);
    for (guint i = 0; i < types->len; i++) {
        const DirectiveType *type = &g_array_index(types, DirectiveType, i);
        if (g_str_equal(type->name, word)) {
            directive->type = type;
            return true;
        }
        names[i] = type->name;
    }
    names[types->len] = "else";
    if (g_str_has_prefix(word, "end")) {
        problem_set(problem, PROBLEM_SYNTAX, "to close a directive, write ::: alone on the line");
    } else {
        problem_set(problem, PROBLEM_SYNTAX, "there is no directive called \"%s\"", word);
        words_suggest(problem, word, names);
    }
    return span_blame(name, problem);
}

/* '"' or '\'' for any kind of double or single quote, and otherwise 0. */
static int quote_at(const char *text) {
    const gunichar character = g_utf8_get_char(text);
    if (character == '"' || (character >= 0x201c && character <= 0x201f)) {
        return '"';
    }
    return character == '\'' || (character >= 0x2018 && character <= 0x201b) ? '\'' : '\0';
}

/* Past one character, or past a whole {{value}}. */
static size_t step(Span span, size_t at) {
    const char *text = span.source->text;
    const char *close =
        g_str_has_prefix(text + at, "{{")
            ? g_strstr_len(text + at, (gssize)MIN(span.end - at, LONGEST_VALUE), "}}")
            : NULL;
    return (size_t)((close ? close + 2 : g_utf8_next_char(text + at)) - text);
}

static bool is_word_end(Span span, size_t at) {
    return at >= span.end || g_unichar_isspace(g_utf8_get_char(span.source->text + at));
}

/* Cuts one word, or the inside of a pair of quotes, from the front of `rest`. False when a quote is
 * not closed. */
static bool take_value(Span *rest, Span *value) {
    const char *text = rest->source->text;
    const int quote = span_length(*rest) > 0 ? quote_at(span_chars(*rest)) : '\0';
    *value = (Span){rest->source, quote ? step(*rest, rest->start) : rest->start, 0};
    for (value->end = value->start; value->end < rest->end; value->end = step(*rest, value->end)) {
        const bool closes =
            quote_at(text + value->end) == quote && is_word_end(*rest, step(*rest, value->end));
        if (quote ? closes : is_word_end(*rest, value->end)) {
            break;
        }
    }
    if (quote && value->end == rest->end) {
        return false;
    }
    *rest =
        span_trimmed((Span){rest->source, quote ? step(*rest, value->end) : value->end, rest->end});
    return true;
}

static bool starts_with_key(Span rest) {
    const Span name = take_name(&rest);
    return span_length(name) > 0 && span_length(rest) > 0 && *span_chars(rest) == '=';
}

/* Everything up to the first key; without its quotes, if they go round the whole of it. */
static Span take_argument(Span *rest, bool stops_at_keys) {
    Span argument = {rest->source, rest->start, rest->start};
    Span word = argument;
    int words = 0;
    for (; span_length(*rest) > 0 && !(stops_at_keys && starts_with_key(*rest)); words++) {
        if (!take_value(rest, &word)) {
            word = *rest;
            rest->start = rest->end;
        }
        argument.end = span_length(*rest) > 0 ? rest->start : rest->end;
    }
    return words == 1 ? word : span_trimmed(argument);
}

static const char *find_key(const DirectiveType *type, const char *word) {
    for (const char *const *key = type->keys; key && *key; key++) {
        if (g_str_equal(*key, word)) {
            return *key;
        }
    }
    return NULL;
}

static bool take_setting(Directive *directive, Span *rest, Problem *problem) {
    const Span place = *rest;
    const bool has_equals = starts_with_key(*rest);
    g_autofree char *word = standard_spelling(take_name(rest));
    DirectiveSetting setting = {.key = find_key(directive->type, word)};
    if (!directive->type->keys) {
        problem_set(problem, PROBLEM_SYNTAX, "\"::: %s\" takes nothing after its name",
                    directive->type->name);
    } else if (!has_equals && (setting.key || !words_nearest(word, directive->type->keys))) {
        problem_set(problem, PROBLEM_SYNTAX,
                    "write each setting as key=value, with quotes round a value of several words");
    } else if (!setting.key) {
        problem_set(problem, PROBLEM_SYNTAX, "\"::: %s\" has no key called \"%s\"",
                    directive->type->name, word);
        words_suggest(problem, word, directive->type->keys);
    } else if (directive_has(directive, setting.key)) {
        problem_set(problem, PROBLEM_SYNTAX, "\"%s\" is given twice", word);
    } else {
        *rest = span_trimmed((Span){rest->source, rest->start + 1, rest->end});
        if (take_value(rest, &setting.value)) {
            g_array_append_val(directive->settings, setting);
            return true;
        }
        problem_set(problem, PROBLEM_SYNTAX, "the value of \"%s\" lacks its closing quote", word);
    }
    return span_blame(place, problem);
}

bool directive_parse(Directive *directive, Span words, Problem *problem) {
    if (!find_type(directive, take_name(&words), problem)) {
        return false;
    }
    const DirectiveType *type = directive->type;
    directive->argument = type->argument == ARGUMENT_NONE
                              ? (Span){words.source, words.start, words.start}
                              : take_argument(&words, type->keys != NULL);
    directive->argument_text = span_text(directive->argument);
    directive->settings = g_array_new(FALSE, FALSE, sizeof(DirectiveSetting));
    if (type->argument == ARGUMENT_NEEDED && span_length(directive->argument) == 0) {
        return problem_set(problem, PROBLEM_SYNTAX, "\"::: %s\" needs something after its name",
                           type->name);
    }
    while (span_length(words) > 0) {
        if (!take_setting(directive, &words, problem)) {
            return false;
        }
    }
    return true;
}

const char *directive_name(const Directive *directive) {
    return directive->type->name;
}

const void *directive_data(const Directive *directive) {
    return directive->type->data;
}

PlainBody directive_plain_body(const Directive *directive) {
    PlainBody body = {0};
    for (guint i = 0; i < directive->body->len; i++) {
        const Directive *node = directive->body->pdata[i];
        if (node->kind == NODE_FENCE && i == 0) {
            body.fence = node->span;
        } else if (node->kind == NODE_MARKDOWN && !body.words.source) {
            body.words = node->span;
        } else {
            body.has_more = true;
        }
    }
    return body;
}

const char *directive_argument(const Directive *directive) {
    return directive->argument_text;
}

bool directive_span(const Directive *directive, const char *key, Span *span) {
    if (!key) {
        *span = directive->argument;
        return span_length(*span) > 0;
    }
    for (guint i = 0; i < directive->settings->len; i++) {
        const DirectiveSetting *setting = &g_array_index(directive->settings, DirectiveSetting, i);
        if (g_str_equal(setting->key, key)) {
            *span = setting->value;
            return true;
        }
    }
    return false;
}

bool directive_has(const Directive *directive, const char *key) {
    Span span;
    return directive_span(directive, key, &span);
}

bool directive_blame(const Directive *directive, const char *key, Problem *problem) {
    Span span;
    return span_blame(directive_span(directive, key, &span) ? span : directive->span, problem);
}

static bool path_stays_below(const char *name) {
    g_auto(GStrv) steps = g_strsplit(name, "/", -1);
    return !g_path_is_absolute(name) && !g_strv_contains((const char *const *)steps, "..");
}

static char *path_beside(const Directive *directive, const char *relative) {
    g_autofree char *folder = g_path_get_dirname(directive->span.source->name);
    return g_build_filename(folder, relative, NULL);
}

bool directive_file_beside(const Directive *directive, const char *name, char **path,
                           Problem *problem) {
    g_autofree char *relative = g_strdelimit(g_strdup(name), "\\", '/');
    if (!path_stays_below(relative)) {
        return problem_set(
            problem, PROBLEM_SYNTAX,
            "\"%s\" is outside this template's folder; put the file beside the template", name);
    }
    g_autofree char *beside = path_beside(directive, relative);
    if (directive->span.source->folder && g_file_test(beside, G_FILE_TEST_IS_REGULAR)) {
        *path = g_steal_pointer(&beside);
    }
    return true;
}

Source *directive_read_file(const Directive *directive, const char *name, Problem *problem) {
    g_autofree char *path = NULL;
    if (!directive_file_beside(directive, name, &path, problem) || path) {
        return path ? source_read(path, problem) : NULL;
    }
    const Source *from = directive->span.source;
    g_autofree char *relative = g_strdelimit(g_strdup(name), "\\", '/');
    g_autofree char *beside = path_beside(directive, relative);
    g_autofree char *at_home = g_build_filename(directive->template->home, relative, NULL);
    const char *const built_in[] = {from->built_in ? beside : "", at_home, relative};
    for (size_t i = 0; i < G_N_ELEMENTS(built_in); i++) {
        if (asset_text(built_in[i])) {
            return source_from_asset(built_in[i], problem);
        }
    }
    problem_set(problem, PROBLEM_SYNTAX, "there is no file \"%s\" beside this one, or built in",
                name);
    return NULL;
}
