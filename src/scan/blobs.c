#include "scan/blobs.h"

#define LEAST_RADIUS_MM 0.4
#define LEAST_SWELLING 1.4
/* A hole in a scribble, or half of a ring that is drawn over a line. */
#define HOLE_MM2 9.0
#define HOLE_SIDE_MM 5.5
#define LEAST_RING_MM 0.8
#define WIDEST_RING_MM 3.6

enum { RAYS = 24 };

static Vec ray(int index) {
    return (Vec){cos(2 * G_PI * index / RAYS), sin(2 * G_PI * index / RAYS)};
}

/* Paper that is reached from one pixel, up to the size of a hole. */
enum { PAPER, INK, OPEN_PAPER, FLOODED };

static bool flood_is_hole(Plane *mask, int start, double px_per_mm, GArray *flooded) {
    const int steps[] = {-mask->width, -1, 1, mask->width};
    const double side = HOLE_SIDE_MM * px_per_mm;
    int left = mask->width, right = 0;
    g_array_set_size(flooded, 0);
    g_array_append_val(flooded, start);
    mask->values[start] = FLOODED;
    for (guint next = 0; next < flooded->len; next++) {
        const int at = g_array_index(flooded, int, next), x = at % mask->width,
                  y = at / mask->width;
        left = MIN(left, x);
        right = MAX(right, x);
        if (!plane_holds(mask, x + 1, y + 1) || x == 0 || y == 0 || right - left > side ||
            at - start > side * mask->width || next > HOLE_MM2 * px_per_mm * px_per_mm) {
            return false;
        }
        for (size_t i = 0; i < G_N_ELEMENTS(steps); i++) {
            const int beside = at + steps[i];
            if (mask->values[beside] == OPEN_PAPER) {
                return false;
            }
            if (mask->values[beside] == PAPER) {
                mask->values[beside] = FLOODED;
                g_array_append_val(flooded, beside);
            }
        }
    }
    return true;
}

/* In reading order, so paper beside open paper is known to be open without a flood. */
static void fill_holes(Plane *mask, double px_per_mm) {
    g_autoptr(GArray) flooded = g_array_new(FALSE, FALSE, sizeof(int));
    uint8_t *values = mask->values;
    const int size = (int)plane_size(mask), width = mask->width;
    for (int i = 0; i < size; i++) {
        if (values[i] != PAPER) {
            continue;
        }
        if (i < width || values[i - 1] == OPEN_PAPER || values[i - width] == OPEN_PAPER) {
            values[i] = OPEN_PAPER;
            continue;
        }
        const uint8_t kind = flood_is_hole(mask, i, px_per_mm, flooded) ? INK : OPEN_PAPER;
        for (guint k = 0; k < flooded->len; k++) {
            values[g_array_index(flooded, int, k)] = kind;
        }
    }
    for (int i = 0; i < size; i++) {
        values[i] = values[i] == INK;
    }
}

static bool is_peak(const Plane *plane, int x, int y) {
    const uint8_t *at = &plane->values[y * plane->width + x];
    const uint8_t *above = at - plane->width, *below = at + plane->width;
    return *at >= MAX(MAX(at[1], below[-1]), MAX(below[0], below[1])) &&
           *at > MAX(MAX(at[-1], above[-1]), MAX(above[0], above[1]));
}

/* The tops of a plane of depths that lie between two radii, as an array of Blob. */
static GArray *find_peaks(const Plane *depth, double least, double most) {
    GArray *peaks = g_array_new(FALSE, FALSE, sizeof(Blob));
    const int low = (int)((least + 0.5) * DEPTH_PER_PIXEL), high = (int)(most * DEPTH_PER_PIXEL);
    for (int y = 1; y + 1 < depth->height; y++) {
        for (int x = 1; x + 1 < depth->width; x++) {
            const int value = depth->values[y * depth->width + x];
            if (value >= low && value <= high && is_peak(depth, x, y)) {
                g_array_append_vals(peaks, &(Blob){{x, y}, (double)value / DEPTH_PER_PIXEL - 0.25},
                                    1);
            }
        }
    }
    return peaks;
}

static double thickest_around(const Plane *depth, Vec centre, double radius) {
    const int steps = (int)(2 * G_PI * radius);
    const Vec turn = {cos(2 * G_PI / steps), sin(2 * G_PI / steps)};
    Vec out = {radius, 0};
    int most = 0;
    for (int i = 0; i < steps; i++) {
        most = MAX(most, plane_near(depth, vec_add(centre, out)));
        out = (Vec){out.x * turn.x - out.y * turn.y, out.x * turn.y + out.y * turn.x};
    }
    return (double)most / DEPTH_PER_PIXEL - 0.25;
}

