#include "games/sprouts/solver/canon.h"

/* Lighter than hash_join, because this is the solver's inner loop. A clash can only cost time. */
static inline uint64_t blend(uint64_t first, uint64_t second) {
    uint64_t value = (first * 31 + second) * UINT64_C(0x9e3779b97f4a7c15);
    return value ^ (value >> 29);
}

/* A mark's lives, or where its twin is: from itself, or else from the next mark's twin. */
static uint64_t first_colour(const Position *position, MarkSpan ring, int index, Way way) {
    const Mark *mark = &position->marks[index];
    if (mark->twin == NO_MARK) {
        return (uint64_t)mark->lives;
    }
    if (span_has(ring, mark->twin)) {
        int ahead = way == FORWARDS ? mark->twin - index : index - mark->twin;
        int steps = ahead > 0 ? ahead : ahead + span_length(ring);
        return MAX_MARKS + (uint64_t)steps;
    }
    int next_twin = position->marks[span_step(ring, index, way)].twin;
    int apart = next_twin == NO_MARK ? 0 : position_separation(position, mark->twin, next_twin);
    return SPOT_LIVES + 1 + (uint64_t)apart;
}

/* Gives each mark a colour from its own blend and the next one's, and totals them. */
static TwoWayColour colour_boundary(Colours *colours, MarkSpan ring) {
    TwoWayColour total = {0};
    for (int mark = ring.first; mark < ring.end; mark++) {
        for (Way way = FORWARDS; way < WAY_COUNT; way++) {
            uint64_t next = colours->blended[span_step(ring, mark, way)].way[way];
            colours->marks[mark].way[way] = blend(colours->blended[mark].way[way], next);
            total.way[way] += colours->marks[mark].way[way];
        }
    }
    return total;
}

static void colour_regions(Colours *colours, const Position *position) {
    for (int region = 0; region < position->region_count; region++) {
        MarkSpan boundaries = position->regions[region];
        TwoWayColour total = {0};
        for (int boundary = boundaries.first; boundary < boundaries.end; boundary++) {
            TwoWayColour colour = colour_boundary(colours, position->boundaries[boundary]);
            colours->boundaries[boundary] = colour;
            total.way[FORWARDS] += blend(colour.way[FORWARDS], 1);
            total.way[BACKWARDS] += blend(colour.way[BACKWARDS], 1);
        }
        colours->regions[region] = total;
    }
}

static uint64_t surroundings(const Colours *colours, const Position *position, int index, Way way) {
    const Mark *mark = &position->marks[index];
    return colours->marks[index].way[way] + 3 * colours->boundaries[mark->boundary].way[way] +
           colours->regions[mark->region].way[way];
}

/* What a mark sees through its twin. The twin's region may face either way, but where the two
 * boundaries run side by side, one way there goes with this way here, and counts for more. */
static uint64_t beyond(const Colours *colours, const Position *position, int index, Way way) {
    const Mark *mark = &position->marks[index];
    if (mark->twin == NO_MARK) {
        return 0;
    }
    int next = span_step(position->boundaries[mark->boundary], index, way);
    MarkSpan far_ring = position->boundaries[position->marks[mark->twin].boundary];
    uint64_t seen = 0;
    for (Way far_way = FORWARDS; far_way < WAY_COUNT; far_way++) {
        bool alongside = position->marks[next].twin == span_step(far_ring, mark->twin, far_way);
        seen += surroundings(colours, position, mark->twin, far_way) * (alongside ? 3 : 1);
    }
    return seen;
}

static void look_further(Colours *colours, const Position *position) {
    for (int mark = 0; mark < position->mark_count; mark++) {
        for (Way way = FORWARDS; way < WAY_COUNT; way++) {
            colours->blended[mark].way[way] = blend(surroundings(colours, position, mark, way),
                                                    beyond(colours, position, mark, way));
        }
    }
}

void colours_find(Colours *colours, const Position *position, int rounds) {
    for (int mark = 0; mark < position->mark_count; mark++) {
        MarkSpan ring = position->boundaries[position->marks[mark].boundary];
        for (Way way = FORWARDS; way < WAY_COUNT; way++) {
            colours->blended[mark].way[way] = first_colour(position, ring, mark, way);
        }
    }
    colour_regions(colours, position);
    for (int round = 0; round < rounds; round++) {
        look_further(colours, position);
        colour_regions(colours, position);
    }
}
