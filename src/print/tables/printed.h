/* A table of facts on the page. */
#pragma once

#include "press/typeset/flow.h"
#include "print/tables/facts.h"

/* Sets the columns with these indexes. Each heading says how its values are known, and those that
 * are quoted get a footnote. */
void flow_facts(Flow *flow, const FactTable *table, const int *columns, int count);
