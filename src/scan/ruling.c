/* A printed line is dead straight, and has others like it all around. Each cell of the picture
 * finds its own two directions, so tilt and curl do not matter. */
#include "scan/ruling.h"

#include <glib.h>
#include <stdlib.h>

enum {
    CELLS_ALONG = 26,
    BINS = 36, /* of directions in half a turn */
    NEAR = 2,  /* cells each way that must agree: more than a bundle of pen lines covers */
    AROUND = (2 * NEAR + 1) * (2 * NEAR + 1),
    WAYS = 2,
    PROBES = 8,
    STRIDE = 3,
    FAINTEST = 9,
    DARKEST = 100,
    MOST_SAMPLES = 256,
};

typedef struct {
    Vec slopes[BINS];         /* sums of gradients, with their angles doubled */
    int probes[WAYS][PROBES]; /* offsets in the plane, along each direction */
    int way_count;
    int darkness; /* of the straight lines here */
} RuledCell;

typedef struct {
    const Plane *darkness;
    int side, reach, columns, rows;
    RuledCell *cells;
} Ruling;

/* The pixels of a cell that are far enough from the picture's edge to probe from. */
typedef struct {
    int left, top, right, bottom;
} CellBounds;

static CellBounds bounds_of(const Ruling *ruling, int cell) {
    const int x = cell % ruling->columns * ruling->side, y = cell / ruling->columns * ruling->side;
    const int edge = ruling->reach + 1;
    return (CellBounds){MAX(x, edge), MAX(y, edge),
                        MIN(x + ruling->side, ruling->darkness->width - edge),
                        MIN(y + ruling->side, ruling->darkness->height - edge)};
}

/* The cell and those around it. Returns how many. */
static int cells_around(const Ruling *ruling, int cell, const RuledCell *around[AROUND]) {
    const int column = cell % ruling->columns, row = cell / ruling->columns;
    int count = 0;
    for (int y = MAX(row - NEAR, 0); y <= MIN(row + NEAR, ruling->rows - 1); y++) {
        for (int x = MAX(column - NEAR, 0); x <= MIN(column + NEAR, ruling->columns - 1); x++) {
            around[count++] = &ruling->cells[y * ruling->columns + x];
        }
    }
    return count;
}

static int ranked(int *values, int count, int rank) {
    for (int i = 1; i < count; i++) {
        const int value = values[i];
        int at = i;
        for (; at > 0 && values[at - 1] > value; at--) {
            values[at] = values[at - 1];
        }
        values[at] = value;
    }
    return rank < count ? values[rank] : 0;
}

/* Every edge counts alike, so that a bold pen does not outweigh many faint lines. */
static void sum_slopes(const Ruling *ruling, int cell) {
    const CellBounds box = bounds_of(ruling, cell);
    const int down = ruling->darkness->width;
    for (int y = box.top; y < box.bottom; y += STRIDE) {
        for (int x = box.left + y / STRIDE % STRIDE; x < box.right; x += STRIDE) {
            const uint8_t *at = &ruling->darkness->values[y * down + x];
            const int falling = at[down + 1] - at[-down - 1], rising = at[1 - down] - at[down - 1];
            const Vec slope = {10 * (at[1] - at[-1]) + 3 * (falling + rising),
                               10 * (at[down] - at[-down]) + 3 * (falling - rising)};
            const double square = vec_dot(slope, slope);
            if (square > (16 * FAINTEST) * (16 * FAINTEST)) {
                const Vec doubled = {(slope.x * slope.x - slope.y * slope.y) / square,
                                     2 * slope.x * slope.y / square};
                const int bin =
                    (int)((atan2f((float)doubled.y, (float)doubled.x) / (2 * G_PI) + 1) * BINS) %
                    BINS;
                Vec *sum = &ruling->cells[cell].slopes[bin];
                *sum = vec_add(*sum, doubled);
            }
        }
    }
}

static Vec slopes_near(const RuledCell *cell, int bin, int spread) {
    Vec sum = {0, 0};
    for (int i = -spread; i <= spread; i++) {
        sum = vec_add(sum, cell->slopes[(bin + i + BINS) % BINS]);
    }
    return sum;
}

/* Writes the angles of lines that most cells around have, and returns how many. */
static int find_directions(const Ruling *ruling, int cell, double angles[WAYS]) {
    const RuledCell *around[AROUND];
    const int count = cells_around(ruling, cell, around);
    int shared[BINS];
    for (int bin = 0; bin < BINS; bin++) {
        int votes[AROUND];
        for (int i = 0; i < count; i++) {
            votes[i] = (int)vec_length(slopes_near(around[i], bin, 1));
        }
        shared[bin] = ranked(votes, count, count / 2);
    }
    for (int way = 0; way < WAYS; way++) {
        int best = 0;
        for (int bin = 0; bin < BINS; bin++) {
            best = shared[bin] > shared[best] ? bin : best;
        }
        if (shared[best] < ruling->side / (2 * STRIDE)) {
            return way;
        }
        Vec sum = {0, 0};
        for (int i = 0; i < count; i++) {
            sum = vec_add(sum, slopes_near(around[i], best, 2));
        }
        angles[way] = atan2(sum.y, sum.x) / 2 + G_PI / 2;
        for (int i = -BINS / 4; i <= BINS / 4; i++) {
            shared[(best + i + BINS) % BINS] = 0;
        }
    }
    return WAYS;
}

/* Of the pixels at about this distance, the one that is most nearly in line. */
static int offset_along(const Ruling *ruling, double angle, int distance) {
    const Vec way = {cos(angle), sin(angle)};
    double least = INFINITY;
    int offset = 0;
    for (int step = distance; step > distance - ruling->reach / 8; step--) {
        const Vec at = {round(step * way.x), round(step * way.y)};
        if (fabs(vec_cross(at, way)) < least) {
            least = fabs(vec_cross(at, way));
            offset = (int)at.y * ruling->darkness->width + (int)at.x;
        }
    }
    return offset;
}

