/* One table of a class list: the rows under one row of headings. For this folder alone. */
#pragma once

#include "engine/roster/columns.h"
#include "engine/roster/roster.h"

typedef struct {
    Roster *roster; /* which it adds to */
    const char *file;
    const char *asked;       /* the columns that the user named, or NULL */
    const CellRow *headings; /* or NULL */
    GPtrArray *rows;         /* of CellRow, borrowed: those that may hold pupils */
    GArray *lists;           /* of NameList */
} NameTable;

/* table.c */

/* Reads the rows from `from` up to `to`. The table's own rows and lists are not yet needed. */
bool table_read(NameTable table, const GPtrArray *rows, int from, int to, Problem *problem);

bool roster_add(Roster *roster, const char *name, const char *level, const char *class_name,
                int line, Problem *problem);

/* doubts.c */

void table_doubt(const NameTable *table, const CellRow *row, const char *format, ...)
    G_GNUC_PRINTF(3, 4);
void table_pass_over(const NameTable *table, const CellRow *row, const char *why, bool in_doubt);

void doubt_columns(const NameTable *table);
void doubt_quotations(const NameTable *table);
void doubt_odd_rows(const NameTable *table, const NameList *list);
void doubt_repeat(const NameTable *table, const CellRow *row, const char *name);
