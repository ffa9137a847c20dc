/* A class list as a spreadsheet saves it, cut into rows and cells. */
#pragma once

#include "base/source.h"

typedef struct {
    GPtrArray *cells; /* printable text, with no spaces at either end and none doubled */
    char *text;       /* those that are not empty, with commas between */
    int filled;       /* how many they are; the last cell is one of them */
    int line;
    bool after_gap;     /* it follows an empty or ruled line */
    bool swallows_rows; /* a stray quotation mark, or a ditto, seems to have joined them to it */
} CellRow;

/* An array that owns its CellRows, with empty and ruled rows left out. The separator is a tab, a
 * semicolon, a bar or a comma, whichever is on most lines, or else a run of spaces; but a comma as
 * in "Okafor, Ada" is text. */
GPtrArray *cells_read(const Source *source, Problem *problem);

/* NULL outside the array. */
static inline const CellRow *row_at(const GPtrArray *rows, int index) {
    return index >= 0 && index < (int)rows->len ? rows->pdata[index] : NULL;
}

/* As far as it is looked at; 0 for no row. */
enum { MOST_COLUMNS = 256 };
static inline int row_width(const CellRow *row) {
    return row ? MIN((int)row->cells->len, MOST_COLUMNS) : 0;
}

/* "" outside the row. */
static inline const char *row_cell(const CellRow *row, int column) {
    return column >= 0 && column < row_width(row) ? row->cells->pdata[column] : "";
}
