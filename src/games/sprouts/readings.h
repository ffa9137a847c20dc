/* The exact moves that one written move may mean in one position, and why it may have none. */
#pragma once

#include "games/sprouts/sprouts.h"
#include "games/sprouts/written.h"

/* Two corners at each end, and the list on either side. */
enum { MOST_READINGS = 8 };

/* A rank is so many steps, and one more for a move with no list that separates live spots. */
enum { RANK_STEP = 2 };

typedef struct {
    SproutsMove move; /* `left` holds every spot of the boundaries that go left, and no others */
    int rank;         /* lower is preferred */
} Reading;

/* How far a move with no reading got. */
typedef enum { MISFIT_ENDS, MISFIT_AT, MISFIT_CLOSES_NOTHING, MISFIT_LIST } Misfit;

typedef struct {
    int count;
    Reading each[MOST_READINGS]; /* best first, and equals in a fixed order */
    Misfit misfit;
} Readings;

/* The move's spots exist and have the lives for it. */
void readings_find(const Game *game, const WrittenMove *written, Readings *readings);

/* The spots that would lie along each side of a closing line, on the boundary that it splits. */
typedef struct {
    VertexSet left, right;
} Banks;

Banks readings_banks(const PlanarMap *map, Corner from, Corner to);

/* Counts the moves, from the first, whose spots exist and have lives; no reading changes that.
 * Fills the problem when it stops short. */
int misfit_count_countable(int spots, const WrittenMove *moves, int count, Problem *problem);

/* `game` is a reading of all the moves before the one that has none. Returns false. */
bool misfit_explain(const Game *game, const WrittenMove *moves, Problem *problem);
