/* Tables. Columns take the width that their cells need, the heading row is repeated on each page,
 * and a table too wide for the page is set in smaller type. */
#pragma once

#include "press/typeset/flow.h"

/* {0} is a book's table: as wide as it needs, centred, and ruled only at its head and foot. */
typedef struct {
    bool no_heading;      /* the first row is like any other */
    bool full_width;      /* as wide as the column */
    bool grid;            /* every cell is ruled, for writing in */
    double row_height_mm; /* the least, below the heading */
} TableOptions;

typedef struct Table Table;

Table *table_new(int column_count, TableOptions options);
void table_free(Table *table);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Table, table_free)

/* Columns count from 0, and start aligned left. */
void table_align(Table *table, int column, Align align);

/* Each fills the next cell, row by row. The first row is the heading. */
void table_add(Table *table, Prose *words);
void table_add_text(Table *table, const char *text);
void table_add_number(Table *table, int number);

/* Sets the table and frees it. */
void flow_table(Flow *flow, Table *table);
