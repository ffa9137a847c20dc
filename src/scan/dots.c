/* Rings and scribbles are first made solid. A dot is then a place where the ink is deeper than it
 * is anywhere round about. */
#include "scan/dots.h"

#include "scan/ellipse.h"

#define WIDEST_RING_MM 9.0
#define HALO_ROOM_MM 2.5

enum { RAYS = 32 };

typedef struct {
    const Plane *mask, *darkness;
    double mm, pen; /* a millimetre and the width of a line, in pixels */
    Vec ways[RAYS];
    double widest; /* of a ring */
    Plane *cover;  /* of the dots found so far */
    Plane *solid;
    Plane *closure; /* within a ring that is not closed, the hundredths of it that are drawn */
} DotSearch;

/* The median across the firmest lines, so that shading does not count. */
static double usual_width(const Plane *mask, const Plane *darkness) {
    g_autoptr(Plane) depth = plane_depth(mask);
    double weights[UINT8_MAX + 1] = {0}, total = 0;
    for (size_t down = (size_t)mask->width, i = down; i + down < plane_size(mask); i++) {
        const uint8_t *at = &depth->values[i];
        if (*at && *at >= MAX(MAX(at[-1], at[1]), MAX(*(at - down), at[down]))) {
            const double squared = darkness->values[i] * darkness->values[i];
            weights[*at] += squared * squared;
            total += squared * squared;
        }
    }
    int deep = 0;
    for (double below = 0; deep < UINT8_MAX && below < 0.6 * total;) {
        below += weights[++deep];
    }
    return fmax(2, 2.0 * deep / DEPTH_PER_PIXEL - 0.5);
}

/* Of equal neighbours, only the first counts. */
static bool is_peak(const Plane *plane, int x, int y, int reach) {
    const int value = plane_at(plane, x, y);
    for (int out = 1; out <= reach; out++) {
        for (int along = -out; along <= out; along++) {
            if (plane_at(plane, x + along, y - out) >= value ||
                plane_at(plane, x + along, y + out) > value ||
                plane_at(plane, x - out, y + along) > value - (along <= 0) ||
                plane_at(plane, x + out, y + along) > value - (along < 0)) {
                return false;
            }
        }
    }
    return true;
}

/* The share of an ellipse that has ink just outside it, and then paper again. */
static double share_drawn(const DotSearch *search, const Ellipse *inner) {
    double drawn = 0;
    for (int ray = 0; ray < RAYS; ray++) {
        const Vec spoke = ellipse_spoke(inner, search->ways[ray]);
        const Vec edge = vec_add(inner->centre, spoke), out = vec_unit(spoke);
        drawn += plane_near(search->mask, edge) || plane_near(search->mask, vec_add(edge, out)) ||
                 plane_near(search->mask, vec_step(edge, out, search->pen * 0.8));
    }
    return drawn / RAYS;
}

static void fill_ring(const DotSearch *search, const Ellipse *inner, double drawn) {
    const double brush = inner->minor / 2;
    for (int ray = 0; ray < RAYS; ray++) {
        const Vec spoke = ellipse_spoke(inner, search->ways[ray]);
        const Vec at = vec_step(vec_add(inner->centre, spoke), vec_unit(spoke), -brush);
        plane_fill_disc(search->solid, at, brush + search->pen * 0.7, 1);
    }
    plane_fill_disc(search->solid, inner->centre, inner->minor, 1);
    plane_fill_disc(search->closure, inner->centre, inner->minor, (int)(100 * drawn));
}

/* Looks round from a clearing for a wall of ink. */
static void try_ring(const DotSearch *search, Vec from, double clear) {
    Vec wall[RAYS];
    int count = 0;
    for (int ray = 0; ray < RAYS && ray - count <= RAYS / 3; ray++) {
        for (int out = (int)(2 * clear) - 2; out < 4.4 * clear + 1.6 * search->mm; out++) {
            const Vec at = vec_step(from, search->ways[ray], out / 2.0);
            if (plane_near(search->cover, at)) {
                return; /* a bay between a dot's own lines */
            }
            if (plane_near(search->mask, at)) {
                wall[count++] = at;
                break;
            }
        }
    }
    Ellipse inner;
    if (count >= RAYS * 2 / 3 &&
        ellipse_fit(&inner, wall, count, from, 0.13 * search->mm + 0.04 * clear, 12) > RAYS / 2 &&
        inner.major < search->widest / 2) {
        const double drawn = share_drawn(search, &inner);
        if (drawn > 0.68 && 100 * drawn > plane_near(search->closure, inner.centre)) {
            fill_ring(search, &inner, drawn);
        }
    }
}

