/* The rulebook: the text under rules/book/, with its numbers and games made for the rule sets. */
#pragma once

#include "engine/game/rules.h"
#include "press/scene/pages.h"

typedef struct {
    bool covers[GAME_KIND_COUNT]; /* at least one */
    const RuleChoice *rules;      /* NULL for the usual ones */
    Paper paper;
    Source *text;   /* a changed copy of rules/book/book.md, or NULL */
    bool for_press; /* the cover is dark, and runs off the page */
} RulebookOptions;

/* Takes ownership of the text. NULL when it says something that the engine contradicts. */
Pages *rulebook_pages(const RulebookOptions *options, Problem *problem);
