/* A spatial index over one line's segments, so that long lines are compared in near-linear time.
 *
 * It is a tree over runs of consecutive segments. Each run has an upright box and a slanted strip
 * (after Ballard's strip trees), so neither a tight scribble nor fine diagonal hatching defeats it.
 */
#pragma once

#include "engine/geometry/polyline.h"

typedef struct LineIndex LineIndex;

/* The line has at least one segment, and its points must outlive the index. Free with g_free. */
LineIndex *line_index_new(const Polyline *line);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(LineIndex, g_free)

/* A segment of one line that meets a segment of another. */
typedef struct {
    int own_index, other_index;
    Segment own, other;
    const Polyline *own_line, *other_line;
} Contact;

/* Says whether a contact is allowed. */
typedef bool (*ContactExcuse)(const Contact *contact, void *context);

/* The usual excuse: the contact is no more than an end that the two lines have in common. */
bool contact_is_shared_end(const Contact *contact, void *unused);

/* Finds the first contact along `own` that is not excused. `excuse` and `found` may be NULL.
 * When `other` is `own`, each segment is tried against the earlier ones, and its neighbour counts
 * only when the line doubles back on itself. */
bool line_index_find_contact(const LineIndex *own, const LineIndex *other, ContactExcuse excuse,
                             void *context, Contact *found);

/* The first segment that holds the point or comes nearer to it than `distance`, or -1. */
int line_index_find_near(const LineIndex *index, Point point, Coord distance);
