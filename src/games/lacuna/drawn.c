#include "games/lacuna/drawn.h"

#include "engine/geometry/line_index.h"
#include "engine/geometry/predicates.h"
#include "games/lacuna/anchors.h"

static const Point CENTRE = {BOARD_RADIUS, BOARD_RADIUS};

/* Each move is kept as an array of LineIndex, one for each of its edges in order. */
Tracing *lacuna_tracing_new(const RuleSet *rules) {
    Drawing *drawing = drawing_new(rules->anchors, rules->anchors);
    anchors_draw_rim(drawing, rules->anchors);
    return tracing_new(drawing, (GDestroyNotify)g_ptr_array_unref);
}

/* One move on its way through the referee. */
typedef struct {
    Game *game;
    Tracing *tracing;
    Refusal *refusal;
    Problem *problem;
    LacunaMove move;
    GArray *lines;      /* of Polyline, in the order given */
    GPtrArray *indexes; /* of the lines checked so far */
} Attempt;

static Polyline strand_line(Point node, const DrawnStrand *strand, Point anchor) {
    g_autoptr(GArray) points = g_array_copy(strand->points);
    g_array_prepend_val(points, node);
    g_array_append_val(points, anchor);
    if (strand->smooth && strand->points->len > 0) {
        return polyline_chaikin(&g_array_index(points, Point, 0), (int)points->len);
    }
    Polyline line = polyline_sized((int)points->len);
    for (guint i = 0; i < points->len; i++) {
        polyline_add(&line, g_array_index(points, Point, i));
    }
    return line;
}

/* An anchor is rounded, and so may itself be a hair inside the circle. */
static bool is_inside(const Attempt *attempt, Point point) {
    const Coord radius = BOARD_RADIUS;
    const Coord sure = radius - COORDS_PER_GRID_STEP;
    const Coord distance_squared = point_distance_squared(point, CENTRE);
    for (VertexId anchor = 0;
         distance_squared > sure * sure && anchor < attempt->game->rules.anchors; anchor++) {
        if (point_equal(point, attempt->tracing->drawing->vertices[anchor])) {
            return false;
        }
    }
    return distance_squared < radius * radius;
}

static const Polyline *line_of(const Attempt *attempt, int strand) {
    return &g_array_index(attempt->lines, Polyline, strand);
}

static bool check_inside(const Attempt *attempt, int strand) {
    const Polyline *line = line_of(attempt, strand);
    for (int i = 1; i + 1 < line->count; i++) {
        if (!is_inside(attempt, line->points[i])) {
            problem_set(attempt->problem, PROBLEM_OFF_BOARD,
                        "the strand to %s touches the rim or leaves the circle",
                        anchor_name(attempt->move.anchors[strand]).text);
            return refusal_point_at(attempt->refusal, line->points[i], attempt->problem);
        }
    }
    return true;
}

static bool refuse_contact(const Attempt *attempt, const Contact *contact) {
    return refusal_point_at(attempt->refusal, segments_meeting_point(contact->own, contact->other),
                            attempt->problem);
}

/* A node that lands on an older one also shares an end with its strands, and that is no excuse. */
static bool is_shared_anchor(const Contact *contact, void *unused) {
    return contact_is_shared_end(contact, unused) &&
           !point_equal(contact->own_line->points[0], contact->other_line->points[0]);
}

static bool check_older_strands(const Attempt *attempt, const LineIndex *own, const char *name) {
    for (int index = 0; index < attempt->game->move_count; index++) {
        const GPtrArray *older = attempt->tracing->moves->pdata[index];
        for (guint i = 0; i < older->len; i++) {
            Contact contact;
            if (line_index_find_contact(own, older->pdata[i], is_shared_anchor, NULL, &contact)) {
                const EdgeId edge = attempt->game->moves[index].first_edge + (int)i;
                const AnchorName other =
                    anchor_name(planar_target(attempt->game->map, edge_dart(edge)));
                problem_set(attempt->problem, PROBLEM_CROSSING,
                            "the strand to %s crosses or touches move %d's strand to %s", name,
                            index + 1, other.text);
                return refuse_contact(attempt, &contact);
            }
        }
    }
    return true;
}

static bool check_crossings(const Attempt *attempt, int strand) {
    LineIndex *own = line_index_new(line_of(attempt, strand));
    g_ptr_array_add(attempt->indexes, own);
    const AnchorName name = anchor_name(attempt->move.anchors[strand]);
    if (!check_older_strands(attempt, own, name.text)) {
        return false;
    }
    Contact contact;
    for (int sibling = 0; sibling < strand; sibling++) {
        if (line_index_find_contact(own, attempt->indexes->pdata[sibling], contact_is_shared_end,
                                    NULL, &contact)) {
            problem_set(attempt->problem, PROBLEM_CROSSING,
                        "the strands to %s and %s cross or touch each other",
                        anchor_name(attempt->move.anchors[sibling]).text, name.text);
            return refuse_contact(attempt, &contact);
        }
    }
    if (line_index_find_contact(own, own, NULL, NULL, &contact)) {
        problem_set(attempt->problem, PROBLEM_SELF_CROSSING,
                    "the strand to %s crosses or touches itself", name.text);
        return refuse_contact(attempt, &contact);
    }
    return true;
}

