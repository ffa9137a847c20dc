#include "engine/layout/plan.h"

#include "engine/layout/style.h"

enum { COUNTED_ARCS = 24 };

static const double FACE_WEIGHT = 2;
static const double LONE_SPOT_WEIGHT = 3;

static Through through_vertex(const Game *game, VertexId vertex) {
    const PlanarMap *map = game->map;
    DartId first = planar_first_corner(map, vertex).dart;
    if (planar_degree(map, vertex) == 2) {
        return (Through){{first, planar_clockwise(map, first)}};
    }
    int index = game_vertex_move(game, vertex);
    if (index < 0 || game->moves[index].edge_count != 2) {
        return (Through){{NO_DART, NO_DART}};
    }
    Through through;
    for (int half = 0; half < 2; half++) {
        DartId dart = edge_dart(game->moves[index].first_edge + half);
        through.darts[half] = planar_origin(map, dart) == vertex ? dart : dart_twin(dart);
    }
    return through;
}

Plan *plan_new(const Game *game, FaceId outside) {
    const LayoutStyle *style = layout_style(game);
    const int anchors = style->draw_rim ? game->rules.anchors : 0;
    Plan *plan = g_malloc(sizeof(Plan) + sizeof(Through) * (size_t)game->map->vertex_count);
    *plan = (Plan){game->map, anchors, style->draw_rim, outside};
    for (VertexId vertex = 0; vertex < game->map->vertex_count; vertex++) {
        plan->through[vertex] =
            vertex < anchors ? (Through){{NO_DART, NO_DART}} : through_vertex(game, vertex);
    }
    return plan;
}

DartId plan_opposite(const Plan *plan, DartId dart) {
    const DartId *pair = plan->through[planar_origin(plan->map, dart)].darts;
    if (dart == pair[0]) {
        return pair[1];
    }
    return dart == pair[1] ? pair[0] : NO_DART;
}

double plan_arc_weight(const PlanarMap *map, int anchors) {
    int counted = MAX(COUNTED_ARCS, (map->edge_count - anchors) / 2);
    return anchors > counted ? (double)counted / anchors : 1;
}

double *plan_face_weights(const PlanarMap *map, int anchors) {
    double *weights = g_new0(double, (gsize)map->face_count);
    for (FaceId face = 0; face < map->face_count; face++) {
        weights[face] = FACE_WEIGHT;
    }
    for (DartId dart = 0; dart < 2 * map->edge_count; dart++) {
        weights[planar_face(map, dart)] +=
            dart_edge(dart) < anchors ? plan_arc_weight(map, anchors) : 1;
    }
    for (VertexId vertex = 0; vertex < map->vertex_count; vertex++) {
        if (planar_degree(map, vertex) == 0) {
            weights[planar_corner_face(map, planar_first_corner(map, vertex))] += LONE_SPOT_WEIGHT;
        }
    }
    return weights;
}