static int larger_first(const void *a, const void *b) {
    const double difference = ((const Blob *)b)->radius - ((const Blob *)a)->radius;
    return (difference > 0) - (difference < 0);
}

/* The middle of the deepest part, which steadies the centre of an oval. */
static Vec middle_of(const Plane *depth, Blob blob) {
    const int reach = (int)blob.radius, floor = plane_near(depth, blob.at) * 3 / 4;
    Vec sum = {0, 0};
    double weight = 0;
    for (int y = -reach; y <= reach; y++) {
        for (int x = -reach; x <= reach; x++) {
            const int height =
                MAX(0, plane_at(depth, (int)blob.at.x + x, (int)blob.at.y + y) - floor);
            sum = vec_step(sum, (Vec){x, y}, height);
            weight += height;
        }
    }
    return vec_step(blob.at, sum, 1 / weight);
}

static GArray *find_solid(const Plane *mask, double px_per_mm) {
    g_autoptr(Plane) depth = plane_depth(mask);
    g_autoptr(Plane) taken = plane_new(mask->width, mask->height);
    g_autoptr(GArray) peaks = find_peaks(depth, LEAST_RADIUS_MM * px_per_mm, UINT8_MAX);
    g_array_sort(peaks, larger_first);
    GArray *blobs = g_array_new(FALSE, FALSE, sizeof(Blob));
    for (guint i = 0; i < peaks->len; i++) {
        Blob blob = g_array_index(peaks, Blob, i);
        const double thin = blob.radius / LEAST_SWELLING;
        if (!plane_near(taken, blob.at) &&
            (thickest_around(depth, blob.at, 1.6 * blob.radius + 1.5) < thin ||
             thickest_around(depth, blob.at, 2.4 * blob.radius + 2) < thin)) {
            blob.at = middle_of(depth, blob);
            plane_fill_disc(taken, blob.at, 1.5 * blob.radius + 0.5 * px_per_mm, 1);
            g_array_append_val(blobs, blob);
        }
    }
    return blobs;
}

/* Most ways out of it meet ink at about the same distance. */
static bool is_ringed(const Plane *mask, Blob hollow) {
    int misses = 0;
    for (int i = 0; i < RAYS && misses <= RAYS / 5; i++) {
        const Vec way = ray(i);
        int out = (int)(0.8 * hollow.radius);
        while (out <= 1.7 * hollow.radius && !plane_near(mask, vec_step(hollow.at, way, out))) {
            out++;
        }
        misses += out > 1.7 * hollow.radius;
    }
    return misses <= RAYS / 5;
}

/* A small region between dots is no ring. */
static bool has_dot_beside(const GArray *solid, Blob hollow, double px_per_mm) {
    for (guint i = 0; i < solid->len; i++) {
        const Blob *blob = &g_array_index(solid, Blob, i);
        if (blob->radius > fmax(0.28 * hollow.radius, 0.7 * px_per_mm) &&
            vec_distance(blob->at, hollow.at) < 1.7 * hollow.radius + blob->radius) {
            return true;
        }
    }
    return false;
}

/* Returns whether it found any. Their middles are looked for at half the size, which is enough. */
static bool fill_rings(Plane *mask, const GArray *solid, double px_per_mm) {
    g_autoptr(Plane) paper = plane_new(mask->width / 2, mask->height / 2);
    for (int y = 0; y < paper->height; y++) {
        const uint8_t *above = &mask->values[(ptrdiff_t)2 * y * mask->width],
                      *below = above + mask->width;
        for (int x = 0; x < 2 * paper->width; x += 2) {
            paper->values[y * paper->width + x / 2] =
                !(above[x] | above[x + 1] | below[x] | below[x + 1]);
        }
    }
    g_autoptr(Plane) depth = plane_depth(paper);
    g_autoptr(GArray) hollows =
        find_peaks(depth, LEAST_RING_MM * px_per_mm / 2, WIDEST_RING_MM * px_per_mm / 2);
    bool found = false;
    for (guint i = 0; i < hollows->len; i++) {
        const Blob small = g_array_index(hollows, Blob, i);
        const Blob hollow = {{2 * small.at.x + 0.5, 2 * small.at.y + 0.5}, 2 * small.radius};
        if (is_ringed(mask, hollow) && !has_dot_beside(solid, hollow, px_per_mm)) {
            plane_fill_disc(mask, hollow.at, 1.15 * hollow.radius + 1, 1);
            found = true;
        }
    }
    return found;
}

GArray *blobs_find(Plane *mask, double px_per_mm) {
    fill_holes(mask, px_per_mm);
    g_autoptr(GArray) solid = find_solid(mask, px_per_mm);
    if (!fill_rings(mask, solid, px_per_mm)) {
        return g_steal_pointer(&solid);
    }
    fill_holes(mask, px_per_mm);
    return find_solid(mask, px_per_mm);
}