static bool check_geometry(const Attempt *attempt, Point node, int *strand_at_fault) {
    if (!is_inside(attempt, node)) {
        problem_set(attempt->problem, PROBLEM_OFF_BOARD, "the node is not inside the circle");
        return refusal_point_at(attempt->refusal, node, attempt->problem);
    }
    const int count = attempt->move.strand_count;
    for (*strand_at_fault = 0; *strand_at_fault < count; ++*strand_at_fault) {
        if (!check_inside(attempt, *strand_at_fault)) {
            return false;
        }
    }
    for (*strand_at_fault = 0; *strand_at_fault < count; ++*strand_at_fault) {
        if (!check_crossings(attempt, *strand_at_fault)) {
            return false;
        }
    }
    *strand_at_fault = -1;
    return true;
}

/* The region is the one in the gap between older strands through which the first strand arrives. */
static FaceId region_of(const Attempt *attempt) {
    const PlanarMap *map = attempt->game->map;
    const Drawing *drawing = attempt->tracing->drawing;
    const Polyline *line = line_of(attempt, 0);
    const Point arrival = point_minus(line->points[line->count - 2], polyline_last(line));
    const Point outward = point_minus(polyline_last(line), CENTRE);
    const DartId rim = edge_dart(attempt->move.anchors[0]);
    DartId dart = planar_clockwise(map, rim);
    while (planar_clockwise(map, dart) != rim &&
           direction_comes_before(outward, drawing_dart_direction(drawing, dart), arrival)) {
        dart = planar_clockwise(map, dart);
    }
    return planar_face(map, dart);
}

/* The map orders a move's edges by anchor, whatever order the strands were given in. */
static void keep_lines(const Attempt *attempt, Point node) {
    const Move *made = &attempt->game->moves[attempt->game->move_count - 1];
    GPtrArray *indexes = g_ptr_array_new_with_free_func(g_free);
    drawing_add_vertex(attempt->tracing->drawing, node);
    for (EdgeId edge = made->first_edge; edge < made->first_edge + made->edge_count; edge++) {
        int strand = 0;
        while (attempt->move.anchors[strand] !=
               planar_target(attempt->game->map, edge_dart(edge))) {
            strand++;
        }
        drawing_add_edge(attempt->tracing->drawing,
                         &g_array_index(attempt->lines, Polyline, strand));
        g_ptr_array_add(indexes, g_steal_pointer(&attempt->indexes->pdata[strand]));
    }
    g_ptr_array_add(attempt->tracing->moves, indexes);
}

static bool make_move(Attempt *attempt, const DrawnNode *drawn, int *strand_at_fault) {
    if (!lacuna_check_strands(attempt->game, &attempt->move, attempt->problem) ||
        !check_geometry(attempt, drawn->node, strand_at_fault)) {
        return false;
    }
    lacuna_aim_at(attempt->game, region_of(attempt), &attempt->move);
    return lacuna_play(attempt->game, &attempt->move, attempt->problem);
}

LacunaMove drawn_node_move(const DrawnNode *drawn) {
    LacunaMove move = {.strand_count = (int)drawn->strands->len,
                       .drew = {drawn->drew[0], drawn->drew[1]}};
    for (int i = 0; i < move.strand_count; i++) {
        move.anchors[i] = g_array_index(drawn->strands, DrawnStrand, i).anchor;
    }
    return move;
}

bool lacuna_draw(Game *game, Tracing *tracing, const DrawnNode *drawn, Refusal *refusal,
                 int *strand_at_fault, Problem *problem) {
    g_autoptr(GArray) lines = polyline_list_new();
    g_autoptr(GPtrArray) indexes = g_ptr_array_new_with_free_func(g_free);
    Attempt attempt = {game, tracing, refusal, problem, drawn_node_move(drawn), lines, indexes};
    *strand_at_fault = -1;
    for (guint i = 0; i < drawn->strands->len; i++) {
        const DrawnStrand *strand = &g_array_index(drawn->strands, DrawnStrand, i);
        if (strand->anchor < game->rules.anchors) {
            const Polyline line =
                strand_line(drawn->node, strand, tracing->drawing->vertices[strand->anchor]);
            g_array_append_val(lines, line);
        }
    }
    if (!make_move(&attempt, drawn, strand_at_fault)) {
        refusal->lines = g_steal_pointer(&lines);
        return false;
    }
    keep_lines(&attempt, drawn->node);
    return true;
}
