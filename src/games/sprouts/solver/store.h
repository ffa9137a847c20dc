/* The transposition table: every game that the search has met, each stored once, with what is known
 * about it. Whole keys are compared, so a clash of hashes cannot give a wrong answer. */
#pragma once

#include <glib.h>
#include <stdbool.h>
#include <stdint.h>

typedef enum {
    NODE_LAND,
    NODE_SUM,  /* games played side by side; the sum of none is the finished game */
    NODE_TREE, /* a game known only by its options */
} StoredKind;

/* Estimates of the work needed to prove that the player to move wins, and loses. 0 is proved. */
typedef struct {
    int64_t win, loss;
} Effort;

/* The state of the search of a game played beside one Nim heap. */
typedef struct ProofAttempt {
    struct ProofAttempt *next;
    Effort effort;
    int heap;
} ProofAttempt;

enum { HEAP_LIMIT = 32, NO_HEAP = -1 };

/* Conway's tame games are those that play in misère sums as some position of Nim does. A fickle one
 * is like heaps of one counter only, and a firm one is like any other. */
typedef enum { GENUS_WILD, GENUS_FICKLE, GENUS_FIRM } Tameness;

typedef struct {
    uint8_t tameness; /* GENUS_WILD also when not known */
    uint8_t nimber;   /* of a tame game */
} Genus;

typedef struct Node Node;

typedef struct {
    int count;
    Node *nodes[];
} NodeList;

struct Node {
    NodeList *options; /* the games that one move leads to; NULL until they are listed */
    Node *form;        /* see trees.h; NULL until it is found */
    ProofAttempt *attempts;
    uint32_t serial; /* in order of arrival, for sorting the same way on every run */
    uint32_t
        winning_heaps; /* a bit for each heap beside which the player to move is known to win */
    int32_t moves;     /* a rough count of its options */
    int32_t key_size;
    int16_t lives;      /* no game lasts as many moves as this */
    int8_t losing_heap; /* in normal play, the nimber; or NO_HEAP */
    uint8_t kind;
    Genus genus; /* of a reduced tree */
    /* A land's key is its bytes. A sum's is its parts and a tree's its options, by serial. */
    Node *key[];
};

static inline int node_member_count(const Node *node) {
    return node->key_size / (int)sizeof(Node *);
}

/* Sorts by serial. */
void nodes_sort(Node **nodes, int count);

/* Sorts, drops repeats, and returns how many are left. */
int nodes_sort_distinct(Node **nodes, int count);

typedef struct Store Store;

Store *store_new(void);
void store_free(Store *store);

/* Memory that lasts as long as the store. It is not cleared. */
void *store_allocate(Store *store, size_t bytes);

/* The memory in use, and that which the table will need when it next grows. */
size_t store_bytes(const Store *store);

Node *store_land(Store *store, const uint8_t *key, int size);

/* Sorts the parts, none of which is a sum. The sum of one game is that game. */
Node *store_sum(Store *store, Node **parts, int count);

/* The options are sorted and distinct. With none, this is the empty sum. */
Node *store_tree(Store *store, Node *const *options, int count);

/* Makes room by forgetting every list of options and every game that was never searched. All nodes
 * move. Returns how many of those kept have something proved. */
int64_t store_compact(Store *store);
