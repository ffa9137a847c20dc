/* A recipe turns a request into named pages or text. Each is one file, make/recipes/NAME.c, that
 * defines `const Recipe RECIPE_NAME`; the build lists them all in RECIPES.
 *
 * A front end calls request_new(recipe_fields(recipe)), sets fields, calls recipe_settle, and then
 * calls `run` with a sink of its own. */
#pragma once

#include "make/deliver.h"
#include "print/blurb.h"

#define RECORD_FIELDS " rules game partial swap"
#define PAGE_FIELDS " format paper landscape dpi transparent copies mono press"

typedef struct BatchGame BatchGame; /* make/game_stream.h */

typedef struct {
    const char *name;
    const char *summary;       /* one short line, with no full stop */
    const char *description;   /* sentences; a newline starts a paragraph */
    const char *leading_field; /* a source that is typed before the operand, unless given by name */
    const Field *operand;      /* NULL for none */
    bool operand_optional;
    /* Their names, with spaces between; "rules" brings the house rules and "encoding". */
    const char *fields;
    bool (*suits)(GameKind kind); /* the games whose house rules those are; NULL for all */
    FileTypeSet writes;
    FileType usual_type;
    /* What it makes goes in the user's own folder, and replaces nothing without ⟦force⟧. */
    bool is_for_editing;
    Usage examples[MOST_USAGES];
    FormHints form;
    /* On false the front end reports the problem. Any others have gone to the sink. */
    bool (*run)(const Run *run, Problem *problem);
    /* Optional, for the kit: its pages about a set of rules, and about a game that was played. */
    Pages *(*rules_pages)(const Request *request, const RuleSet *rules, Problem *problem);
    Pages *(*game_pages)(const BatchGame *game, const Drawing *drawing, Problem *problem);
} Recipe;

/* In order of name, and ended by NULL. */
extern const Recipe *const RECIPES[];

bool recipe_takes(const Recipe *recipe, const Field *field);

/* An array of Field: the operand, if any, and then the others. The caller unrefs it. */
GArray *recipe_fields(const Recipe *recipe);

/* With what the games add to them: text that the caller frees, and an array of Usage to unref. */
char *recipe_description(const Recipe *recipe);
GArray *recipe_examples(const Recipe *recipe);

/* Works out what depends on several fields. `extension` is that of the name which the user gave the
 * result, or NULL. */
bool recipe_settle(const Recipe *recipe, Request *request, const char *extension, Problem *problem);

/* For recipes that suit only some games. */

static inline bool game_has_cut_outs(GameKind kind) {
    return game_look(kind)->cut_outs != NULL;
}

/* Their titles, for a sentence. The caller frees it. */
char *games_that(bool (*suits)(GameKind kind), const char *conjunction);

/* The one whose rules the request gives, or else the first. */
GameKind request_game_among(const Request *request, bool (*suits)(GameKind kind));
