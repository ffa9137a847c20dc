/* From squared paper to the round window. */
#include "engine/layout/sketch.h"

enum { MOST_HALVINGS = 14 };

static const double DISC_FILL = 0.94;
static const double COILED_ASPECT = 8;
/* In squares of the paper. */
static const double TRACE_TOLERANCE = 0.1;
static const double LONE_SPOT_JITTER = 0.25;

/* A way to bend the square into the disc, and the straight line that is being bent. */
typedef struct BendTrace BendTrace;
struct BendTrace {
    Vec (*bend)(const BendTrace *trace, Vec at);
    double radius;
    double turns;     /* of a coil */
    double tolerance; /* how far the beads' string may stray from the bent line */
    Vec from, to;
};

static Vec trace_at(const BendTrace *trace, double share) {
    return trace->bend(trace, vec_mix(trace->from, trace->to, share));
}

static bool is_flat(const BendTrace *trace, double start, double end) {
    Vec a = trace_at(trace, start);
    Vec b = trace_at(trace, end);
    /* A bend can be as small as its distance from the middle, and must not fall between probes. */
    double longest = vec_length(vec_nearest((Vec){0, 0}, a, b)) / 2 + trace->tolerance;
    if (vec_distance(a, b) > longest) {
        return false;
    }
    for (int quarter = 1; quarter < 4; quarter++) {
        Vec probe = trace_at(trace, start + (end - start) * quarter / 4);
        if (vec_distance(probe, vec_nearest(probe, a, b)) > trace->tolerance) {
            return false;
        }
    }
    return true;
}

/* Adds the beads that follow a part of the bent line, but for its two ends. */
static void halve(Sketch *sketch, const BendTrace *trace, double start, double end, int depth) {
    if (depth == MOST_HALVINGS || is_flat(trace, start, end)) {
        return;
    }
    double middle = (start + end) / 2;
    halve(sketch, trace, start, middle, depth + 1);
    sketch_add(sketch, (SketchBead){.at = trace_at(trace, middle)});
    halve(sketch, trace, middle, end, depth + 1);
}

/* From the paper to the square between -1 and 1, turned so that its longer side runs up. */
static Vec to_square(Vec size, Vec at) {
    Vec square = {(2 * at.x + 1) / size.x - 1, (2 * at.y + 1) / size.y - 1};
    return size.x > size.y ? vec_quarter_turn(square) : square;
}

/* Shirley and Chiu's map, which keeps areas and turns concentric squares into circles. */
static Vec to_disc(const BendTrace *trace, Vec at) {
    if (fabs(at.y) > fabs(at.x)) {
        return vec_scale(vec_bearing(G_PI_4 * at.x / at.y), trace->radius * at.y);
    }
    return at.x == 0 ? at
                     : vec_scale(vec_bearing(G_PI_4 * (2 - at.y / at.x)), trace->radius * at.x);
}

/* An Archimedean spiral, anticlockwise from its first turn, with even steps along it. */
static Vec to_coil(const BendTrace *trace, Vec at) {
    double turn = sqrt(1 + (at.y + 1) / 2 * (trace->turns * trace->turns - 1));
    double radius = trace->radius * (turn + at.x / 2) / (trace->turns + 0.5);
    return vec_scale(vec_bearing(-2 * G_PI * turn), radius);
}

/* A strip that was only stretched would stay a crowded spine, since it has no room to buckle. */
static BendTrace choose_trace(Vec size) {
    double radius = DISC_FILL * DISC_RADIUS;
    double length = MAX(size.x, size.y);
    double width = MIN(size.x, size.y);
    if (length < COILED_ASPECT * width) {
        return (BendTrace){to_disc, radius, .tolerance = TRACE_TOLERANCE * 2 * radius / length};
    }
    double turns = sqrt(1 + length / (G_PI * width));
    return (BendTrace){to_coil, radius, turns,
                       .tolerance = TRACE_TOLERANCE * radius / (turns + 0.5) / width};
}

Sketch *bend_paper(const Sketch *paper, Random *random) {
    const PlanarMap *map = paper->plan->map;
    Vec size = paper_size(paper);
    BendTrace trace = choose_trace(size);
    Sketch *sketch = sketch_new(paper->plan);
    for (VertexId vertex = 0; vertex < map->vertex_count; vertex++) {
        /* Out of line, or a row of spots would only ever push along itself. */
        Vec jitter = vec_bearing(random_between(random, 0, 2 * G_PI));
        Vec at = to_square(size, vec_step(paper->beads[vertex].at, jitter,
                                          planar_degree(map, vertex) ? 0 : LONE_SPOT_JITTER));
        sketch->beads[vertex].at = trace.bend(&trace, at);
    }
    for (EdgeId edge = 0; edge < map->edge_count; edge++) {
        for (int link = 0; link < sketch_links(paper, edge); link++) {
            trace.from = to_square(size, sketch_at(paper, edge_dart(edge), link));
            trace.to = to_square(size, sketch_at(paper, edge_dart(edge), link + 1));
            if (link > 0) {
                sketch_add(sketch, (SketchBead){.at = trace_at(&trace, 0)});
            }
            halve(sketch, &trace, 0, 1, 0);
        }
        sketch_end_edge(sketch, edge);
    }
    return sketch;
}
