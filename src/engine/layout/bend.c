#include "engine/layout/bend.h"

#include "engine/layout/paper.h"

enum { MOST_HALVINGS = 14 };

static const double DISC_FILL = 0.94;
static const double COILED_ASPECT = 8;
/* In squares of the paper. */
static const double TRACE_TOLERANCE = 0.1;
static const double LONE_SPOT_JITTER = 0.25;

/* A way to bend straight lines into the disc. */
typedef struct Trace Trace;
struct Trace {
    /* Where the place this share of the way between two others ends up. */
    Vec (*at)(const Trace *trace, Vec from, Vec to, double share);
    double radius;
    double turns;     /* of a coil */
    double tolerance; /* how far the beads' string may stray from the bent line */
};

typedef struct {
    const Trace *trace;
    Vec from, to;
} CoilStretch;

static Vec stretch_at(const CoilStretch *stretch, double share) {
    return stretch->trace->at(stretch->trace, stretch->from, stretch->to, share);
}

static bool is_flat(const CoilStretch *stretch, double start, double end) {
    Vec a = stretch_at(stretch, start);
    Vec b = stretch_at(stretch, end);
    /* A bend can be as small as its distance from the middle, and must not fall between probes. */
    double longest = vec_length(vec_nearest((Vec){0, 0}, a, b)) / 2 + stretch->trace->tolerance;
    if (vec_distance(a, b) > longest) {
        return false;
    }
    for (int quarter = 1; quarter < 4; quarter++) {
        Vec probe = stretch_at(stretch, start + (end - start) * quarter / 4);
        if (vec_distance(probe, vec_nearest(probe, a, b)) > stretch->trace->tolerance) {
            return false;
        }
    }
    return true;
}

static void halve(Sketch *sketch, const CoilStretch *stretch, double start, double end, int depth) {
    if (depth == MOST_HALVINGS || is_flat(stretch, start, end)) {
        return;
    }
    double middle = (start + end) / 2;
    halve(sketch, stretch, start, middle, depth + 1);
    sketch_add(sketch, (Bead){.at = stretch_at(stretch, middle)});
    halve(sketch, stretch, middle, end, depth + 1);
}

/* Adds the beads that follow one bent line, but for its two ends. */
static void trace_line(Sketch *sketch, const Trace *trace, Vec from, Vec to) {
    halve(sketch, &(CoilStretch){trace, from, to}, 0, 1, 0);
}

/* From the paper to the square between -1 and 1, turned so that its longer side runs up. */
static Vec to_square(Vec size, Vec at) {
    Vec square = {(2 * at.x + 1) / size.x - 1, (2 * at.y + 1) / size.y - 1};
    return size.x > size.y ? vec_quarter_turn(square) : square;
}

/* Shirley and Chiu's map, which keeps areas and turns concentric squares into circles. */
static Vec to_disc(const Trace *trace, Vec from, Vec to, double share) {
    Vec at = vec_mix(from, to, share);
    if (fabs(at.y) > fabs(at.x)) {
        return vec_scale(vec_bearing(G_PI_4 * at.x / at.y), trace->radius * at.y);
    }
    return at.x == 0 ? at
                     : vec_scale(vec_bearing(G_PI_4 * (2 - at.y / at.x)), trace->radius * at.x);
}

/* An Archimedean spiral, anticlockwise from its first turn, with even steps along it. */
static Vec to_coil(const Trace *trace, Vec from, Vec to, double share) {
    Vec at = vec_mix(from, to, share);
    double turn = sqrt(1 + (at.y + 1) / 2 * (trace->turns * trace->turns - 1));
    double radius = trace->radius * (turn + at.x / 2) / (trace->turns + 0.5);
    return vec_scale(vec_bearing(-2 * G_PI * turn), radius);
}

/* A strip that was only stretched would stay a crowded spine, since it has no room to buckle. */
static Trace choose_trace(Vec size) {
    double radius = DISC_FILL * DISC_RADIUS;
    double length = MAX(size.x, size.y);
    double width = MIN(size.x, size.y);
    if (length < COILED_ASPECT * width) {
        return (Trace){to_disc, radius, .tolerance = TRACE_TOLERANCE * 2 * radius / length};
    }
    double turns = sqrt(1 + length / (G_PI * width));
    return (Trace){to_coil, radius, turns, TRACE_TOLERANCE * radius / (turns + 0.5) / width};
}

Sketch *bend_paper(const Sketch *paper, Random *random) {
    const PlanarMap *map = paper->plan->map;
    Vec size = paper_size(paper);
    Trace trace = choose_trace(size);
    Sketch *sketch = sketch_new(paper->plan);
    for (VertexId vertex = 0; vertex < map->vertex_count; vertex++) {
        /* Out of line, or a row of spots would only ever push along itself. */
        Vec jitter = vec_bearing(random_between(random, 0, 2 * G_PI));
        Vec at = to_square(size, vec_step(paper->beads[vertex].at, jitter,
                                          planar_degree(map, vertex) ? 0 : LONE_SPOT_JITTER));
        sketch->beads[vertex].at = trace.at(&trace, at, at, 0);
    }
    for (EdgeId edge = 0; edge < map->edge_count; edge++) {
        for (int link = 0; link < sketch_links(paper, edge); link++) {
            Vec from = to_square(size, sketch_at(paper, edge_dart(edge), link));
            if (link > 0) {
                sketch_add(sketch, (Bead){.at = trace.at(&trace, from, from, 0)});
            }
            trace_line(sketch, &trace, from,
                       to_square(size, sketch_at(paper, edge_dart(edge), link + 1)));
        }
        sketch_end_edge(sketch, edge);
    }
    return sketch;
}
