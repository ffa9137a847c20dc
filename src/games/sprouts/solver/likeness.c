/* No spot behind one boundary of a region touches what is behind another, because they belong to
 * different connected pieces. So the two can be walked side by side. */
#include "games/sprouts/solver/likeness.h"

enum { UNMATCHED = -1 };

typedef struct {
    const Position *position;
    int home;               /* the region that the boundaries are in */
    int shift;              /* from a mark of the first boundary to its match in the second */
    int match[MAX_MARKS];   /* by region behind the first boundary */
    int waiting[MAX_MARKS]; /* regions that are matched but not yet compared */
    int waiting_count;
} Walk;

static bool twins_match(Walk *walk, int first, int second) {
    if (first == NO_MARK || second == NO_MARK) {
        return first == second;
    }
    const Position *position = walk->position;
    int region = position->marks[first].region;
    int other = position->marks[second].region;
    if (region == walk->home || other == walk->home) {
        return region == other && second - first == walk->shift;
    }
    if (walk->match[region] == UNMATCHED) {
        walk->match[region] = other;
        walk->waiting[walk->waiting_count++] = region;
    }
    return walk->match[region] == other &&
           first - position_region_marks(position, region).first ==
               second - position_region_marks(position, other).first;
}

static bool spans_match(Walk *walk, MarkSpan first, MarkSpan second) {
    if (span_length(first) != span_length(second)) {
        return false;
    }
    const Mark *ones = &walk->position->marks[first.first];
    const Mark *others = &walk->position->marks[second.first];
    for (int i = 0; i < span_length(first); i++) {
        if (ones[i].lives != others[i].lives ||
            ones[i].boundary - ones->boundary != others[i].boundary - others->boundary ||
            !twins_match(walk, ones[i].twin, others[i].twin)) {
            return false;
        }
    }
    return true;
}

bool boundaries_alike(const Position *position, int first, int second) {
    MarkSpan one = position->boundaries[first];
    MarkSpan other = position->boundaries[second];
    Walk walk; /* too large to clear whole */
    walk.position = position;
    walk.home = position->marks[one.first].region;
    walk.shift = other.first - one.first;
    walk.waiting_count = 0;
    for (int region = 0; region < position->region_count; region++) {
        walk.match[region] = UNMATCHED;
    }
    bool alike = spans_match(&walk, one, other);
    while (alike && walk.waiting_count > 0) {
        int region = walk.waiting[--walk.waiting_count];
        alike = spans_match(&walk, position_region_marks(position, region),
                            position_region_marks(position, walk.match[region]));
    }
    return alike;
}
