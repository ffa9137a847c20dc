/* Markdown templates, as docs/templates.md describes them:
 *
 *     A class of {{pupils}} makes {{pupils / 2}} pairs.
 *
 *     ::: note "Before you start"
 *     Each pair needs two pens.
 *     :::
 *
 * A template is read once, and composed into a flow any number of times. */
#pragma once

#include "press/template/span.h"

enum {
    TEMPLATE_MAX_NESTING = 16,   /* directives inside directives, counting includes */
    TEMPLATE_MAX_INCLUDES = 200, /* in all */
    TEMPLATE_MAX_BLOCKS = 20000, /* paragraphs, headings, list items and table cells, in one run */
    TEMPLATE_MAX_PARAGRAPH_BYTES = 10000,
};

typedef struct Template Template;
typedef struct Directive Directive;
typedef struct Composer Composer;

typedef enum { ARGUMENT_NONE, ARGUMENT_OPTIONAL, ARGUMENT_NEEDED } ArgumentUse;

/* `::: name argument key=value key="some words"`. One that has a body is closed by `:::`. */
typedef struct {
    const char *name;
    ArgumentUse argument;
    bool has_body;
    const char *const *keys; /* those allowed, ended by NULL; or NULL for none */
    /* A problem with no place of its own is placed at the directive. */
    bool (*compose)(Composer *composer, const Directive *directive, Problem *problem);
    const void *data; /* tells apart directives that share their `compose` */
} DirectiveType;

/* A list of keys for one row of DirectiveType. */
#define KEYS(...) ((const char *const[]){__VA_ARGS__, NULL})

/* `{{name}}` or `{{name(a, b)}}`. Every value is text; a number is its digits, and yes and no are
 * "1" and "0". `get` returns a new string, or NULL with a problem. */
typedef struct {
    const char *name;
    int argument_count;
    char *(*get)(Composer *composer, const char *const *arguments, Problem *problem);
} ValueType;

/* Starts the definition of a value's `get`, since few use all three parameters. */
#define VALUE(name)                                                                                \
    static char *name(Composer *composer G_GNUC_UNUSED,                                            \
                      const char *const *arguments G_GNUC_UNUSED, Problem *problem G_GNUC_UNUSED)

static inline char *value_of_number(gint64 number) {
    return g_strdup_printf("%" G_GINT64_FORMAT, number);
}

/* What a kind of document adds to the standard directives and values. Each list ends with a
 * NULL name, or is NULL itself. */
typedef struct {
    const DirectiveType *directives;
    const ValueType *values;
    const char *const *subjects; /* what `::: include-each` goes through */
} Vocabulary;

/* Takes ownership of `source`, reads the files it includes, and checks every directive and key.
 * Files are looked for beside the one that names them and then in the built-in folder `home`, so a
 * copy of a built-in template works anywhere. `vocabularies` ends with NULL, or is NULL; its rows
 * must outlive the template. */
Template *template_parse(Source *source, const char *home, const Vocabulary *const *vocabularies,
                         Problem *problem);
void template_free(Template *template);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Template, template_free)

/* Whether a directive of this name stands anywhere in the template, or inside another directive. */
bool template_uses(const Template *template, const char *name);
bool directive_holds(const Directive *directive, const char *name);

/* The name of the directive that a body starts with; "" when it starts with anything else. */
const char *directive_opener(const Directive *directive);

/* The line of each "##" heading that stands directly in a body: an array of Span to unref. */
GArray *directive_headings(const Directive *directive);

const char *directive_name(const Directive *directive);
const void *directive_data(const Directive *directive);

/* The argument as written, or "". */
const char *directive_argument(const Directive *directive);
bool directive_has(const Directive *directive, const char *key);

/* Places a problem at a key's value, or at the directive when `key` is NULL. Returns false. */
bool directive_blame(const Directive *directive, const char *key, Problem *problem);

/* Sets `*path`, which the caller frees, if the template was read from a folder that has this file.
 * Refuses a name that leads out of that folder. */
bool directive_file_beside(const Directive *directive, const char *name, char **path,
                           Problem *problem);

/* Reads a file that a directive names, from there or else from the built-in ones. The caller frees
 * it. */
Source *directive_read_file(const Directive *directive, const char *name, Problem *problem);

/* A key's value, or the argument when `key` is NULL. False when there is none. */
bool directive_span(const Directive *directive, const char *key, Span *span);

/* A body read as a fenced block and then some Markdown. One that is absent has no source. */
typedef struct {
    Span fence, words;
    bool has_more;
} PlainBody;

PlainBody directive_plain_body(const Directive *directive);
