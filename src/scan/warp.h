/* Where each place on a sheet is in a photo: a view in perspective, bent to follow curled paper. */
#pragma once

#include "scan/pixmap.h"

typedef struct {
    Vec sheet, photo;
} WarpPin;

enum { WARP_MOST_PINS = 96 };

/* A plain value. */
typedef struct {
    double view[9]; /* a homography, row by row */
    int pin_count;
    Vec pins[WARP_MOST_PINS], pulls[WARP_MOST_PINS]; /* on the sheet; and in the photo's pixels */
    double softness;                                 /* how far one pin's pull spreads */
} Warp;

/* Goes through, or very near, each of at least four pins. False when they fix no view. */
bool warp_fit(Warp *warp, const WarpPin *pins, int count);

Vec warp_to_photo(const Warp *warp, Vec on_sheet);
Vec warp_to_sheet(const Warp *warp, Vec in_photo);

/* The sheet seen from straight above: pixel (x, y) shows `corner` + `step` × (x, y). What the photo
 * does not show is white. */
Pixmap *warp_pixmap(const Warp *warp, const Pixmap *photo, Vec corner, double step, int width,
                    int height);

/* Least squares in up to eight unknowns. Start with {.unknowns = n}, and add a row for each
 * equation. Solving spoils the sums, and fails when the rows do not fix the unknowns. */
typedef struct {
    int unknowns;
    double sums[8][9];
} LeastSquares;

void least_squares_add(LeastSquares *fit, const double *row, double value);
bool least_squares_solve(LeastSquares *fit, double *unknowns);
