#include "engine/layout/roominess.h"

enum { RUN_SEGMENTS = 8 };

static const double FORK_RADIUS = 3;
static const double ANGLE_RADIUS = 1.5;

/* A few segments of one edge, and a circle round them. */
typedef struct {
    EdgeId edge;
    const Point *points;
    int segments;
    Vec centre;
    double radius;
} LineRun;

typedef struct {
    const Drawing *drawing;
    const PlanarMap *map;
    int anchors;
    double unit; /* the length in the drawing that counts as 1 */
} Ruler;

static double drawing_side(const Drawing *drawing) {
    Point low = drawing->vertices[0];
    Point high = low;
    for (int index = -1; index < drawing->edge_count; index++) {
        const Point *points = index < 0 ? drawing->vertices : drawing->edges[index].points;
        int count = index < 0 ? drawing->vertex_count : drawing->edges[index].count;
        for (const Point *point = points; point < points + count; point++) {
            low = (Point){MIN(low.x, point->x), MIN(low.y, point->y)};
            high = (Point){MAX(high.x, point->x), MAX(high.y, point->y)};
        }
    }
    return fmax(coord_units(MAX(high.x - low.x, high.y - low.y)), 1);
}

static GArray *runs_of(const Drawing *drawing) {
    GArray *runs = g_array_new(false, false, sizeof(LineRun));
    for (EdgeId edge = 0; edge < drawing->edge_count; edge++) {
        const Polyline *line = &drawing->edges[edge];
        for (int first = 0; first < line->count - 1; first += RUN_SEGMENTS) {
            LineRun run = {.edge = edge,
                           .points = line->points + first,
                           .segments = MIN(RUN_SEGMENTS, line->count - 1 - first)};
            run.centre = centred_from_point(run.points[run.segments / 2]);
            for (int index = 0; index <= run.segments; index++) {
                double distance = vec_distance(run.centre, centred_from_point(run.points[index]));
                run.radius = MAX(run.radius, distance);
            }
            g_array_append_val(runs, run);
        }
    }
    return runs;
}

/* The discs round the vertices that two edges share, in which they may come close. */
typedef struct {
    Vec centres[2];
    int count;
    double radius;
} Forks;

static Forks forks_of(const Ruler *ruler, EdgeId first, EdgeId second) {
    Forks forks = {.radius = FORK_RADIUS * ruler->unit};
    for (int end = 0; end < 2; end++) {
        VertexId vertex = planar_origin(ruler->map, edge_dart(first) + end);
        if (vertex == planar_origin(ruler->map, edge_dart(second)) ||
            vertex == planar_target(ruler->map, edge_dart(second))) {
            forks.centres[forks.count++] = centred_from_point(ruler->drawing->vertices[vertex]);
        }
    }
    return forks;
}

/* Cuts off any end of a segment that lies in a fork's disc. False when nothing is left. */
static bool clip_segment(const Forks *forks, Vec ends[2]) {
    for (int fork = 0; fork < forks->count; fork++) {
        double excess[2];
        for (int end = 0; end < 2; end++) {
            excess[end] = vec_distance(ends[end], forks->centres[fork]) - forks->radius;
        }
        if (excess[0] < 0 && excess[1] < 0) {
            return false;
        }
        if (excess[0] < 0 || excess[1] < 0) {
            ends[excess[1] < 0] = vec_mix(ends[0], ends[1], excess[0] / (excess[0] - excess[1]));
        }
    }
    return true;
}

static int clip_run(const LineRun *run, const Forks *forks, Vec segments[RUN_SEGMENTS][2]) {
    int count = 0;
    for (int index = 0; index < run->segments; index++) {
        segments[count][0] = centred_from_point(run->points[index]);
        segments[count][1] = centred_from_point(run->points[index + 1]);
        count += clip_segment(forks, segments[count]);
    }
    return count;
}

static double runs_distance(const LineRun *first, const LineRun *second, const Forks *forks) {
    Vec ours[RUN_SEGMENTS][2];
    Vec theirs[RUN_SEGMENTS][2];
    int our_count = clip_run(first, forks, ours);
    int their_count = clip_run(second, forks, theirs);
    double least = INFINITY;
    for (int our = 0; our < our_count; our++) {
        for (int their = 0; their < their_count; their++) {
            for (int end = 0; end < 2; end++) {
                double out =
                    vec_segment_squared(ours[our][end], theirs[their][0], theirs[their][1]);
                double back = vec_segment_squared(theirs[their][end], ours[our][0], ours[our][1]);
                least = MIN(least, MIN(out, back));
            }
        }
    }
    return sqrt(least);
}

