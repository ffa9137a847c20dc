/* Composes a template into a flow; and what directives and values may ask while it does. */
#pragma once

#include "press/template/template.h"
#include "press/typeset/flow.h"
#include "print/figure/position.h"

/* The template must outlive the composer, and so must `context`, which is for the vocabularies'
 * own use. `rules` may be NULL for the usual ones. A composer keeps the figures it has laid out, so
 * use one for all the copies of a document. */
Composer *composer_new(const Template *template, const RuleChoice *rules, void *context);
void composer_free(Composer *composer);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Composer, composer_free)

/* Adds the whole template to `flow`. */
bool composer_run(Composer *composer, Flow *flow, Problem *problem);

/* Gives `{{name}}` a value, in place of any it had. The text is never read as Markdown. */
void composer_set(Composer *composer, const char *name, const char *text);
void composer_set_number(Composer *composer, const char *name, int number);

/* Lets figures say `record=name`. Takes ownership of the record. */
void composer_add_record(Composer *composer, const char *name, Record *record);

/* Makes a copy of `game` the position that {{regions}}, {{lives}} and the like describe. Each
 * figure does this. */
void composer_set_position(Composer *composer, const Game *game);

/* ---- For directives and values ---- */

void *composer_context(const Composer *composer);
Flow *composer_flow(const Composer *composer);
const RuleSet *composer_rules(const Composer *composer, GameKind kind);

/* Composes a directive's body into `flow`, which is composer_flow or a cell of it. A directive may
 * do this any number of times. */
bool composer_body(Composer *composer, const Directive *directive, Flow *flow, Problem *problem);

/* The same into composer_flow, where the caller has begun a group; then ends that group. */
bool composer_group_body(Composer *composer, const Directive *directive, Problem *problem);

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

/* As position_figure, but with bolder lines and numbers when the drawing has room for them. */
Scene *teaching_figure(const Game *game, const Drawing *drawing, PositionStyle style);

/* One paragraph of the program's own Markdown, with emphasis, `code` and $maths$ but no values.
 * Never pass it users' text. */
Prose *markdown_prose(const char *markdown);
