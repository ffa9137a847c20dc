/* The inside of a template and of its composer, for this folder alone. */
#pragma once

#include "press/template/composer.h"
#include "press/typeset/table.h"

typedef struct {
    const char *key; /* one of its type's */
    Span value;
} DirectiveSetting;

typedef enum { NODE_MARKDOWN, NODE_FENCE, NODE_DIRECTIVE, NODE_SUBJECT } NodeKind;

/* One piece of a template: some Markdown, what stands between two fences, a directive, or the
 * files that `::: include-each` has read for the subject named in `argument_text`. */
struct Directive {
    NodeKind kind;
    Span span; /* a directive's is its opening line */
    const Template *template;
    const DirectiveType *type;
    Span argument;
    char *argument_text;
    GArray *settings;     /* of DirectiveSetting */
    GPtrArray *body;      /* of Directive; an include's is its file */
    GPtrArray *otherwise; /* after `::: else`, or NULL */
};

struct Template {
    char *home;
    GPtrArray *sources;
    GArray *directive_types; /* of DirectiveType: the document's own, then the standard ones */
    GArray *value_types;     /* of ValueType */
    GPtrArray *subjects;     /* of text */
    GPtrArray *body;
    GHashTable *definitions; /* from a reference link's label to its address */
    size_t bytes;
    int directive_count;
};

/* Fills in a directive's type, argument and settings from `words`, which follow its colons. */
bool directive_parse(Directive *directive, Span words, Problem *problem);

/* The standard vocabulary. */
extern const Vocabulary CONTROL_VOCABULARY, PAGE_VOCABULARY;

typedef struct {
    char *target;
    Span span;
} LinkUse;

struct Composer {
    const Template *template;
    void *context;
    void *store;
    GDestroyNotify store_free;
    GHashTable *variables; /* from name to text */
    GArray *links;         /* of LinkUse */
    Flow *flow;
    double narrowing;
    int block_count; /* in this run */
    /* Set by the directives that the text is inside. */
    ParagraphKind paragraph_kind;
    TableOptions table_options;
    bool in_cell;
};

bool composer_nodes(Composer *composer, Directive *const *nodes, guint count, Flow *flow,
                    Problem *problem);

/* ---- expression.c ---- */

/* The value of an expression as new text, or NULL. */
char *expression_value(Composer *composer, Span span, Problem *problem);
bool value_is_true(const char *value);

/* ---- fill.c ---- */

/* Hears a span in pieces: its own text, and the values of its {{expressions}}. */
typedef void (*PieceSink)(const char *text, bool is_value, void *context);

bool span_fill(Composer *composer, Span span, PieceSink sink, void *context, Problem *problem);

/* A copy of the span, just as long, with letters in place of all that md4c must not take for
 * markup. The caller frees it. */
char *span_masked(Span span);

/* What "&times;" or "&#215;" stands for, as new text. One that is not known stays as written. */
char *entity_text(const char *entity);

/* ---- definitions.c ---- */

/* Notes each "[label]: address" in some Markdown. The first of a label counts. */
void definitions_gather(GHashTable *definitions, Span span);

/* The Markdown, and then the definitions that it uses. The caller frees it. */
char *with_definitions(const char *markdown, GHashTable *definitions);

/* ---- markdown.c ---- */

bool paragraph_fits(size_t bytes, Problem *problem);
bool markdown_flow(Composer *composer, Span span, Problem *problem);
