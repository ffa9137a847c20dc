/* Cut one edge, an arc, to let each face out to the outside, and tie the separate pieces together
 * with unseen threads. What is left is a tree. It hangs on squared paper with the arcs' cut ends
 * along the bottom, where they pair off like brackets. The paper is then compacted and bent into
 * the disc. */
#include "engine/layout/open_board.h"

#include "engine/layout/depths.h"

enum { MOST_EDGES = 4 }; /* at a vertex */

typedef struct {
    Corner piece;
    DartId host; /* the corner that it hangs from; NO_DART in the outside */
} Tie;

typedef struct {
    const Plan *plan;
    Random random;
    bool *is_arc; /* by edge */
    GArray *ties; /* of Tie */
    Vec *places;  /* by vertex: column and row */
    double *drop; /* by dart: the column in which it runs down from its origin, or -1 */
    int *dip;     /* by edge: the rows by which an arc passes below row 0 */
    GArray *open; /* of int: for each arc with one end placed, the deepest dip inside it so far */
    int columns, rows_below;
} Tree;

static Corner some_corner(Tree *tree, Corner boundary) {
    const PlanarMap *map = tree->plan->map;
    if (boundary.dart != NO_DART) {
        for (int n = random_below(&tree->random, depths_boundary_length(map, boundary.dart)); n > 0;
             n--) {
            boundary = planar_next_corner(map, boundary);
        }
    }
    /* The thread takes one of the four ways out of a vertex. */
    while (planar_degree(map, boundary.vertex) == MOST_EDGES) {
        boundary = planar_next_corner(map, boundary);
    }
    return boundary;
}

/* Spreads the pieces that float in a face along the boundary that surrounds them. */
static void tie_face(Tree *tree, FaceId face, DartId entry) {
    const PlanarMap *map = tree->plan->map;
    g_autofree Corner *boundaries = g_new(Corner, (gsize)map->piece_count);
    int count = planar_boundaries(map, face, boundaries);
    int length = entry == NO_DART ? 0 : depths_boundary_length(map, entry);
    DartId host = entry;
    int walked = 0;
    for (int index = 0; index < count; index++) {
        if (entry != NO_DART &&
            planar_same_boundary(map, boundaries[index], planar_dart_corner(map, entry))) {
            continue;
        }
        for (; walked < length * (2 * index + 1) / (2 * count); walked++) {
            host = planar_next(map, host);
        }
        Tie tie = {some_corner(tree, boundaries[index]), host};
        g_array_append_val(tree->ties, tie);
    }
}

static void place_arc_end(Tree *tree, DartId dart) {
    tree->drop[dart] = tree->columns++;
    GArray *open = tree->open;
    if (tree->drop[dart_twin(dart)] < 0) {
        g_array_set_size(open, open->len + 1);
        return;
    }
    int dip = g_array_index(open, int, open->len - 1) + 1;
    g_array_set_size(open, open->len - 1);
    int *enclosing = open->len ? &g_array_index(open, int, open->len - 1) : &tree->rows_below;
    *enclosing = MAX(*enclosing, dip);
    tree->dip[dart_edge(dart)] = dip;
}

static int hang(Tree *tree, Corner corner, bool by_edge);

/* These return the highest row that they used. */
static int hang_ties(Tree *tree, DartId host) {
    int top = 0;
    for (guint index = 0; index < tree->ties->len; index++) {
        Tie tie = g_array_index(tree->ties, Tie, index);
        if (tie.host == host) {
            int piece_top = hang(tree, tie.piece, false);
            top = MAX(top, piece_top);
        }
    }
    return top;
}

static int hang_dart(Tree *tree, DartId dart) {
    if (tree->is_arc[dart_edge(dart)]) {
        place_arc_end(tree, dart);
        return 0;
    }
    Corner below = planar_dart_corner(tree->plan->map, dart_twin(dart));
    int top = hang(tree, below, true);
    tree->drop[dart] = tree->places[below.vertex].x;
    return top;
}

/* Hangs a vertex and all below it. It is reached along its corner's dart, or else by a thread into
 * that corner. It sits on a bar that spans its edges, so the bar clears whatever lies between. */
