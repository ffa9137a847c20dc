/* A drawing in the making, with an index of each line so that the next can be checked quickly. */
#pragma once

#include "engine/drawing/drawing.h"

/* Owns both. */
typedef struct {
    Drawing *drawing;
    GPtrArray *moves; /* what each game keeps of a move's geometry */
} Tracing;

Tracing *tracing_new(Drawing *drawing, GDestroyNotify free_move);
void tracing_free(Tracing *tracing);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Tracing, tracing_free)

/* Rubs out the last move, after it has been undone on `map`. */
void tracing_undo(Tracing *tracing, const PlanarMap *map);
