#include "games/lacuna/look/scan/nodes.h"

#include "games/lacuna/anchors.h"

#define POINT_SPACING (1.2 * FACE_MM)
#define LEAST_BREAK_MM 0.4

/* The traces of a strand in order from its node, each by the end at which it is entered. */
static GArray *traces_of(const Weave *weave, const SeenStrand *strand) {
    g_autoptr(GArray) back = g_array_new(FALSE, FALSE, sizeof(int));
    GArray *entered = g_array_new(FALSE, FALSE, sizeof(int));
    weave_follow(weave, strand->end, back);
    for (guint i = back->len; i-- > 0;) {
        g_array_append_vals(entered, &(int){g_array_index(back, int, i) ^ 1}, 1);
    }
    g_array_append_val(entered, strand->end);
    weave_follow(weave, strand->end ^ 1, entered);
    return entered;
}

static void go_on_to(GArray *way, Vec to) {
    const Vec from = g_array_index(way, Vec, way->len - 1);
    const int steps = (int)lround(vec_distance(from, to));
    for (int step = 1; step <= steps; step++) {
        const Vec at = vec_mix(from, to, (double)step / steps);
        g_array_append_val(way, at);
    }
}

/* A pixel apart, across the gaps too. A trace's last pixels are left out, since they curl. */
static GArray *way_of(const FaceMarks *marks, const SeenStrand *strand, const GArray *entered) {
    GArray *way = g_array_new(FALSE, FALSE, sizeof(Vec));
    g_array_append_vals(way, &face_marks_dot(marks, strand->dot)->centre, 1);
    for (guint i = 0; i < entered->len; i++) {
        const int end = g_array_index(entered, int, i);
        const Trace *trace = skeleton_trace(marks->skeleton, end / 2);
        for (int step = 2; step + 2 < (int)trace->points->len; step++) {
            go_on_to(way, trace_point(trace, end % 2, step));
        }
    }
    go_on_to(way, board_face_anchor(marks->face, strand->anchor));
    return way;
}

/* Strands that share a trace are each moved a hair, so that none lies exactly on another. */
static Polyline line_of(const BoardFace *face, const GArray *way, int strand, int anchor) {
    const int last = (int)way->len - 1, count = (int)(last / POINT_SPACING);
    const Vec hair = {0.3 * cos(2.4 * strand), 0.3 * sin(2.4 * strand)};
    Polyline line = {0};
    for (int i = 0; i < MAX(count, 1); i++) {
        const int middle = i * last / MAX(count, 1);
        const int reach = MIN(MIN(middle, last - middle), (int)POINT_SPACING);
        Vec at = vec_minus(i > 0 ? hair : (Vec){0, 0}, face->centre);
        for (int near = middle - reach; near <= middle + reach; near++) {
            at = vec_step(at, g_array_index(way, Vec, near), 1.0 / (2 * reach + 1));
        }
        at = vec_step(face->centre, at, fmin(1, (face->radius - 2) / vec_length(at)));
        at = board_face_units(face, at);
        polyline_add(&line, point_from_units(at.x, at.y));
    }
    polyline_add(&line, anchor_point(anchor, face->circle->rim.anchors));
    return line;
}

static void measure(SeenNode *node, const Weave *weave, const GArray *entered) {
    for (guint i = 0; i < entered->len; i++) {
        const int end = g_array_index(entered, int, i);
        const Trace *trace = skeleton_trace(weave->table->marks->skeleton, end / 2);
        inks_add(&node->ink, trace->ink);
        node->length_mm += trace->length / FACE_MM;
        node->breaks += i > 0 && weave->chosen[end] != NO_JOIN &&
                        join_at(weave->table, weave->chosen[end])->bare_mm > LEAST_BREAK_MM;
    }
}

SeenGame seen_game_of(const Weave *weave) {
    const FaceMarks *marks = weave->table->marks;
    const SeenGame game = {g_array_new(FALSE, FALSE, sizeof(SeenNode)), polyline_list_new()};
    for (int i = 0; i < (int)weave->strands->len; i++) {
        const SeenStrand *strand = weave_strand(weave, i);
        if (i == 0 || strand->dot != weave_strand(weave, i - 1)->dot) {
            const SeenNode node = {face_marks_dot(marks, strand->dot), i, .owner = NOBODY};
            g_array_append_val(game.nodes, node);
        }
        SeenNode *node = seen_node(&game, (int)game.nodes->len - 1);
        g_autoptr(GArray) entered = traces_of(weave, strand);
        g_autoptr(GArray) way = way_of(marks, strand, entered);
        const Polyline line = line_of(marks->face, way, i, strand->anchor);
        g_array_append_val(game.lines, line);
        measure(node, weave, entered);
        node->strand_count++;
    }
    return game;
}

void seen_game_clear(SeenGame *game) {
    g_clear_pointer(&game->nodes, g_array_unref);
    g_clear_pointer(&game->lines, g_array_unref);
}
