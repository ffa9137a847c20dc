#include "engine/geometry/line_index.h"

#include "engine/geometry/predicates.h"

enum { LEAF_SEGMENTS = 8 };

typedef struct {
    Point low, high;
} Box;

typedef struct {
    int first, end; /* its segments */
    Box box;
    Point along;       /* the strip's direction: that of the run's longest segment */
    Coord least, most; /* the strip's sides, as point_cross(along, point) */
} SegmentRun;

/* The halves of runs[i] are runs[2i + 1] and runs[2i + 2]. */
struct LineIndex {
    Polyline line; /* borrowed */
    SegmentRun runs[];
};

static Box segment_box(Segment segment) {
    return (Box){{MIN(segment.from.x, segment.to.x), MIN(segment.from.y, segment.to.y)},
                 {MAX(segment.from.x, segment.to.x), MAX(segment.from.y, segment.to.y)}};
}

static Box box_union(Box a, Box b) {
    return (Box){{MIN(a.low.x, b.low.x), MIN(a.low.y, b.low.y)},
                 {MAX(a.high.x, b.high.x), MAX(a.high.y, b.high.y)}};
}

static bool boxes_meet(Box a, Box b) {
    return a.low.x <= b.high.x && b.low.x <= a.high.x && a.low.y <= b.high.y && b.low.y <= a.high.y;
}

static bool is_leaf(const SegmentRun *run) {
    return run->end - run->first <= LEAF_SEGMENTS;
}

static void take_in(SegmentRun *run, Box box, Point along) {
    run->box = box_union(run->box, box);
    if (point_dot(along, along) > point_dot(run->along, run->along)) {
        run->along = along;
    }
}

static void build(LineIndex *index, int at, int first, int end) {
    const Point *points = index->line.points;
    SegmentRun run = {first, end, {points[first], points[first]}, {0, 0}, INT64_MAX, INT64_MIN};
    if (is_leaf(&run)) {
        for (int i = first; i < end; i++) {
            take_in(&run, segment_box(polyline_segment(&index->line, i)),
                    point_minus(points[i + 1], points[i]));
        }
    } else {
        build(index, 2 * at + 1, first, (first + end) / 2);
        build(index, 2 * at + 2, (first + end) / 2, end);
        for (int half = 2 * at + 1; half <= 2 * at + 2; half++) {
            take_in(&run, index->runs[half].box, index->runs[half].along);
        }
    }
    for (int i = first; i <= end; i++) {
        const Coord across = point_cross(run.along, points[i]);
        run.least = MIN(run.least, across);
        run.most = MAX(run.most, across);
    }
    index->runs[at] = run;
}

LineIndex *line_index_new(const Polyline *line) {
    int leaves = 1;
    while (leaves * LEAF_SEGMENTS < line->count - 1) {
        leaves *= 2;
    }
    LineIndex *index = g_malloc(sizeof(LineIndex) + sizeof(SegmentRun) * 2 * (size_t)leaves);
    index->line = *line;
    build(index, 0, 0, line->count - 1);
    return index;
}

static bool ends_at(const Polyline *line, int segment, Point point) {
    return (segment == 0 && point_equal(line->points[0], point)) ||
           (segment == line->count - 2 && point_equal(polyline_last(line), point));
}

bool contact_is_shared_end(const Contact *contact, void *unused G_GNUC_UNUSED) {
    const Point ends[] = {contact->own.from, contact->own.to};
    for (int i = 0; i < 2; i++) {
        if (ends_at(contact->own_line, contact->own_index, ends[i]) &&
            ends_at(contact->other_line, contact->other_index, ends[i])) {
            return !segments_overlap(contact->own, contact->other);
        }
    }
    return false;
}

typedef struct {
    const LineIndex *own, *other;
    ContactExcuse excuse;
    void *context;
    Contact contact;
    Box box; /* of contact.own */
} Query;

static bool run_may_meet(const SegmentRun *run, const Query *query) {
    if (!boxes_meet(run->box, query->box)) {
        return false;
    }
    const Coord from = point_cross(run->along, query->contact.own.from);
    const Coord to = point_cross(run->along, query->contact.own.to);
    return MAX(from, to) >= run->least && MIN(from, to) <= run->most;
}

static bool offends(Query *query, int other_index) {
    Contact *contact = &query->contact;
    contact->other_index = other_index;
    contact->other = polyline_segment(&query->other->line, other_index);
    const bool neighbours = query->own == query->other && other_index + 1 == contact->own_index;
    const bool meet = neighbours ? segments_overlap(contact->own, contact->other)
                                 : segments_meet(contact->own, contact->other);
    return meet && !(query->excuse && query->excuse(contact, query->context));
}

static bool search_other(Query *query, int at) {
    const SegmentRun *run = &query->other->runs[at];
    const int end = query->own == query->other ? MIN(run->end, query->contact.own_index) : run->end;
    if (run->first >= end || !run_may_meet(run, query)) {
        return false;
    }
    if (!is_leaf(run)) {
        return search_other(query, 2 * at + 1) || search_other(query, 2 * at + 2);
    }
    for (int i = run->first; i < end; i++) {
        if (offends(query, i)) {
            return true;
        }
    }
    return false;
}

static bool search_own(Query *query, int at) {
    const SegmentRun *run = &query->own->runs[at];
    if (!boxes_meet(run->box, query->other->runs[0].box)) {
        return false;
    }
    if (!is_leaf(run)) {
        return search_own(query, 2 * at + 1) || search_own(query, 2 * at + 2);
    }
    for (int i = run->first; i < run->end; i++) {
        query->contact.own_index = i;
        query->contact.own = polyline_segment(&query->own->line, i);
        query->box = segment_box(query->contact.own);
        if (search_other(query, 0)) {
            return true;
        }
    }
    return false;
}

bool line_index_find_contact(const LineIndex *own, const LineIndex *other, ContactExcuse excuse,
                             void *context, Contact *found) {
    if (!boxes_meet(own->runs[0].box, other->runs[0].box)) {
        return false;
    }
    Query query = {.own = own,
                   .other = other,
                   .excuse = excuse,
                   .context = context,
                   .contact = {.own_line = &own->line, .other_line = &other->line}};
    const bool any = search_own(&query, 0);
    if (any && found) {
        *found = query.contact;
    }
    return any;
}

static int search_near(const LineIndex *index, int at, Point point, Coord distance) {
    const SegmentRun *run = &index->runs[at];
    const Box around = {{point.x - distance, point.y - distance},
                        {point.x + distance, point.y + distance}};
    if (!boxes_meet(run->box, around)) {
        return -1;
    }
    if (!is_leaf(run)) {
        const int earlier = search_near(index, 2 * at + 1, point, distance);
        return earlier >= 0 ? earlier : search_near(index, 2 * at + 2, point, distance);
    }
    for (int i = run->first; i < run->end; i++) {
        const Segment segment = polyline_segment(&index->line, i);
        if (segment_nearer_than(segment, point, distance) || segment_holds(segment, point)) {
            return i;
        }
    }
    return -1;
}

int line_index_find_near(const LineIndex *index, Point point, Coord distance) {
    return search_near(index, 0, point, distance);
}
