#include "scan/warp.h"

void least_squares_add(LeastSquares *fit, const double *row, double value) {
    for (int i = 0; i < fit->unknowns; i++) {
        for (int j = 0; j < fit->unknowns; j++) {
            fit->sums[i][j] += row[i] * row[j];
        }
        fit->sums[i][fit->unknowns] += row[i] * value;
    }
}

/* The sums are symmetric and positive, so elimination needs no pivoting. */
bool least_squares_solve(LeastSquares *fit, double *unknowns) {
    const int count = fit->unknowns;
    for (int pivot = 0; pivot < count; pivot++) {
        if (!(fit->sums[pivot][pivot] > 1e-10)) {
            return false;
        }
        for (int i = 0; i < count; i++) {
            const double factor = fit->sums[i][pivot] / fit->sums[pivot][pivot];
            for (int j = pivot; i != pivot && j <= count; j++) {
                fit->sums[i][j] -= factor * fit->sums[pivot][j];
            }
        }
    }
    for (int i = 0; i < count; i++) {
        unknowns[i] = fit->sums[i][count] / fit->sums[i][i];
    }
    return true;
}

/* Beyond the horizon, everything is far away. */
static Vec in_view(const double *view, Vec at) {
    const double depth = fmax(view[6] * at.x + view[7] * at.y + view[8], 1e-3);
    return (Vec){(view[0] * at.x + view[1] * at.y + view[2]) / depth,
                 (view[3] * at.x + view[4] * at.y + view[5]) / depth};
}

bool warp_fit(Warp *warp, const WarpPin *pins, int count) {
    *warp = (Warp){.view[8] = 1, .pin_count = MIN(count, WARP_MOST_PINS)};
    LeastSquares fit = {.unknowns = 8};
    for (int i = 0; i < count; i++) {
        const Vec from = pins[i].sheet, to = pins[i].photo;
        least_squares_add(
            &fit, (double[]){from.x, from.y, 1, 0, 0, 0, -from.x * to.x, -from.y * to.x}, to.x);
        least_squares_add(
            &fit, (double[]){0, 0, 0, from.x, from.y, 1, -from.x * to.y, -from.y * to.y}, to.y);
        warp->softness = fmax(warp->softness, vec_distance(from, pins[0].sheet) / 40);
    }
    if (!least_squares_solve(&fit, warp->view)) {
        return false;
    }
    for (int i = 0; i < warp->pin_count; i++) {
        const WarpPin *pin = &pins[i * count / warp->pin_count];
        warp->pins[i] = pin->sheet;
        warp->pulls[i] = vec_minus(pin->photo, in_view(warp->view, pin->sheet));
    }
    return true;
}

Vec warp_to_photo(const Warp *warp, Vec on_sheet) {
    Vec pull = {0, 0};
    double total = 1e-300;
    for (int i = 0; i < warp->pin_count; i++) {
        const Vec offset = vec_minus(on_sheet, warp->pins[i]);
        const double spread = vec_dot(offset, offset) + warp->softness * warp->softness;
        const double weight = 1 / (spread * spread);
        pull = vec_step(pull, warp->pulls[i], weight);
        total += weight;
    }
    return vec_step(in_view(warp->view, on_sheet), pull, 1 / total);
}

/* By Newton's method. */
Vec warp_to_sheet(const Warp *warp, Vec in_photo) {
    Vec at = warp->pins[0];
    const double step = warp->softness;
    for (int round = 0; round < 12; round++) {
        const Vec seen = warp_to_photo(warp, at), miss = vec_minus(in_photo, seen);
        const Vec across = vec_minus(warp_to_photo(warp, (Vec){at.x + step, at.y}), seen);
        const Vec down = vec_minus(warp_to_photo(warp, (Vec){at.x, at.y + step}), seen);
        at = vec_step(at, (Vec){vec_cross(miss, down), vec_cross(across, miss)},
                      step / (vec_cross(across, down) + 1e-30));
    }
    return at;
}

/* Fills `count` pixels from evenly spaced places in the photo. */
static void copy_run(const Pixmap *photo, Vec from, Vec stride, int count, uint8_t *restrict to) {
    enum { ONE = 1 << 16, FAR = 1 << 20 };
    if (!(vec_dot(from, from) + vec_dot(stride, stride) < (double)FAR * FAR)) {
        return;
    }
    const int64_t stride_x = (int64_t)(stride.x * ONE), stride_y = (int64_t)(stride.y * ONE);
    const int64_t right = (int64_t)(photo->width - 1) * ONE,
                  foot = (int64_t)(photo->height - 1) * ONE;
    int64_t x = (int64_t)(from.x * ONE), y = (int64_t)(from.y * ONE);
    for (int step = 0; step < count; step++, x += stride_x, y += stride_y, to += 3) {
        if (x < 0 || y < 0 || x >= right || y >= foot) {
            continue;
        }
        const int across = (int)(x >> 8 & 255), down = (int)(y >> 8 & 255);
        const uint8_t *above = photo->rgb + pixmap_offset(photo, (int)(x >> 16), (int)(y >> 16));
        const uint8_t *below = above + pixmap_offset(photo, 0, 1);
        for (int i = 0; i < 3; i++) {
            const int top = above[i] * 256 + (above[i + 3] - above[i]) * across;
            const int bottom = below[i] * 256 + (below[i + 3] - below[i]) * across;
            to[i] = (uint8_t)((top * 256 + (bottom - top) * down) >> 16);
        }
    }
}

/* The warp is worked out only at the corners of small tiles. */
Pixmap *warp_pixmap(const Warp *warp, const Pixmap *photo, Vec corner, double step, int width,
                    int height) {
    enum { TILE = 16 };
    Pixmap *sheet = pixmap_new(width, height);
    const int columns = width / TILE + 2, rows = height / TILE + 2;
    g_autofree Vec *mesh = g_new0(Vec, (size_t)(columns * rows));
    for (int i = 0; i < columns * rows; i++) {
        const div_t tile = div(i, columns);
        mesh[i] = warp_to_photo(warp, vec_step(corner, (Vec){tile.rem, tile.quot}, TILE * step));
    }
    for (int y = 0; y < height; y++) {
        const double down = (double)(y % TILE) / TILE;
        for (int start = 0; start < width; start += TILE) {
            const Vec *tile = &mesh[y / TILE * columns + start / TILE];
            const Vec left = vec_mix(tile[0], tile[columns], down);
            const Vec right = vec_mix(tile[1], tile[columns + 1], down);
            copy_run(photo, left, vec_scale(vec_minus(right, left), 1.0 / TILE),
                     MIN(TILE, width - start), sheet->rgb + pixmap_offset(sheet, start, y));
        }
    }
    return sheet;
}
