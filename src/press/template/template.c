/* Cuts a template into Markdown, fences and directives, a line at a time. */
#include "press/template/tree.h"

#include <string.h>

enum { MOST_DIRECTIVES = 2000, LEAST_FENCE = 3 };

static void node_free(void *item) {
    Directive *node = item;
    g_free(node->argument_text);
    g_clear_pointer(&node->settings, g_array_unref);
    g_clear_pointer(&node->body, g_ptr_array_unref);
    g_clear_pointer(&node->otherwise, g_ptr_array_unref);
    g_free(node);
}

static GPtrArray *node_list_new(void) {
    return g_ptr_array_new_with_free_func(node_free);
}

typedef struct {
    Template *template;
    const Source *source;
    size_t next; /* the start of the next line */
    Problem *problem;
} TemplateReader;

static Directive *add_node(const TemplateReader *reader, GPtrArray *nodes, NodeKind kind,
                           Span span) {
    Directive *node = g_new(Directive, 1);
    *node = (Directive){.kind = kind, .span = span, .template = reader->template};
    g_ptr_array_add(nodes, node);
    return node;
}

/* The line comes without the spaces round it. */
static bool read_line(TemplateReader *reader, Span *line) {
    const char *text = reader->source->text;
    if (!text[reader->next]) {
        return false;
    }
    const size_t end = reader->next + strcspn(text + reader->next, "\n");
    *line = span_trimmed((Span){reader->source, reader->next, end});
    reader->next = text[end] ? end + 1 : end;
    return true;
}

static bool refuse(const TemplateReader *reader, Span place, ProblemCode code,
                   const char *message) {
    problem_set(reader->problem, code, "%s", message);
    return span_blame(place, reader->problem);
}

static size_t fence_length(Span line) {
    const char *text = span_chars(line);
    const size_t length = strspn(text, *text == '`' ? "`" : "~");
    const bool is_code_span =
        *text == '`' && memchr(text + length, '`', span_length(line) - length) != NULL;
    return length >= LEAST_FENCE && !is_code_span ? length : 0;
}

static bool read_fence(TemplateReader *reader, Span opening, GPtrArray *nodes) {
    Span inside = {reader->source, reader->next, reader->next};
    for (Span line; read_line(reader, &line); inside.end = reader->next) {
        if (*span_chars(line) == *span_chars(opening) && fence_length(line) == span_length(line) &&
            fence_length(line) >= fence_length(opening)) {
            add_node(reader, nodes, NODE_FENCE, inside);
            return true;
        }
    }
    return refuse(reader, opening, PROBLEM_SYNTAX,
                  "this fence is never closed; end the block with a line just like this one");
}

static bool skip_comment(TemplateReader *reader, Span opening) {
    const char *end = strstr(span_chars(opening), "-->");
    if (!end) {
        return refuse(reader, opening, PROBLEM_SYNTAX,
                      "this comment never ends; close it with -->");
    }
    reader->next = (size_t)(end - reader->source->text) + strlen("-->");
    return true;
}

static bool read_file(Template *template, Source *source, GPtrArray *nodes, int depth,
                      Problem *problem);

static bool read_include(TemplateReader *reader, Directive *include, const char *name, int depth) {
    Template *template = reader->template;
    if (template->sources->len > TEMPLATE_MAX_INCLUDES) {
        return problem_set(reader->problem, PROBLEM_LIMIT,
                           "a template can include at most %d files", TEMPLATE_MAX_INCLUDES);
    }
    Source *source = directive_read_file(include, name, reader->problem);
    return source && read_file(template, source, include->body, depth, reader->problem);
}

/* `::: include-each a.md b.md` reads SUBJECT-a.md and SUBJECT-b.md for every subject. */
static bool read_include_each(TemplateReader *reader, Directive *each, int depth) {
    const GPtrArray *subjects = reader->template->subjects;
    g_auto(GStrv) endings = value_items(each->argument_text);
    for (guint i = 0; i < subjects->len; i++) {
        Directive *subject = add_node(reader, each->body, NODE_SUBJECT, each->span);
        subject->argument_text = g_strdup(subjects->pdata[i]);
        subject->body = node_list_new();
        for (char **ending = endings; *ending; ending++) {
            g_autofree char *name = g_strconcat(subject->argument_text, "-", *ending, NULL);
            if (!read_include(reader, subject, name, depth)) {
                return false;
            }
        }
    }
    return true;
}

static bool read_nodes(TemplateReader *reader, Directive *parent, GPtrArray *nodes, int depth);

static bool read_directive(TemplateReader *reader, Directive *directive, Span words, int depth) {
    if (++reader->template->directive_count > MOST_DIRECTIVES) {
        return problem_set(reader->problem, PROBLEM_LIMIT,
                           "a template can hold at most %d directives", MOST_DIRECTIVES);
    }
    if (!directive_parse(directive, words, reader->problem)) {
        return false;
    }
    directive->body = node_list_new();
    const bool each = g_str_equal(directive->type->name, "include-each");
    const bool includes = each || g_str_equal(directive->type->name, "include");
    if (!includes && !directive->type->has_body) {
        return true;
    }
    if (depth == TEMPLATE_MAX_NESTING) {
        return problem_set(reader->problem, PROBLEM_LIMIT,
                           "directives can be nested only %d deep%s", TEMPLATE_MAX_NESTING,
                           includes ? "; does a file include itself?" : "");
    }
    if (each) {
        return read_include_each(reader, directive, depth + 1);
    }
    return includes ? read_include(reader, directive, directive->argument_text, depth + 1)
                    : read_nodes(reader, directive, directive->body, depth + 1);
}

