#include "games/sprouts/likeness.h"

#include "base/random.h"

#include <string.h>

enum {
    MOST_CORNERS = SPOT_LIVES * PLANAR_MAX_VERTICES,
    /* Each round lets a spot's colour see one neighbour, or one region, further. */
    COLOUR_ROUNDS = 4,
};

/* One boundary, reduced to the corners that matter: corners[first] up to corners[end]. */
typedef struct {
    FaceId face;
    int first, end;
    uint64_t digest; /* the same for its mirror image */
} Circuit;

typedef struct {
    uint64_t forward, backward;
    int lives;
} RegionSum;

struct Likeness {
    Corner corners[MOST_CORNERS];
    uint64_t colours[MOST_CORNERS]; /* what each corner counts as */
    Circuit circuits[MOST_CORNERS];
    int corner_count, circuit_count;
    bool walked[MOST_CORNERS]; /* by dart */
    RegionSum regions[PLANAR_MAX_VERTICES];
    uint64_t spot_colours[PLANAR_MAX_VERTICES];
};

Likeness *likeness_new(void) {
    return g_new(Likeness, 1);
}

static void gather_circuit(Likeness *likeness, const Game *game, Corner start,
                           const VertexSet *spots) {
    Circuit circuit = {planar_corner_face(game->map, start), likeness->corner_count, 0, 0};
    VertexId previous = NO_VERTEX;
    Corner corner = start;
    do {
        if (corner.dart != NO_DART) {
            likeness->walked[corner.dart] = true;
        }
        if (vertex_set_has(spots, corner.vertex)) {
            likeness->corners[likeness->corner_count++] = corner;
            /* Counted once, or a lone live spot with two corners would look like a move. */
            const bool again = previous != NO_VERTEX &&
                               (corner.vertex == previous || corner.vertex == start.vertex);
            likeness->regions[circuit.face].lives +=
                again ? 0 : sprouts_spot_lives(game, corner.vertex);
            previous = corner.vertex;
        }
        corner = planar_next_corner(game->map, corner);
    } while (corner.dart != start.dart);
    circuit.end = likeness->corner_count;
    likeness->circuits[likeness->circuit_count++] = circuit;
}

static void gather(Likeness *likeness, const Game *game, const VertexSet *spots) {
    const PlanarMap *map = game->map;
    likeness->corner_count = likeness->circuit_count = 0;
    memset(likeness->walked, 0, 2 * (size_t)map->edge_count);
    memset(likeness->regions, 0, sizeof(RegionSum) * (size_t)map->face_count);
    for (VertexId spot = vertex_set_next(spots, 0); spot != NO_VERTEX && spot < map->vertex_count;
         spot = vertex_set_next(spots, spot + 1)) {
        Corner corner = planar_first_corner(map, spot);
        for (int i = 0; i < MAX(planar_degree(map, spot), 1); i++) {
            if (corner.dart == NO_DART || !likeness->walked[corner.dart]) {
                gather_circuit(likeness, game, corner, spots);
            }
            corner = planar_clockwise_corner(map, corner);
        }
    }
}

static bool is_playable(const Likeness *likeness, FaceId face) {
    return likeness->regions[face].lives >= 2;
}

static uint64_t colour_before(const Likeness *likeness, const Circuit *circuit, int at) {
    return likeness->colours[at == circuit->first ? circuit->end - 1 : at - 1];
}

static uint64_t colour_after(const Likeness *likeness, const Circuit *circuit, int at) {
    return likeness->colours[at + 1 == circuit->end ? circuit->first : at + 1];
}

static uint64_t digest_of_run(uint64_t first, uint64_t second, uint64_t third) {
    return hash_mix((first * UINT64_C(0x9e3779b97f4a7c15) + second) * UINT64_C(0xff51afd7ed558ccd) +
                    third);
}

/* A sum over runs of three corners does not depend on where the walk began. */
static void sum_circuit(Likeness *likeness, Circuit *circuit) {
    uint64_t forward = 0;
    uint64_t backward = 0;
    for (int at = circuit->first; at < circuit->end; at++) {
        const uint64_t before = colour_before(likeness, circuit, at);
        const uint64_t after = colour_after(likeness, circuit, at);
        forward += digest_of_run(before, likeness->colours[at], after);
        backward += digest_of_run(after, likeness->colours[at], before);
    }
    circuit->digest = MIN(forward, backward);
    likeness->regions[circuit->face].forward += hash_mix(forward);
    likeness->regions[circuit->face].backward += hash_mix(backward);
}

