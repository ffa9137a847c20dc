#include "games/sprouts/solver/position.h"

/* In a region with so few lives, every line leaves at most one of them beside the new spot, which
 * can always reach it. So neither the boundaries nor the order of the spots matters. */
enum { SHAPELESS_LIVES = 3 };

typedef struct {
    const Draft *draft;
    Position *position;
    int counted_in[MAX_MARKS]; /* by spot: the first item of the last region to count its lives */
    int mark_of[MAX_MARKS];    /* by spot: its first mark, or NO_MARK */
} Simplifier;

/* Finds the end of the region that starts at items->first, and returns its lives. */
static int measure_region(Simplifier *simplifier, MarkSpan *items) {
    const Draft *draft = simplifier->draft;
    int lives = 0;
    int at = items->first;
    for (; draft->items[at] != END_REGION; at++) {
        int spot = draft->items[at];
        if (spot != END_BOUNDARY && simplifier->counted_in[spot] != items->first) {
            simplifier->counted_in[spot] = items->first;
            lives += draft->lives[spot];
        }
    }
    items->end = at;
    return lives;
}

static void keep_item(Simplifier *simplifier, int item) {
    int spot = simplifier->draft->items[item];
    int twin = simplifier->mark_of[spot];
    simplifier->mark_of[spot] = simplifier->position->mark_count;
    position_add_mark(simplifier->position, simplifier->draft->lives[spot], twin, item);
}

/* One boundary, with one mark for each live spot. */
static void keep_shapeless_region(Simplifier *simplifier, MarkSpan items) {
    const Draft *draft = simplifier->draft;
    int first_mark = simplifier->position->mark_count;
    for (int at = items.first; at < items.end; at++) {
        int spot = draft->items[at];
        if (spot != END_BOUNDARY && draft->lives[spot] > 0 &&
            simplifier->mark_of[spot] < first_mark) {
            keep_item(simplifier, at);
        }
    }
    position_end_boundary(simplifier->position);
}

/* Two corners of a spot with nothing alive between them are as good as one. */
static void keep_region(Simplifier *simplifier, MarkSpan items) {
    const Draft *draft = simplifier->draft;
    Position *position = simplifier->position;
    int first_mark = position->mark_count;
    for (int at = items.first; at < items.end; at++) {
        int spot = draft->items[at];
        if (spot != END_BOUNDARY) {
            int earlier = simplifier->mark_of[spot];
            bool repeats = earlier >= first_mark && earlier == position->mark_count - 1;
            if (draft->lives[spot] > 0 && !repeats) {
                keep_item(simplifier, at);
            }
        } else if (position->mark_count > first_mark) {
            if (position->marks[first_mark].twin == position->mark_count - 1) {
                position->marks[first_mark].twin = NO_MARK;
                position->mark_count--;
            }
            position_end_boundary(position);
            first_mark = position->mark_count;
        }
    }
}

void position_simplify(Position *position, const Draft *draft) {
    Simplifier simplifier; /* too large to clear whole for each small position */
    simplifier.draft = draft;
    simplifier.position = position;
    for (int at = 0; at < draft->length; at++) {
        int spot = draft->items[at];
        if (spot >= 0) {
            simplifier.counted_in[spot] = simplifier.mark_of[spot] = NO_MARK;
        }
    }
    position_clear(position);
    for (MarkSpan items = {0, 0}; items.first < draft->length; items.first = items.end + 1) {
        int lives = measure_region(&simplifier, &items);
        if (lives < 2) {
            continue;
        }
        if (lives <= SHAPELESS_LIVES) {
            keep_shapeless_region(&simplifier, items);
        } else {
            keep_region(&simplifier, items);
        }
        position_end_region(position);
    }
}
