/* One table of a class list, and what can be doubted in it. For this folder alone. */
#pragma once

#include "engine/roster/columns.h"
#include "engine/roster/roster.h"

typedef struct {
    const char *file;
    const char *asked;       /* the columns that the user named, or NULL */
    const CellRow *headings; /* or NULL */
    GPtrArray *rows;         /* of CellRow, borrowed: those that may hold pupils */
    GArray *lists;           /* of NameList */
} NameTable;

/* Adds a remark on a row to a problem list. */
void table_remark(const NameTable *table, GArray *list, ProblemCode code, const CellRow *row,
                  const char *format, ...) G_GNUC_PRINTF(5, 6);

/* Each adds to the roster's doubts. */
void doubt_columns(const NameTable *table, Roster *roster);
void doubt_odd_rows(const NameTable *table, const NameList *list, Roster *roster);
void doubt_repeat(const NameTable *table, const CellRow *row, const char *name, Roster *roster);
