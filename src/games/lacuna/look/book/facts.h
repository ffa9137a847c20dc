/* What Lacuna's tables share with its other pages. */
#pragma once

#include "print/tables/facts.h"

/* The game whose turns the table of turns counts. The caller frees it. */
Game *facts_lacuna_example(const RuleSet *rules);
/* The slack that playing every token would spend. */
int facts_bag_slack(const TokenBag *bag);

static inline Fact facts_rules_name(const RuleSet *rules) {
    return (Fact){.text = g_strdup(rules_are_house(rules) && g_str_equal(rules->name, rules->base)
                                       ? "house rules"
                                       : rules->name)};
}
