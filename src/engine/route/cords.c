#include "engine/route/cords.h"

static const double FINEST_SPACING = 0.5;
static const double SPACING_PER_GAP = 2;
static const double SHORTEST_OLD_ROD = 0.25;
static const double OLD_LINE_FLATNESS = 0.02;
static const double LEAST_HEFT = 2;
static const double SAFE_SHARE = 0.45; /* of a gap, since both its sides may close in */

static int vertex_bead(const Cords *cords, VertexId vertex) {
    return vertex < cords->moving_vertex ? vertex
                                         : cords->moving_bead + vertex - cords->moving_vertex;
}

static int add_bead(Cords *cords, CordBead bead) {
    return (int)g_array_append_val(cords->beads, bead)->len - 1;
}

static void add_vertex(Cords *cords, VertexId vertex, CordBead bead) {
    const int index = add_bead(cords, bead);
    const Rod rod = {.from = index,
                     .to = index,
                     .edge = -1,
                     .ends = {vertex, vertex},
                     .is_new = vertex >= cords->settling->new_vertex};
    g_array_append_val(cords->rods, rod);
}

/* Carries a cord on to `to`, in rods no longer than `longest`. `last` is the bead that is there
 * already, or -1. Each rod is made from the one before. */
static void extend(Cords *cords, Rod *rod, CordBead to, int last, double longest) {
    const CordBead from = *cords_bead(cords, rod->to);
    const double length = vec_distance(from.at, to.at);
    const int parts = MAX((int)ceil(length / longest), 1);
    for (int part = 1; part <= parts; part++) {
        const double share = (double)part / parts;
        const CordBead bead = {vec_mix(from.at, to.at, share), vec_mix(from.home, to.home, share),
                               0};
        rod->from = rod->to;
        rod->to = part == parts && last >= 0 ? last : add_bead(cords, bead);
        rod->along[0] += rod->length;
        rod->length = rod->heft = length / parts;
        g_array_append_vals(cords->rods, rod, 1);
    }
}

static Rod begin_cord(Cords *cords, EdgeId edge) {
    const PlanarMap *map = cords->plan->map;
    const VertexId origin = planar_origin(map, edge_dart(edge));
    cords->first_rods[edge] = (int)cords->rods->len;
    return (Rod){.to = vertex_bead(cords, origin),
                 .edge = edge,
                 .ends = {origin, planar_target(map, edge_dart(edge))},
                 .is_new = edge >= cords->settling->new_edge};
}

static void measure_cord(Cords *cords, EdgeId edge) {
    Rod *first = cords_rod(cords, cords->first_rods[edge]);
    const Rod *end = cords_rod(cords, cords->end_rods[edge]);
    double length = 0;
    double counted = 0;
    for (Rod *rod = first; rod < end; rod++) {
        rod->length =
            vec_distance(cords_bead(cords, rod->from)->at, cords_bead(cords, rod->to)->at);
        rod->along[0] = length;
        length += rod->length;
        rod->heft = length - counted > LEAST_HEFT || rod + 1 == end ? length - counted : 0;
        counted += rod->heft;
    }
    for (Rod *rod = first; rod < end; rod++) {
        rod->along[1] = length - rod->along[0];
    }
}

static void end_cord(Cords *cords, EdgeId edge) {
    cords->end_rods[edge] = (int)cords->rods->len;
    measure_cord(cords, edge);
}

void cords_measure(Cords *cords) {
    for (EdgeId edge = cords->moving_edge; edge < cords->plan->map->edge_count; edge++) {
        measure_cord(cords, edge);
    }
}

static CordBead bead_at(Point point) {
    return (CordBead){point_in_units(point), point_in_units(point), 0};
}

static void add_line(Cords *cords, EdgeId edge, const Polyline *line) {
    Rod rod = begin_cord(cords, edge);
    for (int i = 1; i < line->count; i++) {
        extend(cords, &rod, bead_at(line->points[i]),
               i + 1 == line->count ? vertex_bead(cords, rod.ends[1]) : -1, CORDS_LONGEST_ROD);
    }
    end_cord(cords, rod.edge);
}

static void add_frame(Cords *cords) {
    const Coord low = -coord_from_units(FRAME_MARGIN);
    const Coord high = BOARD_SIDE - low;
    const Point corners[] = {{low, high}, {high, high}, {high, low}, {low, low}};
    Rod rod = {.to = add_bead(cords, bead_at(corners[3])),
               .edge = cords->plan->map->edge_count,
               .ends = {NO_VERTEX, NO_VERTEX}};
    for (size_t i = 0; i < G_N_ELEMENTS(corners); i++) {
        extend(cords, &rod, bead_at(corners[i]), -1, CORDS_LONGEST_ROD);
    }
}

/* A line that stays still matters only if it borders a region with a moving one. */
static bool *faces_astir(const Cords *cords) {
    const PlanarMap *map = cords->plan->map;
    bool *astir = g_new0(bool, map->face_count);
    for (DartId dart = edge_dart(cords->moving_edge); dart < 2 * map->edge_count; dart++) {
        astir[planar_face(map, dart)] = true;
    }
    return astir;
}

