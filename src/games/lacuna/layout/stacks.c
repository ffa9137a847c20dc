/* Two-strand nodes on the same two anchors lie in a stack. A tall stack would take a long time to
 * inflate, so only a few of its curves are laid out, and the rest are blended in between them. */
#include "games/lacuna/layout/parts.h"

#include "engine/layout/depths.h"
#include "engine/layout/finish.h"
#include "engine/layout/layout.h"
#include "games/lacuna/lacuna.h"

enum { TALLEST_STACK = 20, MOST_SPANS = 12, MOST_LINKS = 64, FEWEST_LINKS = 8 };

/* A node is drawn `share` of the way between two kept ones. A kept one is both of its own. */
typedef struct {
    VertexId between[2];
    double share;
    int thin_move; /* of a kept node: its index in the thinned game */
} Blend;

/* The stack's next node, anticlockwise round the first anchor if `side` is 0, or NO_VERTEX. */
static VertexId neighbour(const Game *game, VertexId node, int side) {
    const PlanarMap *map = game->map;
    if (planar_degree(map, node) != 2) {
        return NO_VERTEX;
    }
    DartId inward = dart_twin(edge_dart(game->moves[game_vertex_move(game, node)].first_edge));
    DartId beside = side ? planar_clockwise(map, inward) : planar_anticlockwise(map, inward);
    VertexId other = planar_target(map, beside);
    DartId round = side ? beside : inward;
    bool is_lens = other >= game->rules.anchors && planar_degree(map, other) == 2 &&
                   depths_boundary_length(map, round) == 4;
    return is_lens ? other : NO_VERTEX;
}

/* Writes the stack that starts at a node and returns its height: 0 if it starts elsewhere. */
static int list_stack(const Game *game, VertexId node, VertexId *stack) {
    int height = 0;
    for (node = neighbour(game, node, 1) == NO_VERTEX ? node : NO_VERTEX; node != NO_VERTEX;
         node = neighbour(game, node, 0)) {
        stack[height++] = node;
    }
    return height;
}

/* Keeps a stack's two ends, and nodes about `stride` apart between them. */
static void thin_stack(const VertexId *stack, int height, int stride, Blend *blends) {
    int spans = MAX((height + stride - 2) / stride, 1);
    for (int span = 0; span < spans; span++) {
        int first = span * (height - 1) / spans;
        int last = (span + 1) * (height - 1) / spans;
        for (int index = first + 1; index < last; index++) {
            blends[stack[index]] =
                (Blend){{stack[first], stack[last]}, (double)(index - first) / (last - first), 0};
        }
    }
}

static int tallest_stack(const Game *game) {
    VertexId stack[PLANAR_MAX_VERTICES] = {0};
    int tallest = 0;
    for (VertexId node = game->rules.anchors; node < game->map->vertex_count; node++) {
        int height = list_stack(game, node, stack);
        tallest = MAX(tallest, height);
    }
    return tallest;
}

/* By vertex. The caller frees the array. */
static Blend *choose_blends(const Game *game, int stride) {
    VertexId stack[PLANAR_MAX_VERTICES] = {0};
    Blend *blends = g_new0(Blend, (gsize)game->map->vertex_count);
    for (VertexId vertex = 0; vertex < game->map->vertex_count; vertex++) {
        blends[vertex] = (Blend){.between = {vertex, vertex}};
    }
    for (VertexId node = game->rules.anchors; node < game->map->vertex_count; node++) {
        thin_stack(stack, list_stack(game, node, stack), stride, blends);
    }
    return blends;
}

/* The corner of the thinned map in which a dart of the whole one belongs. */
static Corner thin_corner(const PlanarMap *map, const EdgeId *thin_edges, DartId dart,
                          VertexId thin_vertex) {
    for (DartId before = planar_clockwise(map, dart); before != dart;
         before = planar_clockwise(map, before)) {
        if (thin_edges[dart_edge(before)] >= 0) {
            DartId kept = edge_dart(thin_edges[dart_edge(before)]);
            return (Corner){thin_vertex, dart_is_forward(before) ? kept : dart_twin(kept)};
        }
    }
    return (Corner){thin_vertex, NO_DART};
}