static void measure_gaps(const Ruler *ruler, Roominess *room) {
    g_autoptr(GArray) array = runs_of(ruler->drawing);
    const LineRun *runs = (const LineRun *)(void *)array->data;
    for (guint late = 0; late < array->len; late++) {
        const LineRun *run = &runs[late];
        for (const LineRun *other = runs; run->edge >= ruler->anchors && other->edge < run->edge;
             other++) {
            double radii = run->radius + other->radius;
            double reach = radii + MAX(room->gap, room->fork) * ruler->unit;
            Vec between = vec_minus(run->centre, other->centre);
            if (vec_dot(between, between) > reach * reach) {
                continue;
            }
            Forks forks = forks_of(ruler, run->edge, other->edge);
            double *least = forks.count ? &room->fork : &room->gap;
            if (vec_length(between) < radii + *least * ruler->unit) {
                *least = fmin(*least, runs_distance(run, other, &forks) / ruler->unit);
            }
        }
    }
}

/* Walks along a dart's line, to places at ever greater distances. */
typedef struct {
    const Drawing *drawing;
    DartId dart;
    int segment;
    double walked; /* to the start of that segment */
} Walker;

/* False past the end, where `place` is the end. */
static bool walk_to(Walker *walker, double distance, Vec *place) {
    int segments = walker->drawing->edges[dart_edge(walker->dart)].count - 1;
    for (; walker->segment < segments; walker->segment++) {
        Vec from =
            centred_from_point(drawing_dart_point(walker->drawing, walker->dart, walker->segment));
        *place = centred_from_point(
            drawing_dart_point(walker->drawing, walker->dart, walker->segment + 1));
        double length = vec_distance(from, *place);
        if (walker->walked + length >= distance) {
            *place = vec_mix(from, *place, (distance - walker->walked) / length);
            return true;
        }
        walker->walked += length;
    }
    return false;
}

static double degrees_between(Vec a, Vec b) {
    return fabs(vec_turn(a, b)) * 180 / G_PI;
}

static Vec leaving(const Ruler *ruler, DartId dart) {
    Vec origin = centred_from_point(ruler->drawing->vertices[planar_origin(ruler->map, dart)]);
    Vec place = origin;
    walk_to(&(Walker){.drawing = ruler->drawing, .dart = dart}, ANGLE_RADIUS * ruler->unit, &place);
    return vec_minus(place, origin);
}

static double sharpest_bend(const Ruler *ruler, EdgeId edge) {
    enum { MARKS = 5 }; /* half a unit apart, so that they span two units */
    Walker walker = {.drawing = ruler->drawing, .dart = edge_dart(edge)};
    Vec marks[MARKS] = {{0}};
    double sharpest = 0;
    for (int mark = 0; walk_to(&walker, mark * ruler->unit / 2, &marks[mark % MARKS]); mark++) {
        if (mark >= MARKS - 1) {
            Vec middle = marks[(mark - 2) % MARKS];
            sharpest = fmax(sharpest, degrees_between(vec_minus(middle, marks[(mark - 4) % MARKS]),
                                                      vec_minus(marks[mark % MARKS], middle)));
        }
    }
    return sharpest;
}

static void measure_turns(const Ruler *ruler, Roominess *room) {
    for (DartId dart = 0; dart < 2 * ruler->map->edge_count; dart++) {
        DartId next = planar_clockwise(ruler->map, dart);
        if (next != dart) {
            room->angle_degrees = fmin(room->angle_degrees,
                                       degrees_between(leaving(ruler, dart), leaving(ruler, next)));
        }
    }
    for (EdgeId edge = ruler->anchors; edge < ruler->map->edge_count; edge++) {
        room->bend_degrees = fmax(room->bend_degrees, sharpest_bend(ruler, edge));
    }
}

Roominess roominess_measure(const Drawing *drawing, const PlanarMap *map, int anchors,
                            FaceId outside, const Roominess *enough) {
    Ruler ruler = {drawing, map, anchors, anchors ? 1 : drawing_side(drawing) / BOARD_UNITS};
    Roominess room = {enough->gap, enough->fork, enough->apart, enough->pocket, 180, 0};
    measure_gaps(&ruler, &room);
    measure_turns(&ruler, &room);
    for (VertexId vertex = 0; vertex < map->vertex_count; vertex++) {
        for (VertexId other = 0; other < vertex; other++) {
            double apart =
                point_distance_units(drawing->vertices[vertex], drawing->vertices[other]);
            room.apart = fmin(room.apart, apart / ruler.unit);
        }
    }
    for (FaceId face = 0; face < map->face_count; face++) {
        if (face != outside) {
            room.pocket = pocket_radius(drawing, map, face, room.pocket * ruler.unit) / ruler.unit;
        }
    }
    return room;
}

double roominess_score(const Roominess *measured, const Roominess *goal) {
    double lines = fmin(measured->gap / goal->gap, measured->fork / goal->fork);
    double places = fmin(measured->apart / goal->apart, measured->pocket / goal->pocket);
    double turns = fmin(measured->angle_degrees / goal->angle_degrees,
                        2 - measured->bend_degrees / goal->bend_degrees);
    return fmin(lines, fmin(places, turns));
}

Roominess roominess_stricter(const Roominess *goal, double factor) {
    return (Roominess){goal->gap * factor,           goal->fork * factor,
                       goal->apart * factor,         goal->pocket * factor,
                       goal->angle_degrees * factor, goal->bend_degrees / factor};
}
