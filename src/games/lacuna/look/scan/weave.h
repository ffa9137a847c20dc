/* One choice of joins and nodes, the strands that it makes, and how badly they fit the rules. */
#pragma once

#include "games/lacuna/look/scan/joins.h"

typedef struct {
    int dot, anchor;
    int end; /* of one of its own traces, on the side of the dot */
} SeenStrand;

typedef enum {
    FLAW_TOO_FEW_STRANDS,
    FLAW_SAME_ANCHOR,
    FLAW_CROSSING,
    FLAW_NO_TOKEN,
} FlawKind;

typedef struct {
    FlawKind kind;
    int dot, strands;
} WeaveFlaw;

/* Owns its arrays. */
typedef struct {
    const JoinTable *table;
    const TokenBag *bag;
    double flaw_cost;
    bool *is_struck; /* for each dot: it may not be a node */
    int *chosen;     /* for each end, its join or NO_JOIN */
    bool *is_node;   /* for each dot */
    /* The rest is from the last weave_judge. */
    GArray *strands;  /* of SeenStrand, by dot and then by anchor */
    GArray *flaws;    /* of WeaveFlaw */
    uint8_t *is_used; /* for each trace: by a strand */
    uint8_t *is_seen; /* scratch */
    uint64_t digest;  /* of the strands */
} Weave;

/* With no join and no node. */
Weave *weave_new(const JoinTable *table, const TokenBag *bag);

/* A new one that puts the rules before the ink, and does without the nodes that lacked strands. */
Weave *weave_stricter(const Weave *flawed);
void weave_free(Weave *weave);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Weave, weave_free)

/* Follows the joins. Returns the cost of what breaks the rules and of ink that is in no strand. */
double weave_judge(Weave *weave);

/* Goes out of a trace by `end` and on to the dot or anchor there, whose join it returns; NULL if
 * the way breaks off. Adds to `entered`, unless NULL, the end by which it enters each trace. */
const Join *weave_follow(const Weave *weave, int end, GArray *entered);

static inline const SeenStrand *weave_strand(const Weave *weave, int index) {
    return &g_array_index(weave->strands, SeenStrand, index);
}