static int sample_ink(const Ruling *ruling, int cell, const uint8_t **samples) {
    const CellBounds box = bounds_of(ruling, cell);
    const int area = MAX(box.right - box.left, 0) * MAX(box.bottom - box.top, 0);
    int count = 0;
    /* A prime stride visits the cell all over, whatever its lines. */
    for (int i = 0; i < area / 4 && count < MOST_SAMPLES; i++) {
        const int place = (int)((int64_t)i * 7919 % area), width = box.right - box.left;
        const uint8_t *at =
            &ruling->darkness->values[(box.top + place / width) * ruling->darkness->width +
                                      box.left + place % width];
        samples[count] = at;
        count += *at > 2 * FAINTEST;
    }
    return count;
}

static double sharpen_angle(const Ruling *ruling, double angle, const uint8_t **samples,
                            int count) {
    enum { TRIALS = 9, BOLD = 80 };
    const double step = 0.45 * G_PI / 180;
    double best_angle = angle;
    int best = 0;
    for (int trial = -TRIALS; trial <= TRIALS; trial++) {
        const int offset = offset_along(ruling, angle + trial * step, ruling->reach);
        int score = 0;
        for (int i = 0; i < count; i++) {
            score += MIN(MIN(samples[i][0], BOLD), MIN(samples[i][offset], samples[i][-offset]));
        }
        best_angle = score > best ? angle + trial * step : best_angle;
        best = MAX(best, score);
    }
    return best_angle;
}

/* What most of the pixels in line with this one have. */
static int straight_darkness(const RuledCell *cell, const uint8_t *at) {
    int most = 0;
    for (int way = 0; way < cell->way_count; way++) {
        int least = UINT8_MAX, second = UINT8_MAX, third = UINT8_MAX;
        for (int i = 0; i < PROBES; i++) {
            const int value = at[cell->probes[way][i]];
            third = MIN(third, MAX(second, value));
            second = MIN(second, MAX(least, value));
            least = MIN(least, value);
        }
        most = MAX(most, third);
    }
    return most;
}

static void measure_lines(const Ruling *ruling, int index) {
    RuledCell *cell = &ruling->cells[index];
    double angles[WAYS];
    const uint8_t *samples[MOST_SAMPLES];
    cell->way_count = find_directions(ruling, index, angles);
    const int count = cell->way_count > 0 ? sample_ink(ruling, index, samples) : 0;
    for (int way = 0; way < cell->way_count; way++) {
        const double angle = sharpen_angle(ruling, angles[way], samples, count);
        for (int i = 0; i < PROBES; i += 2) {
            cell->probes[way][i] = offset_along(ruling, angle, ruling->reach * (i + 2) / PROBES);
            cell->probes[way][i + 1] = -cell->probes[way][i];
        }
    }
    int straight[MOST_SAMPLES], lined = 0;
    for (int i = 0; i < count; i++) {
        straight[lined] = straight_darkness(cell, samples[i]);
        lined += straight[lined] > FAINTEST;
    }
    cell->darkness = lined > count / 4 ? ranked(straight, lined, lined * 9 / 10) : 0;
}

/* No more is taken than the lines around would give, so a straight pen stroke is left. */
static void subtract_lines(const Ruling *ruling, int cell, Plane *ink) {
    const RuledCell *around[AROUND];
    const int count = cells_around(ruling, cell, around);
    int levels[AROUND];
    for (int i = 0; i < count; i++) {
        levels[i] = around[i]->darkness;
    }
    const int most = MIN(ranked(levels, count, count / 2) * 5 / 4, DARKEST);
    const CellBounds box = bounds_of(ruling, cell);
    const int left = cell % ruling->columns * ruling->side,
              top = cell / ruling->columns * ruling->side;
    for (int y = top; y < MIN(top + ruling->side, ink->height) && most > 0; y++) {
        for (int x = left; x < MIN(left + ruling->side, ink->width); x++) {
            const uint8_t *at = &ruling->darkness->values[y * ink->width + x];
            if (*at > FAINTEST) {
                /* At the picture's edge there is nowhere to probe, and only bold ink is kept. */
                const bool can_probe =
                    x >= box.left && x < box.right && y >= box.top && y < box.bottom;
                const int straight =
                    can_probe ? straight_darkness(&ruling->cells[cell], at) * 9 / 8 : most;
                const int taken = MIN(MIN(straight, most), *at);
                ink->values[y * ink->width + x] =
                    (uint8_t)((*at - taken) * UINT8_MAX / (UINT8_MAX - taken));
            }
        }
    }
}

Plane *ruling_remove(const Plane *darkness) {
    const int side = MAX(24, MAX(darkness->width, darkness->height) / CELLS_ALONG);
    const int columns = darkness->width / side + 1, rows = darkness->height / side + 1;
    g_autofree RuledCell *cells = g_new0(RuledCell, (gsize)columns * (gsize)rows);
    const Ruling ruling = {darkness, side, side * 3 / 4, columns, rows, cells};
    int ruled = 0;

    for (int cell = 0; cell < columns * rows; cell++) {
        sum_slopes(&ruling, cell);
    }
    for (int cell = 0; cell < columns * rows; cell++) {
        measure_lines(&ruling, cell);
        ruled += cells[cell].darkness > 0;
    }
    if (ruled < columns * rows / 8) {
        return NULL;
    }
    Plane *ink = plane_copy(darkness);
    for (int cell = 0; cell < columns * rows; cell++) {
        subtract_lines(&ruling, cell, ink);
    }
    return ink;
}
