/* A position as the search keeps it: only what can still affect the result. */
#pragma once

#include "games/lacuna/solver/glance.h"
#include "games/lacuna/solver/splits.h"

typedef struct {
    RegionShape *shape;
    int copies; /* no more than the tokens left could use */
} ShapeHeap;

typedef struct {
    Outlook outlook;
    Fingerprint print;
    int heap_count;
    ShapeHeap heaps[LACUNA_MAX_FACES];
} Prospect;

/* The store's kinds include every token of the bag that fits. */
void prospect_of(ShapeStore *store, const Game *game, const TokenBag *bag, Prospect *prospect);

/* A move, with a first opinion of it from the mover's side. */
typedef struct {
    const ShapeSplit *split;
    int heap, kind;
    Glance glance;
} Foray;

void prospect_after(const ShapeStore *store, const Prospect *before, const Foray *move,
                    Prospect *after);

/* Which moves to list. */
typedef struct {
    double most_cuts; /* as for splits_of */
    int most_alike;   /* of the splits of a shape that look the same at a glance */
} Breadth;

/* Fills an array of Foray with the moves for one kind of token. */
void prospect_moves(ShapeStore *store, const Prospect *prospect, int kind, Breadth breadth,
                    GArray *moves);

/* The most promising first. */
void forays_sort(GArray *moves);
