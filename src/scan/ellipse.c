#include "scan/ellipse.h"

#include "scan/warp.h"

/* a x² + b xy + c y² + d x + e y = 1, measured from a point inside. */
enum { TERMS = 5 };

static void add_point(LeastSquares *fit, Vec at) {
    least_squares_add(fit, (double[]){at.x * at.x, at.x * at.y, at.y * at.y, at.x, at.y}, 1);
}

static bool is_near(const double *conic, Vec at, double tolerance) {
    const Vec slope = {2 * conic[0] * at.x + conic[1] * at.y + conic[3],
                       2 * conic[2] * at.y + conic[1] * at.x + conic[4]};
    const double miss = (vec_dot(slope, at) + conic[3] * at.x + conic[4] * at.y) / 2 - 1;
    return miss * miss < tolerance * tolerance * vec_dot(slope, slope);
}

static bool from_conic(const double *conic, Vec origin, Ellipse *ellipse) {
    const double a = conic[0], b = conic[1] / 2, c = conic[2], determinant = a * c - b * b;
    if (a <= 0 || determinant <= 0) {
        return false;
    }
    const Vec centre = {(b * conic[4] - c * conic[3]) / (2 * determinant),
                        (b * conic[3] - a * conic[4]) / (2 * determinant)};
    const double level = 1 - (conic[3] * centre.x + conic[4] * centre.y) / 2;
    const double root = sqrt(determinant), spread = sqrt((a - c) * (a - c) / 4 + b * b);
    const double scale = sqrt(level / (a + c + 2 * root)) / root;
    *ellipse =
        (Ellipse){vec_add(origin, centre), vec_scale((Vec){c + root, -b}, scale),
                  vec_scale((Vec){-b, a + root}, scale), sqrt(level / ((a + c) / 2 + spread)),
                  sqrt(level / ((a + c) / 2 - spread))};
    return ellipse->minor >= ellipse->major / 2;
}

/* Each try takes five points spread round the ring; the last ones refit to all that agree. */
int ellipse_fit(Ellipse *ellipse, const Vec *points, int count, Vec inside, double tolerance,
                int tries) {
    enum { REFITS = 2 };
    double best[TERMS] = {0};
    int most = 0;
    for (int try = 0; try < tries + REFITS && count > TERMS; try++) {
        LeastSquares fit = {.unknowns = TERMS};
        for (int i = 0; try < tries && i < TERMS; i++) {
            const double share = try * 0.618034 + i * (0.2 - 0.02 * (try % 4));
            add_point(&fit, vec_minus(points[(int)(share * count) % count], inside));
        }
        for (int i = 0; try >= tries && i < count; i++) {
            if (is_near(best, vec_minus(points[i], inside), tolerance)) {
                add_point(&fit, vec_minus(points[i], inside));
            }
        }
        double conic[TERMS];
        Ellipse tried;
        if (!least_squares_solve(&fit, conic) || !from_conic(conic, inside, &tried)) {
            continue;
        }
        int near = 0;
        for (int i = 0; i < count; i++) {
            near += is_near(conic, vec_minus(points[i], inside), tolerance);
        }
        if (near > most || try >= tries) {
            most = near;
            *ellipse = tried;
            memcpy(best, conic, sizeof best);
        }
    }
    return most;
}
