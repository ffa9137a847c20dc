/* The theorems of each game and their tables, as a document of their own or as part of another. */
#pragma once

#include "engine/game/rules.h"
#include "press/scene/pages.h"
#include "press/template/template.h"

/* `::: facts`, as docs/tables.md describes. The files under rules/tables/ need it. */
extern const Vocabulary TABLES_VOCABULARY;

/* The rule sets that a game's tables cover: `rules`, or when that is NULL all the built-in ones
 * that give different tables, the usual one first. An array of RuleSet, which the caller unrefs. */
GArray *tables_rule_sets(GameKind kind, const RuleSet *rules);

/* `rules` is as above. With `prove`, slow values are computed and not quoted. */
Pages *tables_pages(GameKind kind, const RuleSet *rules, Paper paper, bool prove, Problem *problem);
