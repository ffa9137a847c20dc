#include "games/sprouts/solver/lines.h"

enum { NO_BOUNDARY = -1, UNMATCHED = -1 };

/* No spot behind one boundary of a region touches what is behind another, because they belong to
 * different connected pieces. So the two can be walked side by side. */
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

/* Whether two boundaries of a region match mark for mark as they are written, along with all the
 * regions that lie behind each. Canonical order makes like boundaries match in this way. */
static bool boundaries_alike(const Position *position, int first, int second) {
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

/* One region's boundaries, sorted into kinds that are alike. */
typedef struct {
    const Position *position;
    LineVisitor visit;
    void *context;
    MarkLine line;
    int kind_count;
    int kinds[MAX_START_SPOTS]; /* the first boundary of each */
    int next_alike[MAX_MARKS];  /* by boundary, or NO_BOUNDARY */
} Lister;

static void sort_into_kinds(Lister *lister, MarkSpan boundaries) {
    int latest[MAX_START_SPOTS]; /* by kind */
    int count = 0;
    for (int boundary = boundaries.first; boundary < boundaries.end; boundary++) {
        int kind = count - 1;
        while (kind >= 0 && !boundaries_alike(lister->position, latest[kind], boundary)) {
            kind--;
        }
        if (kind < 0) {
            kind = count++;
            lister->kinds[kind] = boundary;
        } else {
            lister->next_alike[latest[kind]] = boundary;
        }
        latest[kind] = boundary;
        lister->next_alike[boundary] = NO_BOUNDARY;
        lister->line.enclosed[boundary] = false;
    }
    lister->kind_count = count;
}

/* Counts like an odometer with a wheel for each kind. False when it is back at none enclosed. */
static bool next_enclosure(Lister *lister, int drawn_on) {
    bool *enclosed = lister->line.enclosed;
    for (int kind = 0; kind < lister->kind_count; kind++) {
        int first = lister->kinds[kind];
        for (int like = first; like != NO_BOUNDARY; like = lister->next_alike[like]) {
            if (like != drawn_on && !enclosed[like]) {
                enclosed[like] = true;
                return true;
            }
        }
        for (int like = first; like != NO_BOUNDARY; like = lister->next_alike[like]) {
            enclosed[like] = false;
        }
    }
    return false;
}

static bool visit_line(Lister *lister, int from, int to) {
    lister->line.from = from;
    lister->line.to = to;
    return lister->visit(lister->position, &lister->line, lister->context);
}

static bool visit_closing_lines(Lister *lister, int boundary) {
    MarkSpan ring = lister->position->boundaries[boundary];
    do {
        for (int from = ring.first; from < ring.end; from++) {
            const Mark *mark = &lister->position->marks[from];
            for (int to = mark->lives > 1 ? from : from + 1; to < ring.end; to++) {
                if (to != mark->twin && !visit_line(lister, from, to)) {
                    return false;
                }
            }
        }
    } while (next_enclosure(lister, boundary));
    return true;
}

static bool visit_joining_lines(Lister *lister, int first, int second) {
    MarkSpan one = lister->position->boundaries[first];
    MarkSpan other = lister->position->boundaries[second];
    for (int from = one.first; from < one.end; from++) {
        for (int to = other.first; to < other.end; to++) {
            if (!visit_line(lister, from, to)) {
                return false;
            }
        }
    }
    return true;
}

static bool visit_lines_from_kind(Lister *lister, int kind) {
    int boundary = lister->kinds[kind];
    int like = lister->next_alike[boundary];
    bool going = visit_closing_lines(lister, boundary) &&
                 (like == NO_BOUNDARY || visit_joining_lines(lister, boundary, like));
    for (int other = kind + 1; going && other < lister->kind_count; other++) {
        going = visit_joining_lines(lister, boundary, lister->kinds[other]);
    }
    return going;
}

bool lines_visit(const Position *position, LineVisitor visit, void *context) {
    Lister lister; /* too large to clear whole */
    lister.position = position;
    lister.visit = visit;
    lister.context = context;
    for (int region = 0; region < position->region_count; region++) {
        sort_into_kinds(&lister, position->regions[region]);
        for (int kind = 0; kind < lister.kind_count; kind++) {
            if (!visit_lines_from_kind(&lister, kind)) {
                return false;
            }
        }
    }
    return true;
}