static int hang(Tree *tree, Corner corner, bool by_edge) {
    const PlanarMap *map = tree->plan->map;
    int edges = planar_degree(map, corner.vertex) - (by_edge ? 1 : 0);
    int beside = by_edge ? hang_ties(tree, corner.dart) : 0;
    int under = 0;
    double drops[MOST_EDGES] = {0};
    int tops[MOST_EDGES] = {0};
    DartId dart = corner.dart;
    for (int index = 0; index < edges; index++) {
        dart = planar_anticlockwise(map, dart);
        tops[index] = hang_dart(tree, dart);
        drops[index] = tree->drop[dart];
        int tied = hang_ties(tree, dart);
        under = MAX(under, MAX(tops[index], index + 1 < edges ? tied : 0));
        beside = MAX(beside, tied);
    }
    /* Over the middle edge, or the taller of two, so that a long chain hangs straight. */
    int over = edges == 2 ? tops[1] > tops[0] : edges / 2;
    double column = edges ? drops[over] : tree->columns++;
    tree->places[corner.vertex] = (Vec){column, under + 1};
    return MAX(under + 1, beside);
}

/* The corners of an edge's way across the paper, ends included. Some may coincide. */
static int edge_corners(const Tree *tree, EdgeId edge, Vec corners[6]) {
    DartId dart = edge_dart(edge);
    Vec from = tree->places[planar_origin(tree->plan->map, dart)];
    Vec to = tree->places[planar_target(tree->plan->map, dart)];
    double out = tree->drop[dart];
    double back = tree->drop[dart_twin(dart)];
    int count = 0;
    corners[count++] = from;
    if (out >= 0) {
        corners[count++] = (Vec){out, from.y};
    }
    if (tree->is_arc[edge]) {
        corners[count++] = (Vec){out, -tree->dip[edge]};
        corners[count++] = (Vec){back, -tree->dip[edge]};
    }
    if (back >= 0) {
        corners[count++] = (Vec){back, to.y};
    }
    corners[count++] = to;
    return count;
}

static SketchBead bead_on_paper(const Tree *tree, Vec place) {
    return (SketchBead){.at = {place.x, place.y + tree->rows_below}};
}

static Sketch *sketch_on_paper(const Tree *tree) {
    const PlanarMap *map = tree->plan->map;
    Sketch *sketch = sketch_new(tree->plan);
    for (VertexId vertex = 0; vertex < map->vertex_count; vertex++) {
        sketch->beads[vertex] = bead_on_paper(tree, tree->places[vertex]);
    }
    for (EdgeId edge = 0; edge < map->edge_count; edge++) {
        Vec corners[6];
        int last = edge_corners(tree, edge, corners) - 1;
        for (int index = 1; index < last; index++) {
            if (vec_distance(corners[index], corners[0]) > 0 &&
                vec_distance(corners[index], corners[last]) > 0) {
                sketch_add(sketch, bead_on_paper(tree, corners[index]));
            }
        }
        sketch_end_edge(sketch, edge);
    }
    return sketch;
}

Sketch *open_start(const Plan *plan, int variant) {
    const PlanarMap *map = plan->map;
    gsize edges = (gsize)map->edge_count + 1;
    g_autofree bool *is_arc = g_new0(bool, edges);
    g_autofree Vec *places = g_new0(Vec, (gsize)map->vertex_count);
    g_autofree double *drop = g_new0(double, 2 * edges);
    g_autofree int *dip = g_new0(int, edges);
    g_autoptr(GArray) ties = g_array_new(false, false, sizeof(Tie));
    g_autoptr(GArray) open = g_array_new(false, true, sizeof(int));
    Tree tree = {
        plan,        random_new(0, (uint64_t)variant), is_arc, ties, places, drop, dip, open,
        .columns = 0};
    for (DartId dart = 0; dart < 2 * map->edge_count; dart++) {
        drop[dart] = -1;
    }
    g_autofree FaceDepth *depths = depths_from(map, plan->outside);
    for (FaceId face = 0; face < map->face_count; face++) {
        if (face != plan->outside) {
            is_arc[dart_edge(depths[face].entry)] = true;
        }
        tie_face(&tree, face, depths[face].entry);
    }
    hang_ties(&tree, NO_DART);
    g_autoptr(Sketch) squared = sketch_on_paper(&tree);
    paper_compact(squared);
    return bend_paper(squared, &tree.random);
}
