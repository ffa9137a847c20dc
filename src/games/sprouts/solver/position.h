/* A Sprouts position cut down to what can still affect play, after Applegate, Jacobson and Sleator.
 *
 * A position is a list of regions, a region is a list of boundaries, and a boundary is a ring of
 * marks: one for each corner of a live spot. Only a spot with one life can have two marks. */
#pragma once

#include "games/sprouts/sprouts.h"

enum {
    /* Two for each life, and room for the marks that a move adds before it is simplified. */
    MAX_MARKS = 2 * SPOT_LIVES * MAX_START_SPOTS + 8,
    NO_MARK = -1,
    END_BOUNDARY = -1,
    END_REGION = -2,
};

/* A position as first written down, perhaps with dead spots and dead regions. */
typedef struct {
    int length;
    int items[3 * MAX_MARKS]; /* spots, END_BOUNDARY and END_REGION */
    int lives[MAX_MARKS];     /* by spot */
} Draft;

static inline void draft_add(Draft *draft, int item) {
    draft->items[draft->length++] = item;
}

/* Also notes each item's corner; `corners` has as much room as the draft's items. */
void draft_game(Draft *draft, const Game *game, Corner *corners);

typedef struct {
    int lives;
    int twin; /* the spot's other mark, or NO_MARK */
    int boundary, region;
    int item; /* where it stood in the draft */
} Mark;

/* From `first` up to but not including `end`. */
typedef struct {
    int first, end;
} MarkSpan;

static inline int span_length(MarkSpan span) {
    return span.end - span.first;
}

static inline bool span_has(MarkSpan span, int index) {
    return index >= span.first && index < span.end;
}

typedef enum { FORWARDS, BACKWARDS, WAY_COUNT } Way;

/* The next mark round a boundary. */
static inline int span_step(MarkSpan ring, int mark, Way way) {
    if (way == FORWARDS) {
        return mark + 1 == ring.end ? ring.first : mark + 1;
    }
    return mark == ring.first ? ring.end - 1 : mark - 1;
}

typedef struct {
    int mark_count, boundary_count, region_count;
    Mark marks[MAX_MARKS];
    MarkSpan boundaries[MAX_MARKS]; /* of marks */
    MarkSpan regions[MAX_MARKS];    /* of boundaries */
} Position;

static inline MarkSpan position_region_marks(const Position *position, int region) {
    MarkSpan boundaries = position->regions[region];
    return (MarkSpan){position->boundaries[boundaries.first].first,
                      position->boundaries[boundaries.end - 1].end};
}

/* The steps between two marks by the shorter way round, plus one; 0 if they share no boundary. */
static inline int position_separation(const Position *position, int first, int second) {
    MarkSpan ring = position->boundaries[position->marks[first].boundary];
    int steps = ABS(first - second);
    return span_has(ring, second) ? 1 + MIN(steps, span_length(ring) - steps) : 0;
}

/* Drops whatever cannot affect play. The game tree stays exactly as it was, so this serves for
 * misère play too. */
void position_simplify(Position *position, const Draft *draft);

/* For building a position mark by mark. */
static inline void position_clear(Position *position) {
    position->mark_count = position->boundary_count = position->region_count = 0;
}

static inline void position_add_mark(Position *position, int lives, int twin, int item) {
    int mark = position->mark_count++;
    position->marks[mark] =
        (Mark){lives, twin, position->boundary_count, position->region_count, item};
    if (twin != NO_MARK) {
        position->marks[twin].twin = mark;
    }
}

static inline void position_end_boundary(Position *position) {
    int boundary = position->boundary_count++;
    int first = boundary == 0 ? 0 : position->boundaries[boundary - 1].end;
    position->boundaries[boundary] = (MarkSpan){first, position->mark_count};
}

static inline void position_end_region(Position *position) {
    int region = position->region_count++;
    int first = region == 0 ? 0 : position->regions[region - 1].end;
    position->regions[region] = (MarkSpan){first, position->boundary_count};
}
