/* Cells of text as a spreadsheet saves them. */
#pragma once

/* Reads one cell, and leaves the cursor at the separator, line end or end of text after it. A cell
 * in quotation marks may hold any of those, and what a person typed after its closing mark is kept.
 * NULL, with the cursor unmoved, when the mark is never closed. Free with g_free. */
char *cell_read(const char **cursor, const char *separators);
