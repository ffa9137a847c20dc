/* Keeps track of the ink on a square figure, to answer how much room there is at a place. */
#pragma once

#include "engine/planar/planar.h"
#include "print/figure/vec.h"

/* Everything within `radius` of a segment: a piece of line, a disc or a short label. */
typedef struct {
    Vec from, to;
    double radius;
} Capsule;

static inline Capsule capsule_disc(Vec centre, double radius) {
    return (Capsule){centre, centre, radius};
}

typedef struct Room Room;

/* When `fenced`, the figure's edge counts as ink. */
Room *room_new(double size_mm, bool fenced);
void room_free(Room *room);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Room, room_free)

/* `owners` are the vertices, or NO_VERTEX, whose own marks may cover this ink. */
void room_take_owned(Room *room, Capsule ink, VertexId first_owner, VertexId second_owner);
void room_take(Room *room, Capsule ink);

/* The gap between a shape and the nearest ink that `owner` does not own.
 * Negative when they overlap, and never more than `enough`. */
double room_around(const Room *room, Capsule shape, VertexId owner, double enough);
