#include "games/sprouts/look/scan/page.h"

#include "games/sprouts/look/scan/printed.h"
#include "games/sprouts/look/scan/rings.h"
#include "print/figure/vec.h"
#include "scan/blobs.h"
#include "scan/desk.h"
#include "scan/ruling.h"

#define TAP_MM 4.0
#define TAPPED_RADIUS_MM 1.3

/* Evens out noise and a pencil's grain, more gently than a plain mean. */
static Plane *soften(const Plane *plane) {
    Plane *soft = plane_new(plane->width, plane->height);
    const int width = plane->width;
    for (int y = 1; y + 1 < plane->height; y++) {
        const uint8_t *at = &plane->values[(ptrdiff_t)y * width];
        uint8_t *to = &soft->values[(ptrdiff_t)y * width];
        for (int x = 1; x + 1 < width; x++) {
            to[x] =
                (uint8_t)((4 * at[x] + at[x - 1] + at[x + 1] + at[x - width] + at[x + width]) / 8);
        }
    }
    return soft;
}

Plane *inked_page_darkness(const Photo *photo) {
    g_autoptr(Plane) soft = soften(photo->darkness);
    desk_clear(photo->seen, soft);
    Plane *unruled = ruling_remove(soft);
    return unruled ? unruled : g_steal_pointer(&soft);
}

/* The paper's own darkness in one block, and how much that varies. */
typedef struct {
    int shade, spread;
} PaperGrain;

static PaperGrain measure_grain(const Plane *darkness, int left, int top, int side) {
    int counts[UINT8_MAX + 1] = {0}, total = 0;
    for (int y = top; y < MIN(top + side, darkness->height); y += 2) {
        for (int x = left; x < MIN(left + side, darkness->width); x += 2) {
            counts[darkness->values[y * darkness->width + x]]++;
            total++;
        }
    }
    int low = 0, high = 0;
    for (int value = 0, below = 0; value <= UINT8_MAX; below += counts[value++]) {
        low = 10 * below <= 4 * total ? value : low;
        high = 10 * below <= 6 * total ? value : high;
    }
    return (PaperGrain){low, high - low};
}

/* A block that is crowded with ink goes by its quietest neighbour. A table has none. */
static PaperGrain quietest_around(const PaperGrain *grains, int columns, int rows, int block) {
    PaperGrain quietest = grains[block];
    for (int y = MAX(block / columns - 1, 0); y <= MIN(block / columns + 1, rows - 1); y++) {
        for (int x = MAX(block % columns - 1, 0); x <= MIN(block % columns + 1, columns - 1); x++) {
            quietest.shade = MIN(quietest.shade, grains[y * columns + x].shade);
            quietest.spread = MIN(quietest.spread, grains[y * columns + x].spread);
        }
    }
    return quietest;
}

/* Fills in the page's ink, and clears from a mask whatever does not stand out from the grain. */
static void lift_ink(InkedPage *page, const Plane *darkness, int faintest) {
    enum { SPREADS_CLEAR = 7, DARKEST_SMUDGE = 50 };
    const int side = (int)(6 * page->mm) + 8, width = darkness->width;
    const int columns = (width + side - 1) / side, rows = (darkness->height + side - 1) / side;
    g_autofree PaperGrain *grains = g_new0(PaperGrain, (gsize)columns * (gsize)rows);
    for (int block = 0; block < columns * rows; block++) {
        grains[block] =
            measure_grain(darkness, block % columns * side, block / columns * side, side);
    }
    g_autoptr(Plane) clear = plane_new(width, darkness->height);
    page->ink = plane_new(width, darkness->height);
    for (int block = 0; block < columns * rows; block++) {
        const PaperGrain grain = quietest_around(grains, columns, rows, block);
        /* The shadow of a finger is too small to have been evened out with the light. */
        const int smudge = MIN(2 * (grains[block].shade - grain.shade), DARKEST_SMUDGE);
        const int least = MAX(faintest + smudge, SPREADS_CLEAR * grain.spread);
        const int left = block % columns * side, top = block / columns * side;
        for (int y = top; y < MIN(top + side, darkness->height); y++) {
            for (int i = y * width + left, end = y * width + MIN(left + side, width); i < end;
                 i++) {
                const int ink = MAX(0, darkness->values[i] - grain.shade);
                page->ink->values[i] = (uint8_t)ink;
                clear->values[i] = (uint8_t)(ink > least ? ink : 0);
            }
        }
    }
    page->lines = inks_mask(clear, 0, MAX(1, (int)(0.35 * page->mm + 0.5)));
}

