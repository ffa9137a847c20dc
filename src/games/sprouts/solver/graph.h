/* The graph of games, from each to its options, grown as the search needs it. */
#pragma once

#include "games/sprouts/solver/canon.h"
#include "games/sprouts/solver/solver.h"
#include "games/sprouts/solver/store.h"

/* A land has two lives at least. */
enum { MAX_PARTS = SPOT_LIVES * MAX_START_SPOTS / 2 };

typedef struct {
    Store *store;
    Meter *meter;
    size_t memory_bytes;
    bool full;           /* graph_make_room is needed before any more can be done */
    int64_t proofs_kept; /* by the latest graph_make_room */

    /* The rest is private: space for working on one position, of any size. */
    Position parent, child;
    Draft draft;
    Corner corners[3 * MAX_MARKS];
    Canon canon;
    Node *parts[MAX_PARTS];
    GPtrArray *listed; /* the options found so far */
} Graph;

/* The meter must outlive the graph. */
Graph *graph_new(Meter *meter, size_t memory_bytes);
void graph_free(Graph *graph);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Graph, graph_free)

/* Counts some work. False when the search must stop, for want of budget or of room. */
bool graph_spend(Graph *graph, int marks);

/* Forgets all but the results so far, and so spoils every Node pointer. False when that is no use,
 * because they fill the memory or have not grown since the last time. */
bool graph_make_room(Graph *graph);

Node *graph_node(Graph *graph, const Game *game);

/* A SolvedPart for each land, with its nimber if that is known. The caller unrefs the array. */
GArray *graph_lands(Graph *graph, const Game *game);

/* NULL when the search must stop. */
NodeList *graph_options(Graph *graph, Node *node);

/* The same in normal play, but as soon as a move of a land is seen to win beside this heap, it
 * notes that in the node, lists no more and gives NULL. */
NodeList *graph_options_unless_won(Graph *graph, Node *node, int heap);

/* Appends a sum's parts, or any other game itself, and returns the new count. */
int graph_add_parts(Node **parts, int count, Node *node);

/* What is kept from one question to the next. */
struct Solver {
    SolverBudget budget;
    Meter meter;
    Graph *graph; /* NULL until it is needed */
    bool misere;  /* the kind of play that the graph is about */
};
