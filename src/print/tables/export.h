/* Tables of facts as data files. A range becomes two values, KEY_least and KEY_most. Each text ends
 * with a newline, and the caller frees it. */
#pragma once

#include "print/tables/facts.h"

/* A row of keys, then the values. How each is known follows on the right, under KEY_basis. */
char *facts_csv(const FactTable *table);

/* One object that holds tables of one game, each by its name. */
char *facts_json(FactTable *const *tables, int count);
