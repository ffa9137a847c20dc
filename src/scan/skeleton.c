#include "scan/skeleton.h"

/* The even ways are along the axes, and way + 4 is the way back. */
static const int STEP_X[8] = {1, 1, 0, -1, -1, -1, 0, 1};
static const int STEP_Y[8] = {0, 1, 1, 1, 0, -1, -1, -1};

/* A bit for each neighbour. One at a corner does not count if it can be reached by a side. */
static unsigned ways_from(const Plane *thin, int x, int y) {
    unsigned ways = 0;
    for (int way = 0; way < 8; way++) {
        const bool by_side = way % 2 == 1 && (plane_at(thin, x + STEP_X[way], y) ||
                                              plane_at(thin, x, y + STEP_Y[way]));
        ways |= (unsigned)(plane_at(thin, x + STEP_X[way], y + STEP_Y[way]) && !by_side) << way;
    }
    return ways;
}

typedef struct {
    const Plane *thin;
    Plane *unwalked;   /* the ways from each pixel that no trace has taken */
    GHashTable *forks; /* from a pixel's index to its fork's, plus one */
    Skeleton *skeleton;
} Tracer;

static int count_ways(const Tracer *tracer, int x, int y) {
    return __builtin_popcount(ways_from(tracer->thin, x, y));
}

static int fork_at(const Tracer *tracer, int x, int y) {
    if (count_ways(tracer, x, y) < 3) {
        return NO_FORK;
    }
    void *key = GINT_TO_POINTER(y * tracer->thin->width + x);
    if (!g_hash_table_contains(tracer->forks, key)) {
        g_array_append_vals(tracer->skeleton->forks, &(Vec){x, y}, 1);
        g_hash_table_insert(tracer->forks, key, GUINT_TO_POINTER(tracer->skeleton->forks->len));
    }
    return GPOINTER_TO_INT(g_hash_table_lookup(tracer->forks, key)) - 1;
}

static void walk_from(const Tracer *tracer, int x, int y) {
    Trace trace = {.points = g_array_new(FALSE, FALSE, sizeof(Vec)), {fork_at(tracer, x, y)}};
    g_array_append_vals(trace.points, &(Vec){x, y}, 1);
    for (int ways = plane_at(tracer->unwalked, x, y); ways;) {
        const int way = __builtin_ctz((unsigned)ways);
        plane_set(tracer->unwalked, x, y, ways & ~(1 << way));
        x += STEP_X[way];
        y += STEP_Y[way];
        ways = plane_at(tracer->unwalked, x, y) & ~(1 << (way + 4) % 8);
        plane_set(tracer->unwalked, x, y, ways);
        g_array_append_vals(trace.points, &(Vec){x, y}, 1);
        ways = count_ways(tracer, x, y) == 2 ? ways : 0;
    }
    trace.forks[1] = fork_at(tracer, x, y);
    g_array_append_val(tracer->skeleton->traces, trace);
}

static void clear_trace(void *trace) {
    g_array_unref(((Trace *)trace)->points);
}

static Skeleton *trace_all(const Plane *thin) {
    Skeleton *skeleton = g_new(Skeleton, 1);
    *skeleton = (Skeleton){g_array_new(FALSE, FALSE, sizeof(Trace)),
                           g_array_new(FALSE, FALSE, sizeof(Vec))};
    g_array_set_clear_func(skeleton->traces, clear_trace);
    g_autoptr(Plane) unwalked = plane_new(thin->width, thin->height);
    g_autoptr(GHashTable) forks = g_hash_table_new(NULL, NULL);
    g_autoptr(GArray) pixels = g_array_new(FALSE, FALSE, sizeof(int));
    const Tracer tracer = {thin, unwalked, forks, skeleton};
    for (int i = 0, size = (int)plane_size(thin); i < size; i++) {
        if (thin->values[i]) {
            unwalked->values[i] = (uint8_t)ways_from(thin, i % thin->width, i / thin->width);
            g_array_append_val(pixels, i);
        }
    }
    /* What the first round leaves is loops. */
    for (int round = 0; round < 2; round++) {
        for (guint i = 0; i < pixels->len; i++) {
            const int pixel = g_array_index(pixels, int, i);
            const int x = pixel % thin->width, y = pixel / thin->width;
            const int ways = count_ways(&tracer, x, y);
            if (round == 0 && ways == 0) {
                walk_from(&tracer, x, y);
            }
            while ((round == 1 || ways != 2) && unwalked->values[pixel]) {
                walk_from(&tracer, x, y);
            }
        }
    }
    return skeleton;
}