static bool read_closing(const TemplateReader *reader, const Directive *parent, Span line) {
    return parent || refuse(reader, line, PROBLEM_SYNTAX,
                            "this ::: has nothing to close; directives of one line, such as "
                            "\"::: lines 3\", need no closing :::");
}

static bool read_else(TemplateReader *reader, Directive *parent, Span line, int depth) {
    if (!parent || !g_str_equal(parent->type->name, "if") || parent->otherwise) {
        return refuse(reader, line, PROBLEM_SYNTAX,
                      "\"::: else\" belongs once inside an \"::: if\"; is a closing ::: missing?");
    }
    parent->otherwise = node_list_new();
    return read_nodes(reader, parent, parent->otherwise, depth);
}

static void add_markdown(const TemplateReader *reader, GPtrArray *nodes, size_t start, size_t end) {
    const Span span = {reader->source, start, end};
    if (start < end && span_length(span_trimmed(span)) > 0) {
        add_node(reader, nodes, NODE_MARKDOWN, span);
        definitions_gather(reader->template->definitions, span);
    }
}

/* ":: board", which would otherwise be printed on the page. */
static bool lacks_a_colon(const Template *template, Span line, size_t colons) {
    if (colons != LEAST_FENCE - 1) {
        return false;
    }
    const char *words =
        span_chars(span_trimmed((Span){line.source, line.start + colons, line.end}));
    g_autofree char *name = g_ascii_strdown(words, (gssize)strcspn(words, " \t\n"));
    for (guint i = 0; i < template->directive_types->len; i++) {
        if (g_str_equal(name, g_array_index(template->directive_types, DirectiveType, i).name)) {
            return true;
        }
    }
    return false;
}

/* Reads up to the line that closes `parent`, or to the end of the file when that is NULL. */
static bool read_nodes(TemplateReader *reader, Directive *parent, GPtrArray *nodes, int depth) {
    size_t markdown_start = reader->next;
    size_t line_start = reader->next;
    for (Span line; read_line(reader, &line); line_start = reader->next) {
        const size_t colons = strspn(span_chars(line), ":");
        const bool is_comment = g_str_has_prefix(span_chars(line), "<!--");
        if (lacks_a_colon(reader->template, line, colons)) {
            return refuse(reader, line, PROBLEM_SYNTAX,
                          "a directive starts with three colons, :::");
        }
        if (colons < LEAST_FENCE && !is_comment && fence_length(line) == 0) {
            continue;
        }
        add_markdown(reader, nodes, markdown_start, line_start);
        const Span words = span_trimmed((Span){line.source, line.start + colons, line.end});
        if (colons == 0) {
            if (!(is_comment ? skip_comment(reader, line) : read_fence(reader, line, nodes))) {
                return false;
            }
        } else if (span_length(words) == 0) {
            return read_closing(reader, parent, line);
        } else if (span_length(words) == 4 && !g_ascii_strncasecmp(span_chars(words), "else", 4)) {
            return read_else(reader, parent, line, depth);
        } else if (!read_directive(reader, add_node(reader, nodes, NODE_DIRECTIVE, line), words,
                                   depth)) {
            return span_blame(line, reader->problem);
        }
        markdown_start = reader->next;
    }
    add_markdown(reader, nodes, markdown_start, reader->next);
    return !parent ||
           problem_set(reader->problem, PROBLEM_SYNTAX,
                       "\"::: %s\" is never closed; end it with a line that holds only :::",
                       parent->type->name);
}

static bool read_file(Template *template, Source *source, GPtrArray *nodes, int depth,
                      Problem *problem) {
    g_ptr_array_add(template->sources, source);
    template->bytes += strlen(source->text);
    if (template->bytes > SOURCE_MAX_BYTES) {
        return problem_set(problem, PROBLEM_LIMIT,
                           "a template and the files it includes can hold at most 1 MiB");
    }
    TemplateReader reader = {template, source, 0, problem};
    return read_nodes(&reader, NULL, nodes, depth);
}

static void learn(Template *template, const Vocabulary *vocabulary) {
    for (const DirectiveType *type = vocabulary->directives; type && type->name; type++) {
        g_array_append_vals(template->directive_types, type, 1);
    }
    for (const ValueType *type = vocabulary->values; type && type->name; type++) {
        g_array_append_vals(template->value_types, type, 1);
    }
    for (const char *const *name = vocabulary->subjects; name && *name; name++) {
        g_ptr_array_add(template->subjects, g_strdup(*name));
    }
}

Template *template_parse(Source *source, const char *home, const Vocabulary *const *vocabularies,
                         Problem *problem) {
    g_autoptr(Template) template = g_new(Template, 1);
    *template =
        (Template){.home = g_strdup(home ? home : ""),
                   .sources = g_ptr_array_new_with_free_func((GDestroyNotify)source_free),
                   .directive_types = g_array_new(FALSE, FALSE, sizeof(DirectiveType)),
                   .value_types = g_array_new(FALSE, FALSE, sizeof(ValueType)),
                   .subjects = g_ptr_array_new_with_free_func(g_free),
                   .body = node_list_new(),
                   .definitions = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, g_free)};
    for (; vocabularies && *vocabularies; vocabularies++) {
        learn(template, *vocabularies);
    }
    learn(template, &CONTROL_VOCABULARY);
    learn(template, &PAGE_VOCABULARY);
    return read_file(template, source, template->body, 0, problem) ? g_steal_pointer(&template)
                                                                   : NULL;
}

void template_free(Template *template) {
    if (template) {
        g_ptr_array_unref(template->body);
        g_array_unref(template->directive_types);
        g_array_unref(template->value_types);
        g_ptr_array_unref(template->subjects);
        g_ptr_array_unref(template->sources);
        g_hash_table_unref(template->definitions);
        g_free(template->home);
        g_free(template);
    }
}
