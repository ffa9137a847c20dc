#include "scan/photo.h"

#include <string.h>

/* Millimetres, when an A4 sheet fills the picture. */
#define PICTURE_MM 300.0
#define WIDEST_MARK_MM 9.0
#define PEN_MM 0.6
#define RUBBER_MM 3.0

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

Photo *photo_new(GBytes *file, const ScanOptions *options, Problem *problem) {
    enum { PEN_SHADE = 70, PAPER_SHADE = 255 };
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
        } else if (mend->kind == MEND_RUB_OUT) {
            paint_stroke(flat, mend, RUBBER_MM * px_per_mm, PAPER_SHADE);
            if (pens) {
                paint_stroke(pens, mend, RUBBER_MM * px_per_mm, PAPER_SHADE);
            }
        }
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
