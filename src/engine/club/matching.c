#include "engine/club/matching.h"

#include <glib.h>

/* A vertex in the tree of alternating paths from the root. */
typedef struct {
    int parent, base; /* `base` stands for the whole of a shrunken odd cycle */
    bool is_queued, is_in_blossom;
} Sprig;

typedef struct {
    const Matching *matching;
    Sprig *sprigs;
    int *queue, queued;
} Thicket;

static void enqueue(Thicket *tree, int vertex) {
    if (!tree->sprigs[vertex].is_queued) {
        tree->sprigs[vertex].is_queued = true;
        tree->queue[tree->queued++] = vertex;
    }
}

/* Two steps nearer the root, or UNMATCHED from the root itself. */
static int base_above(const Thicket *tree, int base) {
    const int mate = tree->matching->mate[base];
    return mate == UNMATCHED ? UNMATCHED : tree->sprigs[tree->sprigs[mate].parent].base;
}

static int common_base(const Thicket *tree, int first, int second) {
    g_autofree bool *is_above_first = g_new0(bool, tree->matching->count);
    for (int at = tree->sprigs[first].base; at != UNMATCHED; at = base_above(tree, at)) {
        is_above_first[at] = true;
    }
    int at = tree->sprigs[second].base;
    while (!is_above_first[at]) {
        at = base_above(tree, at);
    }
    return at;
}

/* Points one side of a cycle the other way round it, so that a path can leave by any vertex. */
static void mark_side(Thicket *tree, int from, int across, int base) {
    Sprig *sprigs = tree->sprigs;
    while (sprigs[from].base != base) {
        const int mate = tree->matching->mate[from];
        sprigs[sprigs[from].base].is_in_blossom = sprigs[sprigs[mate].base].is_in_blossom = true;
        sprigs[from].parent = across;
        across = mate;
        from = sprigs[mate].parent;
    }
}

static void shrink_blossom(Thicket *tree, int first, int second) {
    const int base = common_base(tree, first, second);
    for (int i = 0; i < tree->matching->count; i++) {
        tree->sprigs[i].is_in_blossom = false;
    }
    mark_side(tree, first, second, base);
    mark_side(tree, second, first, base);
    for (int i = 0; i < tree->matching->count; i++) {
        if (tree->sprigs[tree->sprigs[i].base].is_in_blossom) {
            tree->sprigs[i].base = base;
            enqueue(tree, i);
        }
    }
}

/* Returns a neighbour that has no mate, if there is one. */
static int branch_from(Thicket *tree, int from) {
    const Matching *matching = tree->matching;
    for (int to = 0; to < matching->count; to++) {
        if (!matching->may_pair[from * matching->count + to] || matching->is_taken[to] ||
            matching->mate[from] == to || tree->sprigs[from].base == tree->sprigs[to].base) {
            continue;
        }
        if (tree->sprigs[to].is_queued) {
            shrink_blossom(tree, from, to);
        } else if (tree->sprigs[to].parent == UNMATCHED) {
            tree->sprigs[to].parent = from;
            if (matching->mate[to] == UNMATCHED) {
                return to;
            }
            enqueue(tree, matching->mate[to]);
        }
    }
    return UNMATCHED;
}

bool matching_grow(const Matching *matching, int root) {
    if (root == UNMATCHED || matching->is_taken[root] || matching->mate[root] != UNMATCHED) {
        return false;
    }
    g_autofree Sprig *sprigs = g_new(Sprig, matching->count);
    g_autofree int *queue = g_new(int, matching->count);
    for (int i = 0; i < matching->count; i++) {
        sprigs[i] = (Sprig){.parent = UNMATCHED, .base = i};
    }
    Thicket tree = {matching, sprigs, queue, 0};
    enqueue(&tree, root);
    int end = UNMATCHED;
    for (int next = 0; next < tree.queued && end == UNMATCHED; next++) {
        end = branch_from(&tree, queue[next]);
    }
    while (end != UNMATCHED) {
        const int parent = sprigs[end].parent;
        const int jilted = matching->mate[parent];
        matching->mate[end] = parent;
        matching->mate[parent] = end;
        end = jilted;
    }
    return matching->mate[root] != UNMATCHED;
}
