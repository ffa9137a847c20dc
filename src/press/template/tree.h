/* The inside of a template and of its composer, for this folder alone. */
#pragma once

#include "press/template/composer.h"
#include "press/typeset/table.h"

/* A stretch of a file, which therefore always knows its own line and column. */
typedef struct {
    const Source *source;
    size_t start, end;
} Span;

static inline const char *span_chars(Span span) {
    return span.source->text + span.start;
}

static inline size_t span_length(Span span) {
    return span.end - span.start;
}

static inline bool span_blame(Span span, Problem *problem) {
    return source_blame(span.source, span.start, problem);
}

/* The caller frees it. */
char *span_text(Span span);
Span span_trimmed(Span span);

typedef struct {
    const char *key; /* one of its type's */
    Span value;
} Setting;

typedef enum { NODE_MARKDOWN, NODE_FENCE, NODE_DIRECTIVE } NodeKind;

/* One piece of a template: some Markdown, what stands between two fences, or a directive. */
struct Directive {
    NodeKind kind;
    Span span; /* a directive's is its opening line */
    const Template *template;
    const DirectiveType *type;
    Span argument;
    char *argument_text;
    GArray *settings;     /* of Setting */
    GPtrArray *body;      /* of Directive; an include's is its file */
    GPtrArray *otherwise; /* after `::: else`, or NULL */
};

struct Template {
    char *home;
    GPtrArray *sources;
    GArray *directive_types; /* of DirectiveType: the document's own, then the standard ones */
    GArray *value_types;     /* of ValueType */
    GPtrArray *body;
    size_t bytes;
    int directive_count;
};

/* Reads a file that a directive names. The caller frees it. */
Source *directive_read_file(const Directive *directive, const char *name, Problem *problem);

/* Fills in a directive's type, argument and settings from `words`, which follow its colons. */
bool directive_parse(Directive *directive, Span words, Problem *problem);

/* A key's value, or the argument when `key` is NULL. False when there is none. */
bool directive_span(const Directive *directive, const char *key, Span *span);

/* The standard vocabulary. */
extern const DirectiveType CONTROL_DIRECTIVES[], PAGE_DIRECTIVES[], FIGURE_DIRECTIVES[];
extern const ValueType WORDING_VALUES[], GAME_VALUES[];

/* A replayed record, and its lines once a figure has needed them. */
typedef struct {
    Record *record;
    Drawing *drawing;
} Exhibit;

typedef struct {
    char *target;
    Span span;
} LinkUse;

struct Composer {
    const Template *template;
    void *context;
    RuleSet rules[GAME_KIND_COUNT];
    GHashTable *variables; /* from name to text */
    GHashTable *exhibits;  /* from a record's text, or a name, to Exhibit; see exhibit.c */
    GHashTable *aliases;   /* from a template's name for a record to its Exhibit */
    Game *position;        /* or NULL */
    GArray *links;         /* of LinkUse */
    Flow *flow;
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
bool expression_holds(Composer *composer, Span span, bool *holds, Problem *problem);
bool value_is_true(const char *value);
bool value_number(const char *value, gint64 *number, Problem *problem);

/* ---- fill.c ---- */

/* Hears a span in pieces: its own text, and the values of its {{expressions}}. */
typedef void (*PieceSink)(const char *text, bool is_value, void *context);

bool span_fill(Composer *composer, Span span, PieceSink sink, void *context, Problem *problem);

/* The pieces joined, as new text; or NULL. */
char *span_filled(Composer *composer, Span span, Problem *problem);

/* A copy of the span, just as long, with letters in place of all that md4c must not take for
 * markup. The caller frees it. */
char *span_masked(Span span);

/* ---- markdown.c ---- */

bool paragraph_fits(size_t bytes, Problem *problem);
bool markdown_flow(Composer *composer, Span span, Problem *problem);

/* All the span's words as one paragraph, or NULL. */
Prose *markdown_words(Composer *composer, Span span, Problem *problem);

/* ---- exhibit.c ---- */

GHashTable *exhibit_table_new(void);

/* The record that a directive gives between fences, or by `record=` or `file=`. The composer keeps
 * it. */
Exhibit *exhibit_find(Composer *composer, const Directive *directive, Problem *problem);
const Drawing *exhibit_drawing(Exhibit *exhibit, Problem *problem);

/* Lets later directives say `record=name`. */
void exhibit_name(Composer *composer, const char *name, Exhibit *exhibit);

/* The fence that a directive's body starts with, or NULL. */
const Directive *directive_fence(const Directive *directive);

/* ---- places.c ---- */

/* Adds the spots or anchors in a list such as "1 2" or "A, D". */
bool vertices_named(const Game *game, const char *list, VertexSet *vertices, Problem *problem);

/* The FaceId of each region that touches them all; none when there are no vertices. */
GArray *regions_touching(const Game *game, const VertexSet *vertices);

/* ---- claims.c ---- */

/* The record has a game, and is legal or else refused just as the directive says. */
bool claims_check_legality(Composer *composer, const Directive *directive, const Record *record,
                           Problem *problem);

/* The directive's other claims hold for the composer's position, which is from this record. */
bool claims_check_position(Composer *composer, const Directive *directive, const Record *record,
                           Problem *problem);
