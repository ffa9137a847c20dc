/* Reads one table of a class list: titles and totals are passed over, and the rest are pupils. */
#pragma once

#include "engine/roster/doubts.h"

/* Reads the rows from `from` up to `to`. The table's own rows and lists are not yet needed. */
bool table_read(NameTable table, const GArray *rows, guint from, guint to, Roster *roster,
                Problem *problem);

bool roster_add(Roster *roster, const char *name, const char *level, const char *class_name,
                int line, Problem *problem);
void table_pass_over(const NameTable *table, const CellRow *row, const char *why, bool in_doubt,
                     Roster *roster);
