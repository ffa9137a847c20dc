/* A land is written outwards from one region, breadth first. Each further region starts at the spot
 * by which it was reached, which leaves only its direction and its other boundaries to choose. */
#include "games/sprouts/solver/canon.h"

/* A way of reading round a boundary. */
typedef struct {
    int start;
    Way way;
} LandReading;

static MarkSpan ring_of(const Canon *canon, int mark) {
    return canon->position->boundaries[canon->position->marks[mark].boundary];
}

/* What is already written tells marks apart that their colours cannot. */
static uint64_t mark_rank(const Canon *canon, int mark, Way way) {
    int twin = canon->position->marks[mark].twin;
    uint64_t colour = canon->colours.marks[mark].way[way];
    if (twin == NO_MARK) {
        return colour;
    }
    if (canon->place[twin] != NO_MARK) {
        return (uint64_t)canon->place[twin];
    }
    int turn = canon->turn[canon->position->marks[twin].region];
    if (turn == 0) {
        return colour;
    }
    int from_entry = position_separation(canon->position, twin, canon->entries[turn - 1]);
    return colour + (uint64_t)(turn * MAX_MARKS + from_entry);
}

/* Negative when the first comes first. Both are of `ring`. */
static int compare_readings(const Canon *canon, MarkSpan ring, LandReading first,
                            LandReading second) {
    for (int left = span_length(ring); left > 0; left--) {
        uint64_t first_rank = mark_rank(canon, first.start, first.way);
        uint64_t second_rank = mark_rank(canon, second.start, second.way);
        if (first_rank != second_rank) {
            return first_rank < second_rank ? -1 : 1;
        }
        first.start = span_step(ring, first.start, first.way);
        second.start = span_step(ring, second.start, second.way);
    }
    return 0;
}

static LandReading best_reading(const Canon *canon, int boundary, Way way) {
    MarkSpan ring = canon->position->boundaries[boundary];
    LandReading best = {ring.first, way};
    for (int mark = ring.first + 1; mark < ring.end; mark++) {
        LandReading reading = {mark, way};
        if (compare_readings(canon, ring, reading, best) < 0) {
            best = reading;
        }
    }
    return best;
}

/* Of two readings of one boundary, in opposite ways. */
static LandReading better_way(const Canon *canon, LandReading forwards, LandReading backwards) {
    int order = compare_readings(canon, ring_of(canon, forwards.start), forwards, backwards);
    if (order != 0) {
        return order < 0 ? forwards : backwards;
    }
    TwoWayColour region = canon->colours.regions[canon->position->marks[forwards.start].region];
    return region.way[FORWARDS] <= region.way[BACKWARDS] ? forwards : backwards;
}

static void enqueue(Canon *canon, int entry) {
    int region = canon->position->marks[entry].region;
    if (canon->turn[region] == 0) {
        canon->entries[canon->queued++] = entry;
        canon->turn[region] = canon->queued;
    }
}

static void write_boundary(Canon *canon, LandReading reading, bool ends_region) {
    MarkSpan ring = ring_of(canon, reading.start);
    int index = reading.start;
    for (int left = span_length(ring); left > 0; left--) {
        const Mark *mark = &canon->position->marks[index];
        int place = canon->mark_count++;
        int twin_distance = 0;
        if (mark->twin != NO_MARK && canon->place[mark->twin] != NO_MARK) {
            twin_distance = place - canon->place[mark->twin];
        } else if (mark->twin != NO_MARK) {
            enqueue(canon, mark->twin);
        }
        int ends = left > 1 ? 0 : KEY_ENDS_BOUNDARY | (ends_region ? KEY_ENDS_REGION : 0);
        land_key_add(&canon->key, mark->lives, twin_distance, ends);
        canon->place[index] = place;
        canon->order[place] = index;
        index = span_step(ring, index, reading.way);
    }
}

/* The region's boundaries other than the one being read, in order of colour. Returns how many. */
static int sort_other_boundaries(const Canon *canon, LandReading reading, int *sorted) {
    const Mark *entry = &canon->position->marks[reading.start];
    const TwoWayColour *colours = canon->colours.boundaries;
    MarkSpan boundaries = canon->position->regions[entry->region];
    int count = 0;
    for (int boundary = boundaries.first; boundary < boundaries.end; boundary++) {
        if (boundary == entry->boundary) {
            continue;
        }
        uint64_t colour = colours[boundary].way[reading.way];
        int at = count++;
        for (; at > 0 && colours[sorted[at - 1]].way[reading.way] > colour; at--) {
            sorted[at] = sorted[at - 1];
        }
        sorted[at] = boundary;
    }
    return count;
}

static void write_region(Canon *canon, LandReading reading) {
    int others[MAX_START_SPOTS];
    int count = sort_other_boundaries(canon, reading, others);
    write_boundary(canon, reading, count == 0);
    for (int i = 0; i < count; i++) {
        write_boundary(canon, best_reading(canon, others[i], reading.way), i == count - 1);
    }
    canon->written++;
}

/* The unwritten region with most boundaries, so that like boundaries are seldom the way in to their
 * region, and are written alike. Colour settles ties. */
static int first_region(const Canon *canon) {
    const Position *position = canon->position;
    int best = 0;
    uint64_t best_rank = 0;
    for (int region = 0; region < position->region_count; region++) {
        TwoWayColour colour = canon->colours.regions[region];
        uint64_t rank = (uint64_t)span_length(position->regions[region]) << 48 |
                        (colour.way[FORWARDS] + colour.way[BACKWARDS]) >> 16;
        if (canon->turn[region] == 0 && rank > best_rank) {
            best = region;
            best_rank = rank;
        }
    }
    return best;
}

static LandReading first_reading(const Canon *canon, int region) {
    MarkSpan boundaries = canon->position->regions[region];
    TwoWayColour colour = canon->colours.regions[region];
    Way way = colour.way[FORWARDS] <= colour.way[BACKWARDS] ? FORWARDS : BACKWARDS;
    const TwoWayColour *colours = canon->colours.boundaries;
    int best = boundaries.first;
    for (int boundary = best + 1; boundary < boundaries.end; boundary++) {
        if (colours[boundary].way[way] < colours[best].way[way]) {
            best = boundary;
        }
    }
    if (colour.way[FORWARDS] != colour.way[BACKWARDS]) {
        return best_reading(canon, best, way);
    }
    LandReading forwards = best_reading(canon, best, FORWARDS);
    if (colours[best].way[FORWARDS] != colours[best].way[BACKWARDS]) {
        return forwards; /* its mirror image is another of the region's boundaries */
    }
    return better_way(canon, forwards, best_reading(canon, best, BACKWARDS));
}

void canon_begin(Canon *canon, const Position *position, int rounds) {
    canon->position = position;
    canon->queued = canon->written = 0;
    colours_find(&canon->colours, position, rounds);
    for (int mark = 0; mark < position->mark_count; mark++) {
        canon->place[mark] = NO_MARK;
    }
    for (int region = 0; region < position->region_count; region++) {
        canon->turn[region] = 0;
    }
}

bool canon_next_land(Canon *canon) {
    if (canon->written == canon->position->region_count) {
        return false;
    }
    canon->key.size = canon->mark_count = 0;
    LandReading first = first_reading(canon, first_region(canon));
    enqueue(canon, first.start);
    write_region(canon, first);
    while (canon->written < canon->queued) {
        int entry = canon->entries[canon->written];
        write_region(canon, better_way(canon, (LandReading){entry, FORWARDS},
                                       (LandReading){entry, BACKWARDS}));
    }
    return true;
}
