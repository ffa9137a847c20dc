#include "engine/layout/depths.h"

#include "engine/layout/plan.h"

enum { FEWEST_RINGS = 24 };

static const double FRAME_DISCOUNT = 0.7;

FaceDepth *depths_from(const PlanarMap *map, FaceId outside) {
    /* The darts of each face, as linked lists. */
    g_autofree DartId *first = g_new(DartId, (gsize)map->face_count);
    g_autofree DartId *next = g_new(DartId, 2 * (gsize)map->edge_count + 1);
    for (FaceId face = 0; face < map->face_count; face++) {
        first[face] = NO_DART;
    }
    for (DartId dart = 2 * map->edge_count - 1; dart >= 0; dart--) {
        next[dart] = first[planar_face(map, dart)];
        first[planar_face(map, dart)] = dart;
    }
    FaceDepth *depths = g_new0(FaceDepth, (gsize)map->face_count);
    g_autofree FaceId *queue = g_new(FaceId, (gsize)map->face_count);
    int queued = 0;
    queue[queued++] = outside;
    depths[outside].entry = NO_DART;
    for (int done = 0; done < queued; done++) {
        FaceId face = queue[done];
        for (DartId dart = first[face]; dart != NO_DART; dart = next[dart]) {
            FaceId beyond = planar_face(map, dart_twin(dart));
            if (beyond != outside && depths[beyond].depth == 0) {
                depths[beyond] = (FaceDepth){depths[face].depth + 1, dart_twin(dart)};
                queue[queued++] = beyond;
            }
        }
    }
    return depths;
}

bool depths_are_chain(const PlanarMap *map, const FaceDepth *depths) {
    for (FaceId face = 0; face < map->face_count; face++) {
        if (depths[face].depth == map->face_count - 1) {
            return true;
        }
    }
    return false;
}

int depths_boundary_length(const PlanarMap *map, DartId start) {
    int length = 1;
    for (DartId dart = planar_next(map, start); dart != start; dart = planar_next(map, dart)) {
        length++;
    }
    return length;
}

/* One closed curve with nothing hanging off it or floating beside it. */
static bool is_frame(const PlanarMap *map, FaceId face) {
    for (DartId dart = 0; dart < 2 * map->edge_count; dart += 2) {
        if (planar_face(map, dart) == face && planar_face(map, dart_twin(dart)) == face) {
            return false;
        }
    }
    g_autofree Corner *boundaries = g_new(Corner, (gsize)map->piece_count);
    return planar_boundaries(map, face, boundaries) == 1;
}

/* Every line that has to go round other faces uses up room, so shallow nesting is best. But a frame
 * fills a round window well, and loops that nest one in another belong round one centre. */
static double outside_cost(const PlanarMap *map, FaceId outside, const double *weights) {
    g_autofree FaceDepth *depths = depths_from(map, outside);
    double cost = 0;
    for (FaceId face = 0; face < map->face_count; face++) {
        cost += weights[face] * depths[face].depth;
    }
    if (!is_frame(map, outside)) {
        return cost;
    }
    return map->face_count > FEWEST_RINGS && depths_are_chain(map, depths) ? 0
                                                                           : cost * FRAME_DISCOUNT;
}

static int compare_costs(const void *first, const void *second, void *costs) {
    double a = ((const double *)costs)[*(const FaceId *)first];
    double b = ((const double *)costs)[*(const FaceId *)second];
    return (a > b) - (a < b);
}

GArray *depths_rank_outsides(const PlanarMap *map) {
    g_autofree double *weights = plan_face_weights(map, 0);
    g_autofree double *costs = g_new(double, (gsize)map->face_count);
    GArray *ranked = g_array_new(false, false, sizeof(FaceId));
    for (FaceId face = 0; face < map->face_count; face++) {
        costs[face] = outside_cost(map, face, weights);
        g_array_append_val(ranked, face);
    }
    g_array_sort_with_data(ranked, compare_costs, costs); /* stable, so ties stay in order */
    return ranked;
}
