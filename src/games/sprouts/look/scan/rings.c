#include "games/sprouts/look/scan/rings.h"

#include "print/figure/vec.h"

/* Printed letters are smaller. */
#define LEAST_RADIUS_MM 1.4

enum { RAYS = 24, MOST_MISSES = 3, FEWEST_RINGS = 3 };

typedef struct {
    InkedPage *page;
    Vec ways[RAYS];
} RingSearch;

/* How many ways from the centre have ink at about the radius. Gives up below `least`. */
static int inked_ways(const RingSearch *search, Vec centre, double radius, double slack,
                      int least) {
    enum { FAINTEST = 40, SCATTER = 7 };
    int count = RAYS;
    for (int i = 0; i < RAYS && count >= least; i++) {
        int darkest = 0;
        for (int step = 0; step <= 2 * slack; step++) {
            const Vec at =
                vec_step(centre, search->ways[i * SCATTER % RAYS], radius - slack + step);
            darkest = MAX(darkest, plane_near(search->page->ink, at));
        }
        count -= darkest < FAINTEST;
    }
    return count;
}

static bool is_ring(const RingSearch *search, Vec centre, double radius) {
    const int least = RAYS - MOST_MISSES;
    return inked_ways(search, centre, radius, 0.17 * radius, least) >= least &&
           inked_ways(search, centre, 0.45 * radius, 0, 0) <= RAYS / 2 &&
           inked_ways(search, centre, 1.55 * radius, 0, 0) <= RAYS / 4;
}

/* The mean, or 0 if rings are not the habit here. */
static double usual_radius(const RingSearch *search) {
    const InkedPage *page = search->page;
    double sum = 0;
    int rings = 0;
    for (guint i = 0; i < page->dots->len; i++) {
        const PageDot *dot = &g_array_index(page->dots, PageDot, i);
        /* The squares of a board's border are as hollow, but have corners. */
        if (dot->radius > LEAST_RADIUS_MM * page->mm &&
            is_ring(search, dot->at, 0.92 * dot->radius) &&
            inked_ways(search, dot->at, 1.2 * dot->radius, 0, 0) <= RAYS / 4) {
            sum += 0.92 * dot->radius;
            rings++;
        }
    }
    return rings < FEWEST_RINGS ? 0 : sum / rings;
}

static void add_ring(GArray *dots, Vec centre, double radius) {
    for (guint i = dots->len; i-- > 0;) {
        const PageDot *dot = &g_array_index(dots, PageDot, i);
        if (vec_distance(dot->at, centre) < 1.2 * radius) {
            if (dot->kind == DOT_PRINTED || dot->radius > 0.85 * radius) {
                return;
            }
            g_array_remove_index(dots, i);
        }
    }
    g_array_append_vals(dots, &(PageDot){.at = centre, .radius = 1.15 * radius}, 1);
}

static int sides_inked(const Plane *mask, int x, int y, int reach) {
    return plane_at(mask, x - reach, y) + plane_at(mask, x + reach, y) +
           plane_at(mask, x, y - reach) + plane_at(mask, x, y + reach);
}

void rings_complete(InkedPage *page) {
    RingSearch search = {.page = page};
    for (int i = 0; i < RAYS; i++) {
        search.ways[i] = vec_around((Vec){0, 0}, 1, 2 * G_PI * i / RAYS);
    }
    const double usual = usual_radius(&search);
    if (usual == 0) {
        return;
    }
    g_autoptr(Plane) near_ink = plane_dilate(page->lines, (int)(0.35 * usual));
    const int step = MAX(1, (int)(usual / 6));
    for (int y = 0; y < near_ink->height; y += step) {
        for (int x = 0; x < near_ink->width; x += step) {
            const bool is_enclosed = sides_inked(near_ink, x, y, (int)usual) >= 3;
            for (int size = -1; size <= 1 && is_enclosed; size++) {
                const double radius = usual * (1 + 0.15 * size);
                if (is_ring(&search, (Vec){x, y}, radius)) {
                    add_ring(page->dots, (Vec){x, y}, radius);
                }
            }
        }
    }
}
