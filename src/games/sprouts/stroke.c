#include "games/sprouts/stroke.h"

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

Stroke *stroke_new(Polyline *line, LinePlace spot, const VertexId spots[STRETCH_COUNT],
                   Coord wobble_radius) {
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
        line_index_free(stroke->index);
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

bool stroke_meets(const Stroke *stroke, const Stroke *older, Point *where) {
    return find_meeting((StrokePair){stroke, older}, is_wobble_at_an_end, where);
}

bool stroke_meets_itself(const Stroke *stroke, Point *where) {
    return find_meeting((StrokePair){stroke, stroke}, is_wobble_of_a_loop, where);
}

void stroke_halves(const Stroke *stroke, Polyline halves[2]) {
    halves[0] = halves[1] = (Polyline){0};
    polyline_add(&halves[1], stroke->spot.point);
    for (int i = 0; i < stroke->line.count; i++) {
        polyline_add(&halves[i > stroke->spot.segment], stroke->line.points[i]);
    }
    polyline_add(&halves[0], stroke->spot.point);
}