static uint64_t region_digest(const Likeness *likeness, FaceId face, bool handed) {
    const RegionSum *sum = &likeness->regions[face];
    return hash_mix(handed ? sum->forward : MIN(sum->forward, sum->backward));
}

static uint64_t sum_regions(Likeness *likeness, int face_count, bool handed) {
    for (FaceId face = 0; face < face_count; face++) {
        likeness->regions[face].forward = likeness->regions[face].backward = 0;
    }
    for (int i = 0; i < likeness->circuit_count; i++) {
        if (is_playable(likeness, likeness->circuits[i].face)) {
            sum_circuit(likeness, &likeness->circuits[i]);
        }
    }
    uint64_t digest = 0;
    for (FaceId face = 0; face < face_count; face++) {
        digest += is_playable(likeness, face) ? region_digest(likeness, face, handed) : 0;
    }
    return digest;
}

uint64_t likeness_of_spots(Likeness *likeness, const Game *game, const VertexSet *spots,
                           bool handed) {
    gather(likeness, game, spots);
    for (int at = 0; at < likeness->corner_count; at++) {
        const Corner corner = likeness->corners[at];
        const bool is_oldest = corner.dart == planar_first_corner(game->map, corner.vertex).dart;
        likeness->colours[at] = 2 * (uint64_t)corner.vertex + (handed && is_oldest ? 2 : 1);
    }
    return sum_regions(likeness, game->map->face_count, handed);
}

/* Each spot takes a new colour from its neighbours, boundaries and regions. */
static void recolour_spots(Likeness *likeness) {
    for (int i = 0; i < likeness->circuit_count; i++) {
        const Circuit *circuit = &likeness->circuits[i];
        if (!is_playable(likeness, circuit->face)) {
            continue;
        }
        const uint64_t setting =
            hash_join(region_digest(likeness, circuit->face, false), circuit->digest);
        for (int at = circuit->first; at < circuit->end; at++) {
            const uint64_t neighbours = hash_mix(colour_before(likeness, circuit, at)) +
                                        hash_mix(colour_after(likeness, circuit, at));
            likeness->spot_colours[likeness->corners[at].vertex] += hash_join(setting, neighbours);
        }
    }
}

/* A spot's two corners with no live spot between them offer only the moves that one would. */
static void drop_doubled_corners(Likeness *likeness, Circuit *circuit) {
    Corner *corners = likeness->corners;
    int kept = circuit->first + 1;
    for (int at = kept; at < circuit->end; at++) {
        const bool wraps =
            at + 1 == circuit->end && corners[at].vertex == corners[circuit->first].vertex;
        if (corners[at].vertex != corners[kept - 1].vertex && !wraps) {
            corners[kept++] = corners[at];
        }
    }
    circuit->end = kept;
}

/* A spot's lives, and whether it links two regions where play goes on. */
static uint64_t first_colour(const Likeness *likeness, const Game *game, VertexId spot) {
    Corner corners[2];
    if (sprouts_open_corners(game, spot, corners) < 2) {
        return hash_join((uint64_t)sprouts_spot_lives(game, spot), 0);
    }
    const FaceId one = planar_corner_face(game->map, corners[0]);
    const FaceId other = planar_corner_face(game->map, corners[1]);
    return hash_join(1, one != other && is_playable(likeness, one) && is_playable(likeness, other));
}

uint64_t likeness_of_play(Likeness *likeness, const Game *game) {
    const VertexSet live = sprouts_live_spots(game);
    gather(likeness, game, &live);
    for (int i = 0; i < likeness->circuit_count; i++) {
        drop_doubled_corners(likeness, &likeness->circuits[i]);
    }
    for (VertexId spot = 0; spot < game->map->vertex_count; spot++) {
        likeness->spot_colours[spot] = first_colour(likeness, game, spot);
    }
    uint64_t digest = 0;
    for (int round = 0; round < COLOUR_ROUNDS; round++) {
        for (int at = 0; at < likeness->corner_count; at++) {
            likeness->colours[at] = likeness->spot_colours[likeness->corners[at].vertex];
        }
        digest = sum_regions(likeness, game->map->face_count, false);
        recolour_spots(likeness);
    }
    return digest;
}