static Plane *paper_of(const Plane *mask) {
    Plane *paper = plane_new(mask->width, mask->height);
    for (size_t i = 0, size = plane_size(mask); i < size; i++) {
        paper->values[i] = !mask->values[i];
    }
    return paper;
}

/* Slivers between lines are left open. */
static void fill_holes(const DotSearch *search) {
    g_autoptr(Plane) paper = paper_of(search->solid);
    g_autoptr(GArray) holes = plane_blots_within(paper, (int)search->widest);
    for (guint i = 0; i < holes->len; i++) {
        const Blot *hole = &g_array_index(holes, Blot, i);
        const int width = hole->mask->width, length = MAX(width, hole->mask->height);
        int area = 0;
        for (size_t at = 0; at < plane_size(hole->mask); at++) {
            area += hole->mask->values[at];
        }
        const bool is_round = length < 3 * search->mm || area > 0.3 * length * length;
        for (int at = 0; is_round && at < (int)plane_size(hole->mask); at++) {
            if (hole->mask->values[at]) {
                plane_set(search->solid, hole->x + at % width, hole->y + at / width, 1);
            }
        }
    }
}

static void fill_open_rings(const DotSearch *search) {
    g_autoptr(Plane) paper = paper_of(search->solid);
    g_autoptr(Plane) clearing = plane_depth(paper);
    const int least = (int)(0.45 * search->mm * DEPTH_PER_PIXEL);
    const int most = (int)(0.4 * search->widest * DEPTH_PER_PIXEL);
    for (int y = 0; y < clearing->height; y++) {
        for (int x = 0; x < clearing->width; x++) {
            const int clear = clearing->values[y * clearing->width + x];
            if (clear >= least && clear <= most && is_peak(clearing, x, y, 1)) {
                try_ring(search, (Vec){x, y}, (double)clear / DEPTH_PER_PIXEL);
            }
        }
    }
}

/* What rays from a dot's centre meet after paper. Those that follow a line never reach paper. */
typedef struct {
    Vec wall[RAYS];
    int count;
    double share; /* of the rays that reach paper */
} DotHalo;

static DotHalo halo_round(const DotSearch *search, Vec centre, double radius) {
    DotHalo halo = {0};
    int reached_paper = 0;
    for (int ray = 0; ray < RAYS; ray++) {
        bool is_on_paper = false;
        for (int out = 0; out < radius + HALO_ROOM_MM * search->mm; out++) {
            const Vec at = vec_step(centre, search->ways[ray], out);
            if (!plane_near(search->mask, at)) {
                is_on_paper = true;
            } else if (is_on_paper) {
                halo.wall[halo.count++] = at;
                break;
            }
        }
        reached_paper += is_on_paper;
    }
    halo.share = (double)halo.count / MAX(reached_paper, 1);
    return halo;
}

/* A ring drawn round a dot leaves only slivers of paper, which `fill_holes` passes over. */
static void fill_haloes(const DotSearch *search) {
    g_autoptr(Plane) depth = plane_depth(search->solid);
    const int least = (int)(fmax(0.7 * search->mm, search->pen) * DEPTH_PER_PIXEL);
    for (int y = 0; y < depth->height; y++) {
        for (int x = 0; x < depth->width; x++) {
            const int deep = depth->values[y * depth->width + x];
            if (deep < least || !is_peak(depth, x, y, 2)) {
                continue;
            }
            const DotHalo halo =
                halo_round(search, (Vec){x, y}, (double)deep / DEPTH_PER_PIXEL + search->mm / 2);
            Ellipse inner;
            if (halo.share > 0.9 && halo.count > RAYS / 2 &&
                ellipse_fit(&inner, halo.wall, halo.count, (Vec){x, y}, 0.3 * search->mm, 12) >
                    RAYS / 2 &&
                inner.major < search->widest / 2 && share_drawn(search, &inner) > 0.9) {
                fill_ring(search, &inner, 1);
            }
        }
    }
}

/* How much paler its middle is than its darkest circle. */
static double hollowness(const DotSearch *search, Vec centre, double radius) {
    enum { CIRCLES = 10, INNER = 5 };
    double middle = 0, darkest = 1;
    for (int circle = 0; circle < CIRCLES; circle++) {
        double mean = 0;
        for (int ray = 0; ray < RAYS; ray++) {
            const Vec at = vec_step(centre, search->ways[ray], radius * (circle + 0.5) / CIRCLES);
            mean += plane_sample(search->darkness, at) / RAYS;
        }
        middle += circle < INNER ? mean / INNER : 0;
        darkest = fmax(darkest, mean);
    }
    return clamp_share(1 - middle / darkest);
}

