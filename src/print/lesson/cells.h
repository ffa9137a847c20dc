/* A class list as a spreadsheet saves it, cut into rows and cells. */
#pragma once

#include "base/source.h"

typedef struct {
    GPtrArray *cells; /* printable text, with no spaces at either end and none doubled */
    size_t offset;    /* where the row starts in the source */
} CellRow;

/* An array of CellRow, with empty rows left out. The separator is a tab, a semicolon or a comma,
 * whichever is on most lines; but a comma as in "Okafor, Ada" is text. NULL when a quotation mark
 * is never closed. */
GArray *cells_read(const Source *source, Problem *problem);

/* "" past the row's end, and for a negative column. */
static inline const char *row_cell(const CellRow *row, int column) {
    return column >= 0 && column < (int)row->cells->len ? row->cells->pdata[column] : "";
}

/* How many of its cells are not empty. */
int row_width(const CellRow *row);

enum { NO_COLUMN = -1 };

/* From `top_row` down, a name is the text in the column `first` and then that in `last`. */
typedef struct {
    guint top_row;
    int first, last;
} NameColumns;

/* Finds the CellRow that says which columns hold the names. False when there is none. */
bool headings_find(const GArray *rows, NameColumns *columns);
