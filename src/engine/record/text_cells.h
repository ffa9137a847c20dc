/* The cells of one row of a record that was typed in a spreadsheet, or in columns. */
#pragma once

#include "engine/record/forms.h"

enum { LONGEST_ROW_BYTES = 4096 /* that is cut into cells */ };

/* What parts a row's cells: `usual` if the row has it, or else a tab, a semicolon or a comma. */
char text_separator(const char *text, char usual);

/* Trimmed, with none empty at the end. Typed columns are parted by several spaces. */
GStrv text_cells(const char *text, char usual_separator);

/* Past the empty ones on the left. */
char **text_cells_from_first(char **cells);

bool text_cell_is_turn(const char *cell);

/* A scoresheet's row of cells as notation, or NULL if it is no such row. The caller frees it. */
char *text_row_as_move(const RecordLine *line, const TextForm *form);

/* The row has two runs of several letters each, with a wider gap between them than within. */
bool text_row_has_two_runs(const RecordLine *line);