static void add_fixed_parts(Cords *cords, const Drawing *drawing) {
    const PlanarMap *map = cords->plan->map;
    g_autofree bool *astir = faces_astir(cords);
    for (VertexId vertex = 0; vertex < cords->moving_vertex; vertex++) {
        add_vertex(cords, vertex, bead_at(drawing->vertices[vertex]));
    }
    for (EdgeId edge = 0; edge < cords->moving_edge; edge++) {
        if (astir[planar_face(map, edge_dart(edge))] ||
            astir[planar_face(map, dart_twin(edge_dart(edge)))]) {
            add_line(cords, edge, &drawing->edges[edge]);
        }
    }
    if (cords->plan->anchors == 0) {
        add_frame(cords);
    }
    cords->moving_bead = (int)cords->beads->len;
    cords->moving_rod = (int)cords->rods->len;
}

Cords *cords_new(const Drawing *drawing, const Plan *plan, const Settling *settling) {
    const bool all_move = settling->old_range > 0;
    Cords *cords = g_new(Cords, 1);
    *cords = (Cords){.plan = plan,
                     .settling = settling,
                     .moving_vertex = all_move ? plan->anchors : settling->new_vertex,
                     .moving_edge = all_move ? plan->anchors : settling->new_edge,
                     .beads = g_array_new(FALSE, FALSE, sizeof(CordBead)),
                     .rods = g_array_new(FALSE, FALSE, sizeof(Rod)),
                     .first_rods = g_new0(int, plan->map->edge_count),
                     .end_rods = g_new0(int, plan->map->edge_count)};
    add_fixed_parts(cords, drawing);
    for (VertexId vertex = cords->moving_vertex; vertex < plan->map->vertex_count; vertex++) {
        add_vertex(cords, vertex, bead_at(drawing->vertices[vertex]));
    }
    for (EdgeId edge = cords->moving_edge; edge < plan->map->edge_count; edge++) {
        add_line(cords, edge, &drawing->edges[edge]);
    }
    return cords;
}

void cords_free(Cords *cords) {
    if (cords) {
        g_array_unref(cords->beads);
        g_array_unref(cords->rods);
        g_free(cords->first_rods);
        g_free(cords->end_rods);
        g_free(cords);
    }
}

static double spacing_at(const Rod *rod, const CordBead *beads, double spacing) {
    const double gap = fmin(rod->gap, fmin(beads[rod->from].gap, beads[rod->to].gap));
    return rod->is_new ? fmin(fmax(SPACING_PER_GAP * gap, FINEST_SPACING), spacing)
                       : CORDS_LONGEST_ROD;
}

/* Whatever the cut would sweep over is nearer to one of the two rods than the cut is deep. */
static bool may_merge(const Rod rods[2], const CordBead *beads, double spacing) {
    const Vec from = beads[rods[0].from].at;
    const Vec to = beads[rods[1].to].at;
    const double depth = sqrt(vec_segment_squared(beads[rods[0].to].at, from, to));
    const double wanted =
        fmin(spacing_at(&rods[0], beads, spacing), spacing_at(&rods[1], beads, spacing));
    const bool is_short =
        fmin(rods[0].length, rods[1].length) < (rods[0].is_new ? wanted / 3 : SHORTEST_OLD_ROD);
    return is_short && depth < SAFE_SHARE * fmin(rods[0].gap, rods[1].gap) &&
           (rods[0].is_new || depth < OLD_LINE_FLATNESS);
}

void cords_restring(Cords *cords, double spacing) {
    const PlanarMap *map = cords->plan->map;
    g_autofree CordBead *beads = g_memdup2(cords->beads->data, sizeof *beads * cords->beads->len);
    g_autofree Rod *rods = g_memdup2(cords->rods->data, sizeof *rods * cords->rods->len);
    const int rod_count = (int)cords->rods->len;
    const int moving_vertices = map->vertex_count - cords->moving_vertex;
    g_array_set_size(cords->beads, (guint)(cords->moving_bead + moving_vertices));
    g_array_set_size(cords->rods, (guint)(cords->moving_rod + moving_vertices));
    for (int index = (int)cords->rods->len; index < rod_count;) {
        Rod rod = begin_cord(cords, rods[index].edge);
        const int first = index;
        const int end = vertex_bead(cords, rod.ends[1]);
        for (; index < rod_count && rods[index].edge == rod.edge; index++) {
            const double longest = spacing_at(&rods[index], beads, spacing);
            const bool keeps_a_bead =
                index > first || rods[MIN(index + 1, rod_count - 1)].to != end;
            index +=
                rods[index].to != end && keeps_a_bead && may_merge(&rods[index], beads, spacing);
            extend(cords, &rod, beads[rods[index].to], rods[index].to == end ? end : -1, longest);
        }
        end_cord(cords, rod.edge);
    }
}

static Point grid_point(const Cords *cords, int bead) {
    return point_from_units(cords_bead(cords, bead)->at.x, cords_bead(cords, bead)->at.y);
}

void cords_write(const Cords *cords, Drawing *drawing) {
    for (VertexId vertex = cords->moving_vertex; vertex < drawing->vertex_count; vertex++) {
        drawing->vertices[vertex] = grid_point(cords, vertex_bead(cords, vertex));
    }
    for (EdgeId edge = cords->moving_edge; edge < drawing->edge_count; edge++) {
        Polyline *line = &drawing->edges[edge];
        polyline_clear(line);
        polyline_add(line, grid_point(cords, cords_rod(cords, cords->first_rods[edge])->from));
        for (int rod = cords->first_rods[edge]; rod < cords->end_rods[edge]; rod++) {
            polyline_add(line, grid_point(cords, cords_rod(cords, rod)->to));
        }
    }
}
