#include "games/sprouts/solver/graph.h"

#include "games/sprouts/solver/lines.h"

#include <string.h>

/* The cost of storing a position, beside that of its marks. */
enum { LOOK_UP_MARKS = 12 };

Graph *graph_new(Meter *meter, size_t memory_bytes) {
    Graph *graph = g_new(Graph, 1); /* too large to clear whole */
    graph->store = store_new();
    graph->meter = meter;
    graph->memory_bytes = memory_bytes;
    graph->full = false;
    graph->proofs_kept = 0;
    graph->listed = g_ptr_array_new();
    return graph;
}

void graph_free(Graph *graph) {
    if (graph) {
        store_free(graph->store);
        g_ptr_array_unref(graph->listed);
        g_free(graph);
    }
}

/* A quarter of the memory is held back for the copy that graph_make_room takes. */
bool graph_spend(Graph *graph, int marks) {
    size_t listed_bytes = 2 * sizeof(Node *) * graph->listed->len;
    graph->full |= store_bytes(graph->store) + listed_bytes > graph->memory_bytes / 4 * 3;
    return meter_spend(graph->meter, marks) && !graph->full;
}

bool graph_make_room(Graph *graph) {
    int64_t proofs_before = graph->proofs_kept;
    graph->proofs_kept = store_compact(graph->store);
    graph->full = false;
    if (store_bytes(graph->store) > graph->memory_bytes / 4) {
        store_free(graph->store);
        graph->store = store_new();
        graph->proofs_kept = 0;
    }
    return graph->proofs_kept > proofs_before;
}

static Node *drafted_node(Graph *graph) {
    position_simplify(&graph->child, &graph->draft);
    canon_begin(&graph->canon, &graph->child, CANON_QUICK);
    int count = 0;
    while (canon_next_land(&graph->canon)) {
        const LandKey *key = &graph->canon.key;
        graph->parts[count++] = store_land(graph->store, key->bytes, key->size);
    }
    return store_sum(graph->store, graph->parts, count);
}

Node *graph_node(Graph *graph, const Game *game) {
    draft_game(&graph->draft, game, graph->corners);
    meter_spend(graph->meter, game->map->vertex_count + graph->draft.length + LOOK_UP_MARKS);
    return drafted_node(graph);
}

GArray *graph_lands(Graph *graph, const Game *game) {
    GArray *lands = g_array_new(FALSE, FALSE, sizeof(SolvedPart));
    Canon *canon = &graph->canon;
    draft_game(&graph->draft, game, graph->corners);
    position_simplify(&graph->child, &graph->draft);
    for (canon_begin(canon, &graph->child, CANON_QUICK); canon_next_land(canon);) {
        const Node *node = store_land(graph->store, canon->key.bytes, canon->key.size);
        SolvedPart land = {.nimber =
                               node->losing_heap == NO_HEAP ? NIMBER_UNKNOWN : node->losing_heap};
        for (int mark = 0; mark < canon->mark_count; mark++) {
            const int item = graph->child.marks[canon->order[mark]].item;
            vertex_set_add(&land.spots, graph->corners[item].vertex);
        }
        g_array_append_val(lands, land);
    }
    return lands;
}

int graph_add_parts(Node **parts, int count, Node *node) {
    if (node->kind != NODE_SUM) {
        parts[count] = node;
        return count + 1;
    }
    memcpy(&parts[count], node->key, (size_t)node->key_size);
    return count + node_member_count(node);
}

/* NO_HEAP unless every land's is known. */
static int known_nimber(const Node *game) {
    if (game->kind != NODE_SUM) {
        return game->losing_heap;
    }
    int nimber = 0;
    for (int i = 0; i < node_member_count(game); i++) {
        if (game->key[i]->losing_heap == NO_HEAP) {
            return NO_HEAP;
        }
        nimber ^= game->key[i]->losing_heap;
    }
    return nimber;
}

typedef struct {
    Graph *graph;
    int heap; /* stop at an option with this nimber; or NO_HEAP */
    bool is_won;
} LandListing;

static bool list_line(const Position *land, const MarkLine *line, void *context) {
    LandListing *listing = context;
    Graph *graph = listing->graph;
    line_draw(land, line, &graph->draft);
    Node *option = drafted_node(graph);
    g_ptr_array_add(graph->listed, option);
    listing->is_won = listing->heap != NO_HEAP && known_nimber(option) == listing->heap;
    return graph_spend(graph, land->mark_count + LOOK_UP_MARKS) && !listing->is_won;
}

static bool list_moves_in_part(Graph *graph, Node *sum, int index) {
    Node **parts = graph->parts;
    const NodeList *options = sum->key[index]->options;
    for (int i = 0; i < options->count; i++) {
        int count = graph_add_parts(parts, 0, sum) - 1;
        parts[index] = parts[count];
        count = graph_add_parts(parts, count, options->nodes[i]);
        g_ptr_array_add(graph->listed, store_sum(graph->store, parts, count));
        if (!graph_spend(graph, count + LOOK_UP_MARKS)) {
            return false;
        }
    }
    return true;
}

static bool list_sum_options(Graph *graph, Node *sum) {
    /* The parts' own options come first, because listing them needs the working space. */
    for (int i = 0; i < node_member_count(sum); i++) {
        if (!graph_options(graph, sum->key[i])) {
            return false;
        }
    }
    for (int i = 0; i < node_member_count(sum); i++) {
        bool repeats = i > 0 && sum->key[i] == sum->key[i - 1];
        if (!repeats && !list_moves_in_part(graph, sum, i)) {
            return false;
        }
    }
    return true;
}

static bool list_options(Graph *graph, Node *node, int heap) {
    if (node->kind == NODE_TREE) {
        for (int i = 0; i < node_member_count(node); i++) {
            g_ptr_array_add(graph->listed, node->key[i]);
        }
        return true;
    }
    if (node->kind == NODE_SUM) {
        return list_sum_options(graph, node);
    }
    land_unpack(&graph->parent, (const uint8_t *)node->key, node->key_size);
    LandListing listing = {graph, heap, false};
    const bool is_whole = lines_visit(&graph->parent, list_line, &listing);
    if (heap != NO_HEAP && listing.is_won) {
        node->winning_heaps |= UINT32_C(1) << heap;
    }
    return is_whole;
}

NodeList *graph_options(Graph *graph, Node *node) {
    return graph_options_unless_won(graph, node, NO_HEAP);
}

NodeList *graph_options_unless_won(Graph *graph, Node *node, int heap) {
    GPtrArray *listed = graph->listed;
    if (!node->options && list_options(graph, node, heap)) {
        int count = nodes_sort_distinct((Node **)listed->pdata, (int)listed->len);
        node->options =
            store_allocate(graph->store, sizeof(NodeList) + (size_t)count * sizeof(Node *));
        node->options->count = count;
        for (int i = 0; i < count; i++) {
            node->options->nodes[i] = listed->pdata[i];
        }
    }
    if (listed->len > 0) {
        g_ptr_array_set_size(listed, 0);
    }
    return node->options;
}
