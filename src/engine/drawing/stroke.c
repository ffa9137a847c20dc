#include "engine/drawing/stroke.h"

/* Moves the end on to the spot that it returns. */
static VertexId snap_end(const Drawing *drawing, Coord reach, Point *end) {
    Coord least = reach * reach + 1;
    VertexId nearest = NO_VERTEX;
    for (VertexId spot = 0; spot < drawing->vertex_count; spot++) {
        if (point_distance_squared(*end, drawing->vertices[spot]) < least) {
            least = point_distance_squared(*end, drawing->vertices[spot]);
            nearest = spot;
        }
    }
    *end = nearest == NO_VERTEX ? *end : drawing->vertices[nearest];
    return nearest;
}

Polyline stroke_snap(const DrawnStroke *drawn, const Drawing *drawing, Coord reach,
                     VertexId spots[STRETCH_COUNT]) {
    Polyline line = polyline_sized((int)drawn->points->len);
    for (guint i = 0; i < drawn->points->len; i++) {
        Point point = g_array_index(drawn->points, Point, i);
        if (i == 0 || i + 1 == drawn->points->len) {
            spots[i == 0 ? STRETCH_START : STRETCH_END] = snap_end(drawing, reach, &point);
        }
        polyline_add(&line, point);
    }
    return line;
}

static Stretch find_stretch(const Polyline *line, int segment, VertexId spot, Disc disc) {
    Stretch stretch = {spot, disc, segment, segment};
    while (stretch.first > 0 && disc_holds(disc, line->points[stretch.first])) {
        stretch.first--;
    }
    while (stretch.last + 2 < line->count && disc_holds(disc, line->points[stretch.last + 1])) {
        stretch.last++;
    }
    return stretch;
}

Stroke *stroke_new(Polyline *line, const DrawnStroke *drawn, const VertexId spots[STRETCH_COUNT],
                   Coord wobble_radius) {
    const LinePlace spot = drawn->has_spot ? polyline_place_nearest(line, drawn->spot)
                                           : polyline_place_along(line, 0.5);
    const LinePlace places[STRETCH_COUNT] = {
        [STRETCH_START] = {0, line->points[0]},
        [STRETCH_END] = {line->count - 2, polyline_last(line)},
        [STRETCH_MIDDLE] = spot,
    };
    Stroke *stroke = g_new(Stroke, 1);
    *stroke = (Stroke){.line = *line, .index = line_index_new(line), .spot = spot};
    for (int i = 0; i < STRETCH_COUNT; i++) {
        stroke->stretches[i] =
            find_stretch(line, places[i].segment, spots[i], (Disc){places[i].point, wobble_radius});
    }
    *line = (Polyline){0};
    return stroke;
}

void stroke_free(Stroke *stroke) {
    if (stroke) {
        g_free(stroke->index);
        polyline_clear(&stroke->line);
        g_free(stroke);
    }
}

/* A disc is convex, so whatever part of a stretch's last segment is inside it comes before the line
 * first leaves. */
static bool is_wobble(const Contact *contact, const Stretch *own, const Stretch *other) {
    return own->spot == other->spot && contact->own_index >= own->first &&
           contact->own_index <= own->last && contact->other_index >= other->first &&
           contact->other_index <= other->last &&
           segments_meet_only_in(contact->own, contact->other, own->disc);
}

typedef struct {
    const Stroke *own, *other;
} StrokePair;

static bool is_wobble_at_an_end(const Contact *contact, void *context) {
    const StrokePair *pair = context;
    for (int own = STRETCH_START; own <= STRETCH_END; own++) {
        for (int other = 0; other < STRETCH_COUNT; other++) {
            if (is_wobble(contact, &pair->own->stretches[own], &pair->other->stretches[other])) {
                return true;
            }
        }
    }
    return false;
}

static bool is_wobble_of_a_loop(const Contact *contact, void *context) {
    const Stroke *stroke = ((const StrokePair *)context)->own;
    return is_wobble(contact, &stroke->stretches[STRETCH_END], &stroke->stretches[STRETCH_START]);
}

static bool find_meeting(StrokePair pair, ContactExcuse excuse, Point *where) {
    Contact contact;
    if (!line_index_find_contact(pair.own->index, pair.other->index, excuse, &pair, &contact)) {
        return false;
    }
    *where = segments_meeting_point(contact.own, contact.other);
    return true;
}

bool stroke_check_crossings(const Stroke *stroke, const GPtrArray *older, Refusal *refusal,
                            Problem *problem) {
    Point where;
    for (guint i = 0; i < older->len; i++) {
        if (find_meeting((StrokePair){stroke, older->pdata[i]}, is_wobble_at_an_end, &where)) {
            problem_set(problem, PROBLEM_CROSSING,
                        "the line crosses or touches the line of move %u", i + 1);
            return refusal_point_at(refusal, where, problem);
        }
    }
    if (find_meeting((StrokePair){stroke, stroke}, is_wobble_of_a_loop, &where)) {
        problem_set(problem, PROBLEM_SELF_CROSSING, "the line crosses or touches itself");
        return refusal_point_at(refusal, where, problem);
    }
    return true;
}

void stroke_halves(const Stroke *stroke, Polyline halves[2]) {
    halves[0] = polyline_sized(stroke->spot.segment + 2);
    halves[1] = polyline_sized(stroke->line.count - stroke->spot.segment);
    polyline_add(&halves[1], stroke->spot.point);
    for (int i = 0; i < stroke->line.count; i++) {
        polyline_add(&halves[i > stroke->spot.segment], stroke->line.points[i]);
    }
    polyline_add(&halves[0], stroke->spot.point);
}

static bool is_on_board(Point point, Coord margin) {
    return MIN(point.x, point.y) >= margin && MAX(point.x, point.y) <= BOARD_SIDE - margin;
}

bool stroke_check_on_board(const Polyline *line, Coord margin, Refusal *refusal, Problem *problem) {
    for (int i = 0; i < line->count; i++) {
        if (!is_on_board(line->points[i], margin)) {
            problem_set(problem, PROBLEM_OFF_BOARD, "the line leaves the board");
            return refusal_point_at(refusal, line->points[i], problem);
        }
    }
    return true;
}

bool stroke_check_starts(const StrokeStarts *starts, int *at_fault, Problem *problem) {
    const Coord clearance = MAX(starts->clearance, 1);
    const Point *points = starts->points;
    for (VertexId vertex = 0; vertex < starts->count; vertex++) {
        *at_fault = vertex;
        if (!is_on_board(points[vertex], starts->margin)) {
            return problem_set(problem, PROBLEM_OFF_BOARD,
                               "%s %d is off the board, which runs from 0 to 100", starts->noun,
                               vertex + 1);
        }
        for (VertexId other = 0; other < vertex; other++) {
            if (point_distance_squared(points[vertex], points[other]) < clearance * clearance) {
                return problem_set(problem, PROBLEM_TOO_CLOSE,
                                   "%s %d and %d are too close; keep them %s apart", starts->nouns,
                                   other + 1, vertex + 1, coord_text(starts->clearance).text);
            }
        }
    }
    return true;
}
