/* A class list as a spreadsheet saves it, cut into rows and cells. */
#pragma once

#include "base/source.h"

enum { MOST_CELL_ROWS = 2000 };

typedef struct {
    GPtrArray *cells; /* printable text, with no spaces at either end and none doubled */
    int filled;       /* how many are not empty; the last never is */
    int line;
    bool after_gap; /* it follows an empty or ruled line */
} CellRow;

/* An array of CellRow, with empty and ruled rows left out. The separator is a tab, a semicolon, a
 * bar or a comma, whichever is on most lines, or else a run of spaces; but a comma as in
 * "Okafor, Ada" is text. */
GArray *cells_read(const Source *source, Problem *problem);

static inline const CellRow *row_at(const GArray *rows, guint index) {
    return &g_array_index(rows, CellRow, index);
}

/* "" outside the row, and for no row. */
static inline const char *row_cell(const CellRow *row, int column) {
    return row && column >= 0 && column < (int)row->cells->len ? row->cells->pdata[column] : "";
}

/* Its cells that are not empty, with commas between. The caller frees it. */
char *row_text(const CellRow *row);
