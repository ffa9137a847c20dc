#include "print/figure/room.h"

enum { CELLS = 32 };

typedef struct {
    Capsule shape;
    VertexId owners[2];
} InkMark;

struct Room {
    double size_mm;
    bool fenced;
    GArray *cells[CELLS][CELLS]; /* of InkMark, or NULL */
};

typedef struct {
    int left, top, right, bottom;
} CellRange;

Room *room_new(double size_mm, bool fenced) {
    Room *room = g_new0(Room, 1);
    room->size_mm = size_mm;
    room->fenced = fenced;
    return room;
}

void room_free(Room *room) {
    for (int i = 0; i < CELLS * CELLS; i++) {
        g_clear_pointer(&room->cells[i / CELLS][i % CELLS], g_array_unref);
    }
    g_free(room);
}

static int cell_of(const Room *room, double mm) {
    double cell = mm / room->size_mm * CELLS;
    return (int)CLAMP(cell, 0, CELLS - 1);
}

static CellRange cells_near(const Room *room, Capsule shape, double distance) {
    double reach = shape.radius + distance;
    return (CellRange){cell_of(room, MIN(shape.from.x, shape.to.x) - reach),
                       cell_of(room, MIN(shape.from.y, shape.to.y) - reach),
                       cell_of(room, MAX(shape.from.x, shape.to.x) + reach),
                       cell_of(room, MAX(shape.from.y, shape.to.y) + reach)};
}

void room_take_owned(Room *room, Capsule ink, VertexId first_owner, VertexId second_owner) {
    InkMark mark = {ink, {first_owner, second_owner}};
    CellRange range = cells_near(room, ink, 0);
    for (int y = range.top; y <= range.bottom; y++) {
        for (int x = range.left; x <= range.right; x++) {
            if (!room->cells[y][x]) {
                room->cells[y][x] = g_array_new(FALSE, FALSE, sizeof(InkMark));
            }
            g_array_append_val(room->cells[y][x], mark);
        }
    }
}

void room_take(Room *room, Capsule ink) {
    room_take_owned(room, ink, NO_VERTEX, NO_VERTEX);
}

static bool straddles(Capsule line, Capsule other) {
    Vec along = vec_minus(line.to, line.from);
    return vec_cross(along, vec_minus(other.from, line.from)) *
               vec_cross(along, vec_minus(other.to, line.from)) <
           0;
}

static double ends_distance(Capsule ends, Capsule line) {
    return fmin(vec_segment_distance(ends.from, line.from, line.to),
                vec_segment_distance(ends.to, line.from, line.to));
}

static double capsule_gap(Capsule a, Capsule b) {
    double distance = 0;
    if (a.from.x == a.to.x && a.from.y == a.to.y) {
        distance = vec_segment_distance(a.from, b.from, b.to);
    } else if (!straddles(a, b) || !straddles(b, a)) {
        distance = fmin(ends_distance(a, b), ends_distance(b, a));
    }
    return distance - a.radius - b.radius;
}

static double edge_gap(const Room *room, Capsule shape) {
    double low = fmin(fmin(shape.from.x, shape.to.x), fmin(shape.from.y, shape.to.y));
    double high = fmax(fmax(shape.from.x, shape.to.x), fmax(shape.from.y, shape.to.y));
    return fmin(low, room->size_mm - high) - shape.radius;
}

static double cell_gap(const GArray *cell, Capsule shape, VertexId owner, double gap) {
    for (guint i = 0; cell && i < cell->len && gap >= 0; i++) {
        const InkMark *mark = &g_array_index(cell, InkMark, i);
        if (owner == NO_VERTEX || (mark->owners[0] != owner && mark->owners[1] != owner)) {
            gap = fmin(gap, capsule_gap(shape, mark->shape));
        }
    }
    return gap;
}

double room_around(const Room *room, Capsule shape, VertexId owner, double enough) {
    double gap = room->fenced ? fmin(enough, edge_gap(room, shape)) : enough;
    CellRange range = cells_near(room, shape, fmax(gap, 0));
    for (int y = range.top; y <= range.bottom; y++) {
        for (int x = range.left; x <= range.right; x++) {
            gap = cell_gap(room->cells[y][x], shape, owner, gap);
        }
    }
    return gap;
}
