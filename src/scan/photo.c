#include "scan/photo.h"

#include <string.h>

/* Millimetres, when an A4 sheet fills the picture. */
#define PICTURE_MM 300.0
#define WIDEST_MARK_MM 9.0
#define PEN_MM 0.6
#define RUBBER_MM 3.0

enum { PEN_SHADE = 70, PAPER_SHADE = 255 };

static void paint_disc(Pixmap *flat, Vec centre, double radius, int shade) {
    for (int y = (int)fmax(0, centre.y - radius); y <= centre.y + radius && y < flat->height; y++) {
        for (int x = (int)fmax(0, centre.x - radius); x <= centre.x + radius && x < flat->width;
             x++) {
            if (vec_distance((Vec){x, y}, centre) <= radius) {
                memset(flat->rgb + pixmap_offset(flat, x, y), shade, 3);
            }
        }
    }
}

static Vec within(const Pixmap *flat, Vec at) {
    return (Vec){fmin(fmax(at.x, 0), flat->width), fmin(fmax(at.y, 0), flat->height)};
}

static void paint_stroke(Pixmap *flat, const Mend *mend, double usual_width, int shade) {
    const double width = mend->width > 0 ? mend->width : usual_width;
    for (int i = 0; i < mend->point_count; i++) {
        const Vec from = within(flat, mend->points[MAX(i - 1, 0)]);
        const Vec to = within(flat, mend->points[i]);
        const int steps = 1 + (int)(4 * vec_distance(from, to) / width);
        for (int step = 1; step <= steps; step++) {
            paint_disc(flat, vec_mix(from, to, (double)step / steps), width / 2, shade);
        }
    }
}

/* The ring's last point joins its first, and each row keeps all that lies between its two sides. So
 * a hand that goes round twice, or crosses its own line, loses nothing by it. */
static void keep_only(Pixmap *flat, const Mend *ring) {
    for (int y = 0; y < flat->height; y++) {
        double left = flat->width, right = 0;
        for (int i = 0; i < ring->point_count; i++) {
            const Vec from = ring->points[i], to = ring->points[(i + 1) % ring->point_count];
            if ((from.y > y) != (to.y > y)) {
                const double x = within(flat, vec_mix(from, to, (y - from.y) / (to.y - from.y))).x;
                left = fmin(left, x);
                right = fmax(right, x);
            }
        }
        memset(flat->rgb + pixmap_offset(flat, 0, y), PAPER_SHADE, 3 * (size_t)left);
        memset(flat->rgb + pixmap_offset(flat, (int)right, y), PAPER_SHADE,
               3 * (size_t)(flat->width - (int)right));
    }
}

static void rub_out(Pixmap *flat, const Mend *mend, double px_per_mm) {
    if (flat && mend->kind == MEND_RUB_OUT) {
        paint_stroke(flat, mend, RUBBER_MM * px_per_mm, PAPER_SHADE);
    } else if (flat && mend->kind == MEND_KEEP_ONLY) {
        keep_only(flat, mend);
    }
}

Photo *photo_new(GBytes *file, const ScanOptions *options, Problem *problem) {
    Pixmap *seen = pixmap_load(file, problem);
    if (!seen) {
        return NULL;
    }
    const double px_per_mm = MAX(seen->width, seen->height) / PICTURE_MM;
    Pixmap *flat = inks_flatten(seen, (int)(WIDEST_MARK_MM / 2 * px_per_mm));
    Pixmap *pens = NULL;
    for (int i = 0; i < options->mend_count; i++) {
        const Mend *mend = &options->mends[i];
        if (mend->kind == MEND_ADD_INK) {
            pens =
                pens ? pens : g_memdup2(flat, sizeof *flat + pixmap_offset(flat, 0, flat->height));
            paint_stroke(flat, mend, fmax(2, PEN_MM * px_per_mm), PEN_SHADE);
        }
        rub_out(flat, mend, px_per_mm);
        rub_out(pens, mend, px_per_mm);
    }
    return g_memdup2(&(Photo){seen, flat, inks_darkness(flat), pens}, sizeof(Photo));
}

void photo_free(Photo *photo) {
    g_free(photo->seen);
    g_free(photo->flat);
    g_free(photo->darkness);
    g_free(photo->pens);
    g_free(photo);
}
