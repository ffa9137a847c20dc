#include "games/sprouts/solver/lines.h"

#include "games/sprouts/solver/likeness.h"

enum { NO_BOUNDARY = -1 };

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
