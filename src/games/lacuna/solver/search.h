/* The search over draws and moves. To the end of the game it is a proof. To a lesser depth it
 * follows only the likelier moves and guesses at the rest. */
#pragma once

#include "games/lacuna/solver/memo.h"
#include "games/lacuna/solver/prospect.h"

/* A depth counts turns. */
enum { TO_THE_END = MAX_TOKENS + 1 };

/* For a floor that every value is above. */
#define NO_FLOOR (-1.0)

typedef struct SearchLevel SearchLevel;

typedef struct {
    Meter meter;
    ShapeStore *shapes;
    ValueMemo memo;
    bool too_wide;     /* there are more moves than the memory could list */
    size_t list_bytes; /* that the levels' lists of moves have grown to in proofs */
    int level;
    SearchLevel *levels[MAX_TOKENS + 1]; /* made when first reached */
} DrawSearch;

void draw_search_clear(DrawSearch *search);

static inline bool draw_search_lacks_memory(const DrawSearch *search) {
    return search->too_wide || shapes_are_full(search->shapes);
}

/* Once this is so, the values returned mean nothing, and none of them is remembered. */
static inline bool draw_search_failed(const DrawSearch *search) {
    return search->meter.exhausted || draw_search_lacks_memory(search);
}

/* Fills an array of Foray with the moves for a kind of token: all of them when the depth is
 * TO_THE_END, and otherwise those within the breadth. */
void draw_search_moves(DrawSearch *search, const Prospect *prospect, int kind, int depth,
                       Breadth breadth, GArray *moves);

/* The mover's value before the draw. */
double draw_search_position(DrawSearch *search, const Prospect *prospect, int depth);

/* The mover's value after a move, which counts as the first turn of the depth. When that is no
 * better than the floor, the result says only so. */
double draw_search_move(DrawSearch *search, const Prospect *prospect, const Foray *move, int depth,
                        double floor);