static double deepest_round(const DotSearch *search, const Plane *depth, Vec centre, double out) {
    int deepest = 0;
    for (int step = 0, steps = (int)(7 * out); step < steps; step++) {
        const double angle = 2 * G_PI * step / steps;
        const Vec at = vec_step(centre, (Vec){cos(angle), sin(angle)}, out);
        deepest = MAX(deepest, plane_near(depth, at));
    }
    return fmax((double)deepest / DEPTH_PER_PIXEL, search->pen / 2 + 0.3);
}

/* Marks its cover, which is the discs of its core, and moves to the middle of that core. */
static void take_cover(SeenDot *dot, const Plane *depth, Plane *cover) {
    const int reach = (int)(1.3 * dot->radius);
    Vec sum = {0, 0};
    int count = 0;
    for (int y = -reach; y <= reach; y++) {
        for (int x = -reach; x <= reach; x++) {
            const Vec at = vec_add(dot->centre, (Vec){x, y});
            const double deep = (double)plane_near(depth, at) / DEPTH_PER_PIXEL;
            if (deep >= 0.66 * dot->radius && x * x + y * y <= reach * reach) {
                plane_fill_disc(cover, at, deep + 1.5, 1);
                sum = vec_add(sum, at);
                count++;
            }
        }
    }
    dot->centre = vec_scale(sum, 1.0 / count);
}

static double weigh(const DotSearch *search, const Plane *depth, const SeenDot *dot) {
    /* Two lines may leave it side by side, and part only further out. */
    const double close = 2 * dot->radius + search->mm / 3;
    const double round =
        fmin(deepest_round(search, depth, dot->centre, close),
             1.25 * deepest_round(search, depth, dot->centre, close + 1.5 * search->mm));
    const double evidence = fmin(10, 14 * log(dot->radius / round / 1.55));
    const int closure = plane_near(search->closure, dot->centre);
    return closure ? fmin(evidence, (closure - 78) * 0.6) : evidence;
}

static void add_dots(const DotSearch *search, double least_evidence, GArray *dots) {
    g_autoptr(Plane) depth = plane_depth(search->solid);
    const int least = (int)(fmax(0.5 * search->mm, 0.7 * search->pen + 0.5) * DEPTH_PER_PIXEL);
    for (int y = 0; y < depth->height; y++) {
        for (int x = 0; x < depth->width; x++) {
            const int deep = depth->values[y * depth->width + x];
            if (deep < least || plane_at(search->cover, x, y) ||
                !is_peak(depth, x, y, deep / DEPTH_PER_PIXEL + 1)) {
                continue;
            }
            SeenDot dot = {.centre = {x, y}, .radius = (double)deep / DEPTH_PER_PIXEL};
            dot.evidence = weigh(search, depth, &dot);
            if (dot.evidence > least_evidence) {
                take_cover(&dot, depth, search->cover);
                dot.hollow = hollowness(search, dot.centre, dot.radius);
                dot.ringed = halo_round(search, dot.centre, dot.radius).share;
                g_array_append_val(dots, dot);
            }
        }
    }
}

/* The plainest dots come first, so that no guess at an open ring can swallow one. */
GArray *dots_find(const Plane *mask, const Plane *darkness, double px_per_mm, Plane **cover) {
    g_autoptr(Plane) solid = plane_close(mask, 1);
    g_autoptr(Plane) closure = plane_new(mask->width, mask->height);
    *cover = plane_new(mask->width, mask->height);
    DotSearch search = {.mask = mask,
                        .darkness = darkness,
                        .mm = px_per_mm,
                        .pen = usual_width(mask, darkness),
                        .widest = fmin(WIDEST_RING_MM * px_per_mm, mask->width / 13.0),
                        .cover = *cover,
                        .solid = solid,
                        .closure = closure};
    for (int ray = 0; ray < RAYS; ray++) {
        search.ways[ray] = (Vec){cos(2 * G_PI * ray / RAYS), sin(2 * G_PI * ray / RAYS)};
    }
    GArray *dots = g_array_new(FALSE, FALSE, sizeof(SeenDot));
    fill_haloes(&search);
    fill_holes(&search);
    add_dots(&search, 8, dots);
    fill_open_rings(&search);
    add_dots(&search, -6, dots);
    return dots;
}
