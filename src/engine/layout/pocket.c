/* The largest circle that fits in a region. */
#include "engine/layout/roominess.h"

static const double PRECISION_UNITS = 0.05;

typedef struct {
    Vec from, to;
} Side;

typedef struct {
    Vec centre;
    double half_side;
    double depth; /* of its centre in the region; negative outside */
} Square;

static GArray *sides_of(const Drawing *drawing, const PlanarMap *map, FaceId face) {
    GArray *sides = g_array_new(false, false, sizeof(Side));
    for (DartId dart = 0; dart < 2 * map->edge_count; dart++) {
        /* A line with the region on both sides does not divide it. */
        if (planar_face(map, dart) != face || planar_face(map, dart_twin(dart)) == face) {
            continue;
        }
        const Polyline *line = &drawing->edges[dart_edge(dart)];
        for (int index = 1; index < line->count; index++) {
            Side side = {centred_from_point(line->points[index - 1]),
                         centred_from_point(line->points[index])};
            g_array_append_val(sides, side);
        }
    }
    return sides;
}

static Square square_at(const GArray *sides, Vec centre, double half_side) {
    double least = INFINITY;
    bool inside = false;
    for (guint index = 0; index < sides->len; index++) {
        Side side = g_array_index(sides, Side, index);
        double squared = vec_segment_squared(centre, side.from, side.to);
        least = MIN(least, squared);
        inside ^= vec_winding(centre, side.from, side.to) != 0;
    }
    return (Square){centre, half_side, inside ? sqrt(least) : -sqrt(least)};
}

/* Searches the quarters of a square, deepest first, while they could hold a deeper point. */
static double search(const GArray *sides, Square square, double best, double enough) {
    best = MAX(best, square.depth);
    if (best >= enough || square.depth + G_SQRT2 * square.half_side < best + PRECISION_UNITS) {
        return best;
    }
    Square quarters[4];
    double half = square.half_side / 2;
    for (int count = 0; count < 4; count++) {
        Vec corner = {count % 2 ? 1 : -1, count < 2 ? 1 : -1};
        Square quarter = square_at(sides, vec_step(square.centre, corner, half), half);
        int place = count;
        for (; place > 0 && quarters[place - 1].depth < quarter.depth; place--) {
            quarters[place] = quarters[place - 1];
        }
        quarters[place] = quarter;
    }
    for (int index = 0; index < 4; index++) {
        best = search(sides, quarters[index], best, enough);
    }
    return best;
}

double pocket_radius(const Drawing *drawing, const PlanarMap *map, FaceId face, double enough) {
    g_autoptr(GArray) sides = sides_of(drawing, map, face);
    Vec low = {INFINITY, INFINITY};
    Vec high = {-INFINITY, -INFINITY};
    for (guint index = 0; index < sides->len; index++) {
        Vec at = vec_mix(g_array_index(sides, Side, index).from,
                         g_array_index(sides, Side, index).to, 0.5);
        low = (Vec){MIN(low.x, at.x), MIN(low.y, at.y)};
        high = (Vec){MAX(high.x, at.x), MAX(high.y, at.y)};
    }
    Square all = square_at(sides, vec_mix(low, high, 0.5), MAX(high.x - low.x, high.y - low.y) / 2);
    return fmin(search(sides, all, 0, enough), enough);
}