/* Thinning stops short in a wide patch of ink, where every pixel would then be a fork. */
static Plane *thin_and_hollow(const Plane *mask) {
    g_autoptr(Plane) thin = plane_thin(mask);
    Plane *hollow = plane_new(thin->width, thin->height);
    for (int i = 0, size = (int)plane_size(thin); i < size; i++) {
        for (int way = 0; thin->values[i] && !hollow->values[i] && way < 8; way++) {
            const int x = i % thin->width + STEP_X[way], y = i / thin->width + STEP_Y[way];
            hollow->values[i] = plane_at(thin, x, y) ? 0 : thin->values[i];
        }
    }
    return hollow;
}

static void erase_whiskers(Plane *thin, const Plane *depth) {
    g_autoptr(Skeleton) skeleton = trace_all(thin);
    for (int i = 0; i < (int)skeleton->traces->len; i++) {
        const Trace *trace = skeleton_trace(skeleton, i);
        const int root = trace->forks[0] == NO_FORK;
        const int count = (int)trace->points->len;
        const int width = 2 * plane_near(depth, trace_point(trace, root, 0)) / DEPTH_PER_PIXEL;
        if (trace->forks[root] != NO_FORK && trace->forks[!root] == NO_FORK && count <= width) {
            for (int step = 1; step < count; step++) {
                const Vec at = trace_point(trace, root, step);
                plane_set(thin, (int)at.x, (int)at.y, 0);
            }
        }
    }
}

/* Lengths are taken over a few steps at a time, which smooths the pixels' stairs. */
static void measure(Trace *trace, const Pixmap *flat, const Plane *darkness) {
    enum { STRIDE = 4 };
    *trace = (Trace){trace->points, {trace->forks[0], trace->forks[1]}, .width = trace->width};
    const int count = (int)trace->points->len;
    for (int step = 0; step < count; step++) {
        const Vec at = trace_point(trace, 0, step);
        trace->darkness += (double)plane_near(darkness, at) / count;
        inks_sample(&trace->ink, flat, at);
        if (step % STRIDE == 0) {
            trace->length += vec_distance(at, trace_point(trace, 0, step + STRIDE));
        }
    }
}

Skeleton *skeleton_new(const Plane *mask, const Pixmap *flat, const Plane *darkness) {
    g_autoptr(Plane) depth = plane_depth(mask);
    g_autoptr(Plane) thin = thin_and_hollow(mask);
    erase_whiskers(thin, depth);
    Skeleton *skeleton = trace_all(thin);
    for (guint i = 0; i < skeleton->traces->len; i++) {
        Trace *trace = &g_array_index(skeleton->traces, Trace, i);
        for (int step = 0; step < (int)trace->points->len; step++) {
            const double deep = plane_near(depth, trace_point(trace, 0, step));
            trace->width += (2 * deep / DEPTH_PER_PIXEL - 0.5) / trace->points->len;
        }
        measure(trace, flat, darkness);
    }
    return skeleton;
}

/* 0 when it has none. */
static int sharpest_corner(const Trace *trace, int arm) {
    int corner = 0;
    double sharpest = 0;
    for (int step = arm / 2; step + arm / 2 < (int)trace->points->len; step++) {
        const Vec at = trace_point(trace, 0, step);
        const double cosine =
            vec_dot(vec_unit(vec_minus(trace_point(trace, 0, MAX(step - arm, 0)), at)),
                    vec_unit(vec_minus(trace_point(trace, 0, step + arm), at)));
        corner = cosine > sharpest ? step : corner;
        sharpest = fmax(sharpest, cosine);
    }
    return corner;
}

void skeleton_split_corners(Skeleton *skeleton, int arm, const Pixmap *flat,
                            const Plane *darkness) {
    for (guint i = 0; i < skeleton->traces->len;) {
        Trace *head = &g_array_index(skeleton->traces, Trace, i);
        const guint corner = (guint)sharpest_corner(head, arm);
        if (corner == 0) {
            i++;
            continue;
        }
        Trace tail = *head;
        tail.points = g_array_remove_range(g_array_copy(head->points), 0, corner);
        g_array_set_size(head->points, corner + 1);
        head->forks[1] = tail.forks[0] = (int)skeleton->forks->len;
        g_array_append_vals(skeleton->forks, tail.points->data, 1);
        measure(head, flat, darkness);
        measure(&tail, flat, darkness);
        g_array_append_val(skeleton->traces, tail);
    }
}

void skeleton_free(Skeleton *skeleton) {
    g_array_unref(skeleton->traces);
    g_array_unref(skeleton->forks);
    g_free(skeleton);
}
