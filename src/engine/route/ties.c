/* The shortest tie of either side is made first, so the narrowest gaps are the ones closed. A tie
 * joins two separate pieces, and therefore never cuts the region in two. */
#include "engine/route/trail.h"

/* Pieces are numbered so that the odd ones go on the left. The first two are the banks. */
enum { RIGHT_BANK, LEFT_BANK, BANKS, NO_PIECE = -1, LINE_END = -2 };

/* An empty loop is thrown round a free stake: a roomy one, not far away. */
static const double PEG_ROOM = 8;
static const double PEG_DISTANCE_COST = 0.25;

typedef struct {
    const RegionGround *ground;
    Ties *ties;
    int *pieces;     /* by stake */
    int next_piece;  /* even */
    int loose[2];    /* by side: the pieces that are not yet tied */
    int loop_stake;  /* or NO_PLACE */
    bool is_bare[2]; /* by side: its bank is no more than the loop's spot */
} Tying;

static int new_piece(Tying *tying, bool is_left) {
    tying->loose[is_left]++;
    tying->next_piece += 2;
    return tying->next_piece - 2 + is_left;
}

static void mark_walls(const PlanarMap *map, Corner from, Corner to, int piece, int *wall_pieces) {
    DartId dart = from.dart;
    do {
        wall_pieces[dart] = piece;
        dart = planar_next(map, dart);
    } while (dart != to.dart);
}

static void mark_boundary(Tying *tying, const Errand *errand, Corner boundary, int *wall_pieces) {
    const PlanarMap *map = tying->ground->map;
    const VertexSet vertices = planar_boundary_vertices(map, boundary);
    if (vertex_set_has(&vertices, errand->from.vertex)) {
        return;
    }
    const int piece = new_piece(tying, errand->left && vertex_sets_meet(&vertices, errand->left));
    if (boundary.dart == NO_DART) {
        tying->pieces[ground_corner_stake(tying->ground, boundary)] = piece;
    } else {
        mark_walls(map, boundary, boundary, piece, wall_pieces);
    }
}

static void mark_pieces(Tying *tying, const Errand *errand, bool is_frame_left) {
    const RegionGround *ground = tying->ground;
    const PlanarMap *map = ground->map;
    g_autofree int *wall_pieces = g_new0(int, ground_frame_wall(ground) + 1);
    g_autofree Corner *boundaries = g_new(Corner, map->piece_count);
    const int count = planar_boundaries(map, planar_corner_face(map, errand->from), boundaries);
    for (int i = 0; i < count; i++) {
        mark_boundary(tying, errand, boundaries[i], wall_pieces);
    }
    if (tying->loop_stake == NO_PLACE) {
        mark_walls(map, errand->to, errand->from, LEFT_BANK, wall_pieces);
    }
    if (ground->has_frame) {
        wall_pieces[ground_frame_wall(ground)] = new_piece(tying, is_frame_left);
    }
    for (int stake = 0; stake < ground->stake_count; stake++) {
        const int wall = ground->mesh->sides[ground->stakes[stake].side].wall;
        tying->pieces[stake] = wall == MESH_NONE ? tying->pieces[stake] : wall_pieces[wall];
    }
    tying->pieces[ground_corner_stake(ground, errand->from)] = LINE_END;
    tying->pieces[ground_corner_stake(ground, errand->to)] = LINE_END;
}

static bool add_peg(Tying *tying, bool is_left) {
    const RegionGround *ground = tying->ground;
    g_auto(WayFrontier) frontier = frontier_new(ground->stake_count);
    frontier_offer(&frontier, tying->loop_stake, 0, NO_PLACE);
    ground_spread(ground, &frontier);
    int best = NO_PLACE;
    double best_merit = -INFINITY;
    for (int stake = 0; stake < ground->stake_count; stake++) {
        const double merit =
            fmin(ground->stakes[stake].room, PEG_ROOM) - PEG_DISTANCE_COST * frontier.costs[stake];
        if (tying->pieces[stake] == NO_PIECE && merit > best_merit) {
            best = stake;
            best_merit = merit;
        }
    }
    if (best != NO_PLACE) {
        tying->pieces[best] = new_piece(tying, is_left);
    }
    return best != NO_PLACE;
}

/* The pieces of one side grow outward together, until two meet. */
typedef struct {
    WayFrontier frontier;
    int *nearest; /* by stake: a piece */
    int meeting;  /* a side of the mesh, or MESH_NONE */
    double length;
} TieSearch;

static void clear_search(TieSearch *search) {
    frontier_clear(&search->frontier);
    g_free(search->nearest);
}
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(TieSearch, clear_search)

