/* A row as it was typed may hold several headers or moves, by itself or under a table's headings.
 * This makes it into lines that each hold one. */
#pragma once

#include "engine/record/forms.h"

typedef enum {
    TABLE_NONE,
    TABLE_TURNS,   /* a scoresheet's own, perhaps in several blocks side by side */
    TABLE_PAIRS,   /* a column for each player, as in chess */
    TABLE_RESULTS, /* a game on each row */
} RowTableKind;

/* The latest row of headings, which it owns. */
typedef struct {
    RowTableKind kind;
    GStrv headings;
} RowTable;

/* Adds RecordLines to `lines`, and keeps `table` up to date. */
void text_row_read(const char *text, int number, LineContext context, RowTable *table,
                   GPtrArray *lines);

/* Where a second header starts in a row that starts with one, or NULL. */
const char *text_row_next_header(const char *text);

/* A scoresheet's row of cells as notation, or NULL if it is no such row. The caller frees it. */
char *text_row_as_move(const RecordLine *line, const TextForm *form);

/* The row has two runs of several letters each, with a wider gap between them than within. */
bool text_row_has_two_runs(const RecordLine *line);
