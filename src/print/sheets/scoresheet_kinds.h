/* The parts of a filled scoresheet that belong to one game or the other. */
#pragma once

#include "press/typeset/table.h"
#include "print/sheets/report.h"

enum { MOST_HEADINGS = 8 };

typedef struct {
    const char *headings[MOST_HEADINGS]; /* of the columns between the move and V, E and F */
    void (*add_cells)(const Report *report, Table *table, int index);
    void (*add_summary)(const Report *report, Flow *cell);
    void (*add_chart)(const Report *report, Flow *cell, double height_mm);
    const char *footnote;
} SheetKind;

const SheetKind *sheet_kind_of(const Game *game);
