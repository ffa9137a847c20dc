/* Reads one move, undo or ending with no record round it. Free it with entry_clear. */
#pragma once

#include "engine/record/json_values.h"

bool entry_from_text(const char *text, const RuleSet *rules, Entry *entry, Problem *problem);
bool entry_from_json(json_t *move, const RuleSet *rules, Entry *entry, Problem *problem);
