/* The moves of a compact position. */
#pragma once

#include "games/sprouts/solver/position.h"

typedef struct {
    int from, to; /* marks of one region, with from <= to when they share a boundary */
    /* When they do share one, the line closes a region, and these others go on one side of it. */
    bool enclosed[MAX_MARKS];
} MarkLine;

/* Returns false to stop. */
typedef bool (*LineVisitor)(const Position *position, const MarkLine *line, void *context);

/* Visits every move, except that of like boundaries only the number enclosed is varied, and only
 * the first two are drawn on. Returns false when it was stopped. */
bool lines_visit(const Position *position, LineVisitor visit, void *context);

/* The position after the line is drawn. */
void line_draw(const Position *position, const MarkLine *line, Draft *after);
