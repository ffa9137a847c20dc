#include "games/sprouts/readings.h"

#include <string.h>

static VertexSet spots_along(const PlanarMap *map, Corner from, Corner to) {
    VertexSet spots = {0};
    Corner corner = from;
    do {
        vertex_set_add(&spots, corner.vertex);
        corner = planar_next_corner(map, corner);
    } while (corner.dart != to.dart);
    vertex_set_add(&spots, to.vertex);
    return spots;
}

Banks readings_banks(const PlanarMap *map, Corner from, Corner to) {
    Banks banks = {.right = spots_along(map, from, to)};
    if (from.vertex == to.vertex) {
        vertex_set_add(&banks.left, from.vertex);
    } else {
        banks.left = spots_along(map, to, from);
    }
    return banks;
}

static void add_reading(Readings *readings, const SproutsMove *move, int rank) {
    int place = readings->count;
    for (int i = 0; i < readings->count; i++) {
        if (memcmp(&readings->each[i].move, move, sizeof *move) == 0) {
            if (readings->each[i].rank <= rank) {
                return;
            }
            place = i;
        }
    }
    readings->count += place == readings->count;
    for (; place > 0 && readings->each[place - 1].rank > rank; place--) {
        readings->each[place] = readings->each[place - 1];
    }
    readings->each[place] = (Reading){*move, rank};
}

/* Stops counting at `most`. */
static int count_live(const Game *game, const VertexSet *spots, int most) {
    int count = 0;
    for (VertexId spot = vertex_set_next(spots, 0); spot != NO_VERTEX && count < most;
         spot = vertex_set_next(spots, spot + 1)) {
        count += sprouts_spot_lives(game, spot) > 0;
    }
    return count;
}

/* A line that is being tried between two particular corners. */
typedef struct {
    const Game *game;
    const WrittenMove *written;
    SproutsMove move;
    FaceId region;
    VertexSet touching; /* every spot of the region */
    Banks banks;
    VertexSet free; /* the spots of the region's other boundaries */
} Trial;

/* Prefers a region with no other live spot, when nothing else says where the line went. */
static int rank_without_list(const Trial *trial) {
    const int ends = trial->move.from.vertex == trial->move.to.vertex ? 1 : 2;
    return RANK_STEP *
           (!trial->written->has_at && count_live(trial->game, &trial->touching, ends + 1) > ends);
}

static bool has_live_spot_alone(const Trial *trial, VertexSet side, const VertexSet *other) {
    vertex_set_subtract(&side, other);
    return count_live(trial->game, &side, 1) > 0;
}

/* Clubs leave out only an empty list, so with none the line should have an empty side. */
static void try_without_list(Trial *trial, SideMark free_side, Readings *readings) {
    Banks sides = trial->banks;
    vertex_set_unite(free_side == SIDE_LEFT ? &sides.left : &sides.right, &trial->free);
    trial->move.left = free_side == SIDE_LEFT ? trial->free : (VertexSet){0};
    const bool separates = has_live_spot_alone(trial, sides.left, &sides.right) &&
                           has_live_spot_alone(trial, sides.right, &sides.left);
    add_reading(readings, &trial->move, rank_without_list(trial) + separates);
}

/* Each listed spot brings its whole boundary. */
static VertexSet boundaries_listed(const Trial *trial) {
    const PlanarMap *map = trial->game->map;
    const VertexSet *list = &trial->written->list;
    VertexSet brought = {0};
    for (VertexId spot = vertex_set_next(list, 0); spot != NO_VERTEX;
         spot = vertex_set_next(list, spot + 1)) {
        Corner corner;
        if (vertex_set_has(&trial->free, spot) && !vertex_set_has(&brought, spot) &&
            planar_corner_in_face(map, spot, trial->region, &corner)) {
            planar_add_boundary_vertices(map, corner, &brought);
        }
    }
    return brought;
}

static void try_list_on(Trial *trial, SideMark side, const VertexSet *brought, Readings *readings) {
    const WrittenMove *written = trial->written;
    if (written->side != SIDE_UNMARKED && written->side != side) {
        return;
    }
    VertexSet listed_side = side == SIDE_LEFT ? trial->banks.left : trial->banks.right;
    vertex_set_unite(&listed_side, brought);
    VertexSet strays = written->list;
    vertex_set_subtract(&strays, &listed_side);
    /* The new spot is on both sides, so listing it does no harm. */
    const VertexId stray = vertex_set_next(&strays, 0);
    if (stray != NO_VERTEX && stray != written->made) {
        return;
    }
    trial->move.left = side == SIDE_LEFT ? *brought : trial->free;
    if (side == SIDE_RIGHT) {
        vertex_set_subtract(&trial->move.left, brought);
    }
    /* The rank counts the live spots on this side alone that the list leaves out. */
    vertex_set_subtract(&listed_side, side == SIDE_LEFT ? &trial->banks.right : &trial->banks.left);
    vertex_set_subtract(&listed_side, &written->list);
    add_reading(readings, &trial->move,
                RANK_STEP * count_live(trial->game, &listed_side, G_MAXINT));
}

static void try_closing(Trial *trial, Readings *readings) {
    trial->banks = readings_banks(trial->game->map, trial->move.from, trial->move.to);
    trial->free = trial->touching;
    vertex_set_subtract(&trial->free, &trial->banks.left);
    vertex_set_subtract(&trial->free, &trial->banks.right);
    if (trial->written->has_list) {
        const VertexSet brought = boundaries_listed(trial);
        readings->misfit = MISFIT_LIST;
        try_list_on(trial, SIDE_LEFT, &brought, readings);
        try_list_on(trial, SIDE_RIGHT, &brought, readings);
        return;
    }
    try_without_list(trial, SIDE_RIGHT, readings);
    try_without_list(trial, SIDE_LEFT, readings);
}

static void try_corners(const Game *game, const WrittenMove *written, Corner from, Corner to,
                        Readings *readings) {
    const FaceId region = planar_corner_face(game->map, from);
    if (written->has_at && !planar_corner_in_face(game->map, written->at, region, NULL)) {
        readings->misfit = MAX(readings->misfit, MISFIT_AT);
        return;
    }
    Trial trial = {.game = game,
                   .written = written,
                   .move = {.from = from, .to = to},
                   .region = region,
                   .touching = planar_face_vertices(game->map, region)};
    if (sprouts_move_closes(game, &trial.move)) {
        try_closing(&trial, readings);
    } else if (written->has_list) {
        readings->misfit = MAX(readings->misfit, MISFIT_CLOSES_NOTHING);
    } else {
        add_reading(readings, &trial.move, rank_without_list(&trial));
    }
}

static int marked_corners(const Game *game, const WrittenEnd *end, Corner corners[2]) {
    const int count = sprouts_open_corners(game, end->spot, corners);
    if (end->corner == CORNER_B) {
        corners[0] = corners[1];
        return count - 1;
    }
    return end->corner == CORNER_A ? 1 : count;
}

void readings_find(const Game *game, const WrittenMove *written, Readings *readings) {
    readings->count = 0;
    readings->misfit = MISFIT_ENDS;
    Corner from[2];
    Corner to[2];
    const int from_count = marked_corners(game, &written->from, from);
    const int to_count = marked_corners(game, &written->to, to);
    for (int i = 0; i < from_count; i++) {
        for (int j = 0; j < to_count; j++) {
            if (sprouts_may_join(game, from[i], to[j])) {
                try_corners(game, written, from[i], to[j], readings);
            }
        }
    }
}
