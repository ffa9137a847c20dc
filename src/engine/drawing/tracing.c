#include "engine/drawing/tracing.h"

Tracing *tracing_new(Drawing *drawing, GDestroyNotify free_move) {
    Tracing *tracing = g_new(Tracing, 1);
    *tracing = (Tracing){drawing, g_ptr_array_new_with_free_func(free_move)};
    return tracing;
}

void tracing_free(Tracing *tracing) {
    if (tracing) {
        g_ptr_array_unref(tracing->moves);
        drawing_free(tracing->drawing);
        g_free(tracing);
    }
}

void tracing_undo(Tracing *tracing, const PlanarMap *map) {
    g_ptr_array_remove_index(tracing->moves, tracing->moves->len - 1);
    drawing_truncate(tracing->drawing, map->vertex_count, map->edge_count);
}
