/* A row as it was typed may hold several headers or moves, by itself or under a table's headings.
 * This makes it into lines that each hold one. */
#pragma once

#include "engine/record/text_cells.h"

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
    char separator;
    bool lacks_reply; /* the latest pair had one move, so no later row can be of that game */
} RowTable;

/* Adds RecordLines to `lines`, and keeps `table` up to date. */
void text_row_read(const char *text, int number, LineContext context, RowTable *table,
                   GPtrArray *lines);

/* Where a second header starts in a row that starts with one, or NULL. */
const char *text_row_next_header(const char *text);