static void heed_tap(InkedPage *page, const Mend *mend) {
    const Vec at = mend->points[0];
    PageDot *nearest = NULL;
    for (guint i = 0; i < page->dots->len; i++) {
        PageDot *dot = &g_array_index(page->dots, PageDot, i);
        const double reach = nearest                      ? vec_distance(nearest->at, at)
                             : mend->kind == MEND_ADD_DOT ? dot->radius + page->mm
                                                          : TAP_MM * page->mm;
        nearest = vec_distance(dot->at, at) < reach ? dot : nearest;
    }
    if (nearest && (mend->kind == MEND_REMOVE_DOT || nearest->kind != DOT_PRINTED)) {
        nearest->kind = mend->kind == MEND_ADD_DOT ? DOT_AFFIRMED : DOT_DENIED;
    } else if (!nearest && mend->kind == MEND_ADD_DOT &&
               plane_holds(page->ink, (int)CLAMP(at.x, -1, INT16_MAX),
                           (int)CLAMP(at.y, -1, INT16_MAX))) {
        const PageDot dot = {.kind = DOT_AFFIRMED, .at = at, .radius = TAPPED_RADIUS_MM * page->mm};
        g_array_append_val(page->dots, dot);
    }
}

static double ink_within(const Plane *ink, Vec centre, double radius) {
    double sum = 0;
    for (int y = (int)(centre.y - radius); y <= centre.y + radius + 1; y++) {
        for (int x = (int)(centre.x - radius); x <= centre.x + radius + 1; x++) {
            sum +=
                plane_at(ink, x, y) * clamp_share(radius + 0.5 - vec_distance(centre, (Vec){x, y}));
        }
    }
    return sum;
}

/* A fine line is two pixels wide here and three there, with no more ink for that. */
static bool is_only_line(const InkedPage *page, const Blob *blob) {
    enum { WAYS = 32, FEW_PIXELS = 4 };
    if (blob->radius > fmin(FEW_PIXELS, 0.8 * page->mm)) {
        return false;
    }
    const double reach = blob->radius + 0.5, own = ink_within(page->ink, blob->at, reach);
    for (int i = 0; i < WAYS; i++) {
        const Vec beside = vec_around(blob->at, 2 * reach, 2 * G_PI * i / WAYS);
        if (1.18 * ink_within(page->ink, beside, reach) > own) {
            return true;
        }
    }
    return false;
}

static void find_dots(InkedPage *page) {
    g_autoptr(GArray) blobs = blobs_find(page->lines, page->mm);
    page->dots = printed_spots_find(page, blobs);
    for (guint i = 0; i < blobs->len; i++) {
        const Blob *blob = &g_array_index(blobs, Blob, i);
        if (!printed_spots_cover(page->dots, blob->at) && !is_only_line(page, blob)) {
            g_array_append_vals(page->dots, &(PageDot){.at = blob->at, .radius = blob->radius}, 1);
        }
    }
}

double page_dot_reach(const PageDot *dot, double mm) {
    return dot->kind == DOT_PRINTED ? 1.25 * dot->radius
                                    : fmin(1.4 * dot->radius, dot->radius + 0.8 * mm) + 0.25 * mm;
}

InkedPage *inked_page_new(const Photo *photo, const Plane *darkness, const ScanOptions *options,
                          double mm, int faintest) {
    InkedPage *page = g_new(InkedPage, 1);
    *page = (InkedPage){.photo = photo, .mm = mm};
    lift_ink(page, darkness, faintest);
    find_dots(page);
    rings_complete(page);
    for (int i = 0; i < options->mend_count; i++) {
        const Mend *mend = &options->mends[i];
        if ((mend->kind == MEND_ADD_DOT || mend->kind == MEND_REMOVE_DOT) &&
            mend->point_count > 0) {
            heed_tap(page, mend);
        }
    }
    for (guint i = 0; i < page->dots->len; i++) {
        const PageDot *dot = &g_array_index(page->dots, PageDot, i);
        plane_fill_disc(page->lines, dot->at, page_dot_reach(dot, mm), 0);
        if (dot->kind == DOT_PRINTED) {
            printed_spot_clear(dot, page->lines);
        }
    }
    return page;
}

void inked_page_free(InkedPage *page) {
    g_free(page->ink);
    g_free(page->lines);
    g_array_unref(page->dots);
    g_free(page);
}

bool inked_page_dot_is_alone(const InkedPage *page, const PageDot *dot, double faintest) {
    enum { WAYS = 24 };
    const double core = 0.8 * dot->radius;
    const double shade = ink_within(page->ink, dot->at, core) / (G_PI * core * core);
    int inked = 0;
    for (int i = 0; i < WAYS; i++) {
        const Vec at = vec_around(dot->at, 1.3 * dot->radius + 0.6 * page->mm, 2 * G_PI * i / WAYS);
        inked += plane_near(page->ink, at) > shade / 2;
    }
    return inked <= 1 && shade > faintest;
}
