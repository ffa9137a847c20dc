/* Composes a template into a flow; and what directives and values may ask while it does. */
#pragma once

#include "press/template/template.h"
#include "press/typeset/flow.h"

/* The template must outlive the composer, and so must `context`, which is for the document's own
 * vocabulary. */
Composer *composer_new(const Template *template, void *context);
void composer_free(Composer *composer);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Composer, composer_free)

/* Adds the whole template to `flow`. */
bool composer_run(Composer *composer, Flow *flow, Problem *problem);

/* Gives `{{name}}` a value, in place of any it had. The text is never read as Markdown. */
void composer_set(Composer *composer, const char *name, const char *text);
void composer_set_number(Composer *composer, const char *name, int number);

/* Takes ownership of what a vocabulary that many documents share keeps from one run to the next. */
void composer_set_store(Composer *composer, void *store, GDestroyNotify store_free);

/* Fits rows to a page that is only this share as wide, for its type, as the one that the template
 * was written for: they hold fewer things, each as large as before. It is 1 to begin with. */
void composer_set_narrowing(Composer *composer, double share);

/* ---- For directives and values ---- */

void *composer_context(const Composer *composer);
Flow *composer_flow(const Composer *composer);
void *composer_store(const Composer *composer);

/* Whether this is one cell of a `::: row`, or the picture of a `::: beside`. */
bool composer_in_cell(const Composer *composer);

/* Composes a directive's body into `flow`, which is composer_flow or a cell of it. A directive may
 * do this any number of times. */
bool composer_body(Composer *composer, const Directive *directive, Flow *flow, Problem *problem);

/* The same for only the first thing in a body that is not empty, and for all after that. */
bool composer_opener(Composer *composer, const Directive *directive, Flow *flow, Problem *problem);
bool composer_rest(Composer *composer, const Directive *directive, Flow *flow, Problem *problem);

/* The same into composer_flow, where the caller has begun a group; then ends that group. */
bool composer_group_body(Composer *composer, const Directive *directive, Problem *problem);

/* How many things go in a row that the template wants `across` in. */
int composer_across(const Composer *composer, int across);

/* Lengths in templates are millimetres on A4; they change with the paper as the type does. */
double composer_scaled_mm(const Composer *composer, int length_mm);

/* These read a key's value, or the argument when `key` is NULL, with any {{values}} filled in. They
 * leave the result alone when the key is absent, and fail when it is there but unusable. The caller
 * frees text and prose. */
bool composer_text(Composer *composer, const Directive *directive, const char *key, char **text,
                   Problem *problem);
bool composer_prose(Composer *composer, const Directive *directive, const char *key, Prose **prose,
                    Problem *problem);
bool composer_number(Composer *composer, const Directive *directive, const char *key, int least,
                     int most, int *number, Problem *problem);
bool composer_flag(Composer *composer, const Directive *directive, const char *key, bool *flag,
                   Problem *problem);

/* `choice` becomes an index into `choices`, which ends with NULL. */
bool composer_choice(Composer *composer, const Directive *directive, const char *key,
                     const char *const *choices, int *choice, Problem *problem);

/* The span with its {{values}} filled in, as new text; or NULL. */
char *span_filled(Composer *composer, Span span, Problem *problem);
bool expression_holds(Composer *composer, Span span, bool *holds, Problem *problem);
bool value_number(const char *value, gint64 *number, Problem *problem);

/* All the span's words as one paragraph, or NULL. */
Prose *markdown_words(Composer *composer, Span span, Problem *problem);

/* As composer_choice, for a key's text that has been read already. */
bool value_choice(const char *key, const char *text, const char *const *choices, int *choice,
                  Problem *problem);

/* The items of a list that has spaces or commas between them; none for NULL. Free with g_strfreev.
 */
GStrv value_items(const char *text);

/* One paragraph of the program's own Markdown, with emphasis, `code` and $maths$ but no values.
 * Never pass it users' text. */
Prose *markdown_prose(const char *markdown);
