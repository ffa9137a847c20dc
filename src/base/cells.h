/* Cells of text as a spreadsheet saves them. */
#pragma once

#include <glib.h>

/* Reads one cell, and leaves the cursor at the separator, line end or end of text after it. A cell
 * in quotation marks may hold any of those, and what a person typed after its closing mark is kept.
 * NULL, with the cursor unmoved, when the mark is never closed. Free with g_free. */
char *cell_read(const char **cursor, const char *separators);

/* Adds a cell and a comma. Text that a spreadsheet would run as a formula gets an apostrophe first.
 */
void cell_append(GString *csv, const char *text);

/* Turns the last comma into a line end. */
void cells_end_row(GString *csv);

/* Past such an apostrophe, which a spreadsheet may or may not have kept. */
const char *cell_unguarded(const char *text);