static void grow_from(const Tying *tying, int stake, TieSearch *search) {
    const RegionGround *ground = tying->ground;
    const double *costs = search->frontier.costs;
    for (int side = ground->stakes[stake].side; side != MESH_NONE;
         side = ground_next_side(ground, side)) {
        const int far = ground_far_stake(ground, side);
        const double cost = costs[stake] + ground_side_length(ground, side);
        if (mesh_is_wall(ground->mesh, side)) {
            continue;
        }
        if (tying->pieces[far] == NO_PIECE && frontier_offer(&search->frontier, far, cost, side)) {
            search->nearest[far] = search->nearest[stake];
        } else if (cost + costs[far] < search->length &&
                   search->nearest[far] != search->nearest[stake] &&
                   (costs[far] <= costs[stake] || tying->pieces[far] != NO_PIECE)) {
            search->length = cost + costs[far];
            search->meeting = side;
        }
    }
}

static TieSearch find_tie(const Tying *tying, int bank) {
    const RegionGround *ground = tying->ground;
    TieSearch search = {frontier_new(ground->stake_count), g_new0(int, ground->stake_count),
                        MESH_NONE, INFINITY};
    for (int stake = 0; tying->loose[bank] > 0 && stake < ground->stake_count; stake++) {
        const bool is_root = stake == tying->loop_stake && tying->is_bare[bank];
        const int piece = is_root ? bank : tying->pieces[stake];
        if (piece >= 0 && piece % 2 == bank) {
            search.nearest[stake] = piece;
            frontier_offer(&search.frontier, stake, fmin(ground->stakes[stake].room, 0), MESH_NONE);
        }
    }
    for (int stake = frontier_take(&search.frontier);
         stake != NO_PLACE && 2 * search.frontier.costs[stake] < search.length;
         stake = frontier_take(&search.frontier)) {
        grow_from(tying, stake, &search);
    }
    return search;
}

/* From the meeting back to one of the pieces. */
static void lay_half(Tying *tying, const TieSearch *search, int side, int piece) {
    const RegionGround *ground = tying->ground;
    while (side != MESH_NONE) {
        const int stake = ground->side_stakes[side];
        tying->ties->is_tied[side] = tying->ties->is_tied[ground->mesh->sides[side].twin] = true;
        if (stake != tying->loop_stake) {
            tying->pieces[stake] = piece;
        } else {
            tying->is_bare[piece % 2] = false;
            tying->ties->loop_side = piece % 2 == LEFT_BANK ? side : tying->ties->loop_side;
        }
        side = search->frontier.ways[stake];
    }
}

static void lay_tie(Tying *tying, const TieSearch *search) {
    const RegionGround *ground = tying->ground;
    const int first = search->nearest[ground->side_stakes[search->meeting]];
    const int second = search->nearest[ground_far_stake(ground, search->meeting)];
    const int kept = MIN(first, second);
    lay_half(tying, search, search->meeting, kept);
    lay_half(tying, search, ground->mesh->sides[search->meeting].twin, kept);
    for (int stake = 0; stake < ground->stake_count; stake++) {
        tying->pieces[stake] =
            tying->pieces[stake] == MAX(first, second) ? kept : tying->pieces[stake];
    }
    tying->loose[kept % 2]--;
}

static bool tie_all(Tying *tying) {
    while (tying->loose[LEFT_BANK] + tying->loose[RIGHT_BANK] > 0) {
        g_auto(TieSearch) left = find_tie(tying, LEFT_BANK);
        g_auto(TieSearch) right = find_tie(tying, RIGHT_BANK);
        const TieSearch *shorter = left.length < right.length ? &left : &right;
        if (shorter->meeting == MESH_NONE) {
            return false;
        }
        lay_tie(tying, shorter);
    }
    return true;
}

bool ties_make(const RegionGround *ground, const Errand *errand, bool is_frame_left, Ties *ties) {
    *ties = (Ties){g_new0(bool, ground->mesh->side_count), MESH_NONE};
    if (!planar_same_boundary(ground->map, errand->from, errand->to)) {
        return true;
    }
    const bool is_loop = corner_equal(errand->from, errand->to);
    g_autofree int *pieces = g_new(int, ground->stake_count);
    for (int stake = 0; stake < ground->stake_count; stake++) {
        pieces[stake] = NO_PIECE;
    }
    Tying tying = {.ground = ground,
                   .ties = ties,
                   .pieces = pieces,
                   .next_piece = BANKS,
                   .loop_stake = is_loop ? ground_corner_stake(ground, errand->from) : NO_PLACE,
                   .is_bare = {[LEFT_BANK] = is_loop, [RIGHT_BANK] = errand->from.dart == NO_DART}};
    mark_pieces(&tying, errand, is_frame_left);
    for (int bank = 0; bank < BANKS; bank++) {
        if (tying.is_bare[bank] && tying.loose[bank] == 0 && !add_peg(&tying, bank == LEFT_BANK)) {
            return false;
        }
    }
    return tie_all(&tying);
}
