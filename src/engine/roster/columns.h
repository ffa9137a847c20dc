/* Which columns of a table hold its names: as headed, as asked for, or as guessed. */
#pragma once

#include "engine/roster/cells.h"
#include "engine/roster/headings.h"

enum { NO_COLUMN = -1, MOST_NAME_PARTS = HEADING_FULL };

/* One list of pupils. A table may have several, side by side. */
typedef struct {
    int parts[MOST_NAME_PARTS]; /* the columns that are joined to make a name */
    int part_count;
    int whole;             /* the part that may be the whole name, or NO_COLUMN */
    int level, class_name; /* or NO_COLUMN */
} NameList;

/* Each of these adds to `lists`, an array of NameList. */

/* False, adding nothing, when no cell of the row heads names. */
bool columns_headed(const CellRow *row, GArray *lists);

/* `asked` is as for roster_read. `headings` may be NULL. */
bool columns_asked(const char *asked, const CellRow *headings, GArray *lists, Problem *problem);

/* The one or two columns that are mostly words; or each cell, if there is only one row of many.
 * False when more columns than that are. `rows` holds pointers to CellRow. */
bool columns_guessed(const GPtrArray *rows, GArray *lists);

bool column_holds_words(const GPtrArray *rows, int column);

/* `B "Surname"`, or with no heading `B`. The caller frees it. */
char *column_title(const CellRow *headings, int column);

/* The row's name in one list, perhaps empty. The caller frees it. */
char *name_in(const CellRow *row, const NameList *list);
