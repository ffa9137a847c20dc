/* Finds the row of a class list that says which columns hold the names. */
#pragma once

#include "print/lesson/cells.h"

enum { NO_COLUMN = -1 };

/* From `top_row` down, a name is the text in the column `first` and then that in `last`. */
typedef struct {
    guint top_row;
    int first, last;
} NameColumns;

/* `rows` is of CellRow. False when there are no headings. */
bool headings_find(const GArray *rows, NameColumns *columns);