static Game *thin_game(const Game *game, Blend *blends) {
    Game *thin = game_after(game, 0);
    g_autofree EdgeId *thin_edges = g_new0(EdgeId, (gsize)game->map->edge_count);
    for (EdgeId edge = 0; edge < game->map->edge_count; edge++) {
        thin_edges[edge] = edge < game->rules.anchors ? edge : -1;
    }
    for (const Move *move = game->moves; move < game->moves + game->move_count; move++) {
        if (blends[move->vertex].between[0] != move->vertex) {
            continue;
        }
        Move kept = {move->player, NO_VERTEX, thin->map->edge_count,
                     .edge_count = move->edge_count};
        for (EdgeId edge = move->first_edge; edge < move->first_edge + move->edge_count; edge++) {
            DartId dart = edge_dart(edge);
            Corner to =
                thin_corner(game->map, thin_edges, dart_twin(dart), planar_target(game->map, dart));
            if (kept.vertex == NO_VERTEX) {
                kept.region = planar_corner_face(thin->map, to);
                kept.vertex = planar_add_vertex(thin->map, kept.region);
            }
            Corner from = thin_corner(game->map, thin_edges, dart, kept.vertex);
            thin_edges[edge] = planar_add_edge(thin->map, from, to, NULL);
        }
        blends[move->vertex].thin_move = thin->move_count;
        game_note_move(thin, kept);
    }
    return thin;
}

typedef struct {
    const Plan *plan;
    const Game *game, *thin;
    const Blend *blends;
    const Vec *marks; /* MOST_LINKS for each edge of the thinned game, evenly from its node */
} Blender;

/* The caller frees the array. */
static Vec *mark_edges(const Drawing *drawing) {
    Vec *marks = g_new0(Vec, (gsize)drawing->edge_count * MOST_LINKS);
    for (int mark = 0; mark < drawing->edge_count * MOST_LINKS; mark++) {
        double along = (double)(mark % MOST_LINKS) / MOST_LINKS;
        marks[mark] = centred_from_point(
            polyline_place_along(&drawing->edges[mark / MOST_LINKS], along).point);
    }
    return marks;
}

static Vec blended_place(const Blender *blender, const Blend *blend, int strand, int mark) {
    Vec places[2];
    for (int side = 0; side < 2; side++) {
        const Move *move = &blender->thin->moves[blender->blends[blend->between[side]].thin_move];
        places[side] = blender->marks[(move->first_edge + strand) * MOST_LINKS + mark];
    }
    return vec_mix(places[0], places[1], blend->share);
}

/* Every strand has as many links, so that neighbours cut the same corners. */
static Drawing *blend_strands(const Blender *blender, int links) {
    const Game *game = blender->game;
    g_autoptr(Sketch) sketch = sketch_new(blender->plan);
    for (const Move *move = game->moves; move < game->moves + game->move_count; move++) {
        const Blend *blend = &blender->blends[move->vertex];
        sketch->beads[move->vertex].at = blended_place(blender, blend, 0, 0);
        for (int strand = 0; strand < move->edge_count; strand++) {
            for (int link = 1; link < links; link++) {
                Vec at = blended_place(blender, blend, strand, link * MOST_LINKS / links);
                sketch_add(sketch, (SketchBead){.at = at});
            }
            sketch_end_edge(sketch, move->first_edge + strand);
        }
    }
    return finish_plainly(sketch);
}

static Drawing *draw_thinned(const Game *game, int stride) {
    g_autofree Blend *blends = choose_blends(game, stride);
    g_autoptr(Game) thin = thin_game(game, blends);
    g_autoptr(Drawing) thin_drawing = layout_game(thin, NULL);
    g_autoptr(Plan) plan = plan_new(game, LACUNA_OUTSIDE);
    g_autofree Vec *marks = thin_drawing ? mark_edges(thin_drawing) : NULL;
    Blender blender = {plan, game, thin, blends, marks};
    Drawing *drawing = NULL;
    /* Longer links leave an anchor further apart on the grid. */
    for (int links = MOST_LINKS; marks && !drawing && links >= FEWEST_LINKS; links /= 2) {
        drawing = blend_strands(&blender, links);
    }
    return drawing;
}

/* The fewer curves are kept, the wider they fan out and the more safely they blend. */
Drawing *stacks_draw(const Game *game) {
    int tallest = tallest_stack(game);
    Drawing *drawing = NULL;
    for (int spans = MOST_SPANS; tallest > TALLEST_STACK && !drawing && spans > 0; spans /= 2) {
        drawing = draw_thinned(game, tallest / spans + 1);
    }
    return drawing;
}
