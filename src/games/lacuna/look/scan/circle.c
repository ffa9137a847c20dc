#include "games/lacuna/look/scan/circle.h"

#include "engine/game/rules.h"
#include "scan/correlation.h"
#include "scan/ovals.h"

static const Vec MIDDLE = {BOARD_UNITS / 2.0, BOARD_UNITS / 2.0};

/* Where the anchors are along an oval, in its steps, rising. */
typedef struct {
    int count;
    double steps[MAX_ANCHORS];
} Swellings;

static int compare_numbers(const void *first, const void *second) {
    const double a = *(const double *)first, b = *(const double *)second;
    return (a > b) - (a < b);
}

static double ranked(const double *values, int count, double share) {
    g_autofree double *sorted = g_memdup2(values, (size_t)count * sizeof *values);
    qsort(sorted, (size_t)count, sizeof *values, compare_numbers);
    return sorted[(int)(share * count)];
}

/* An anchor swells the rim on both sides; strands are only within, and letters only without. */
static double thickness_at(const Oval *oval, int step, const Plane *darkness) {
    double sides[2] = {0, 0};
    for (int out = -6; out <= 6; out++) {
        const Vec at = vec_mix(oval->centre, oval->points[step], 1 + 0.0028 * out);
        sides[out > 0] += out ? plane_sample(darkness, at) : 0;
    }
    return fmin(sides[0], sides[1]);
}

static Swellings find_swellings(const Oval *oval, const Plane *darkness) {
    double thickness[OVAL_POINTS];
    int thinnest = 0;
    for (int step = 0; step < OVAL_POINTS; step++) {
        thickness[step] = thickness_at(oval, step, darkness);
        thinnest = thickness[step] < thickness[thinnest] ? step : thinnest;
    }
    const double line = ranked(thickness, OVAL_POINTS, 0.3);
    const double level = line + 0.5 * (ranked(thickness, OVAL_POINTS, 0.993) - line);
    Swellings found = {0};
    double weight = 0, moment = 0;
    for (int step = thinnest; step <= thinnest + OVAL_POINTS && found.count < MAX_ANCHORS; step++) {
        const double excess = thickness[step % OVAL_POINTS] - level;
        if (excess > 0) {
            weight += excess;
            moment += excess * step;
        } else if (weight > 0) {
            found.steps[found.count++] = moment / weight;
            weight = moment = 0;
        }
    }
    return found;
}

/* `index` may run on round the circle. */
static double step_of(const Swellings *anchors, int index) {
    const div_t laps = div(index, anchors->count);
    return anchors->steps[laps.rem] + laps.quot * OVAL_POINTS;
}

/* Anchors are evenly spaced, so a blot between two is passed over and a faint one is supplied. */
static Swellings space_evenly(const Swellings *seen) {
    double gaps[MAX_ANCHORS];
    for (int i = 0; i < seen->count; i++) {
        gaps[i] = step_of(seen, i + 1) - step_of(seen, i);
    }
    const double usual = ranked(gaps, seen->count, 0.55);
    int from = 0;
    while (from + 1 < seen->count && gaps[from] != usual) {
        from++;
    }
    Swellings even = {0};
    for (const int end = from + seen->count; from < end;) {
        int to = from + 1;
        while (to < end &&
               step_of(seen, to) + step_of(seen, to + 1) < 2 * (step_of(seen, from) + usual)) {
            to++;
        }
        const double gap = step_of(seen, to) - step_of(seen, from);
        const int parts = (int)lround(gap / usual);
        for (int part = 0; part < parts && even.count < MAX_ANCHORS; part++) {
            even.steps[even.count++] = step_of(seen, from) + gap * part / parts;
        }
        from = to;
    }
    return even;
}

static Vec way_to(double anchor, int anchors) {
    return (Vec){sin(2 * G_PI * anchor / anchors), -cos(2 * G_PI * anchor / anchors)};
}

/* `first` is which of the swellings is A. Numbers from their count upward mean the same, but as
 * seen in a mirror, which is how the camera above a screen may save its pictures. */
static bool pin_rim(const Oval *oval, const Swellings *anchors, int first, Warp *warp) {
    const int way = first < anchors->count ? 1 : -1;
    WarpPin pins[WARP_MOST_PINS];
    for (int i = 0; i < WARP_MOST_PINS; i++) {
        const double along = (double)i * anchors->count / WARP_MOST_PINS;
        const double before = step_of(anchors, first + (int)along);
        const double after = step_of(anchors, first + (int)along + 1);
        pins[i] = (WarpPin){vec_step(MIDDLE, way_to(way * along, anchors->count), MIDDLE.x),
                            oval_point(oval, before + (along - (int)along) * (after - before))};
    }
    return warp_fit(warp, pins, WARP_MOST_PINS);
}

/* An anchor in the photo, and a unit's step outward and clockwise from it. */
typedef struct {
    Vec at, outward, onward;
} AnchorFrame;

/* A pixel in or beside a printed letter, measured in its anchor's frame. */
typedef struct {
    int anchor;
    Vec offset;
    double darkness;
} LetterPixel;

static GArray *letter_pixels(const Rim *rim, double size_mm) {
    enum { PX_PER_LETTER = 14, MOST_LETTERS = 26 };
    const double radius = size_mm / 2 - rim->margin_mm, side = size_mm + 4;
    const double px_per_mm = PX_PER_LETTER / (rim->letter_pt * 0.3528);
    const Vec centre = {side / 2, side / 2};
    g_autoptr(Scene) scene = scene_new(side, side);
    rim_draw(scene, rim, centre, radius, NULL);
    g_autoptr(Plane) print = plane_of_scene(scene, px_per_mm);
    GArray *pixels = g_array_new(FALSE, FALSE, sizeof(LetterPixel));
    const int stride = (rim->anchors + MOST_LETTERS - 1) / MOST_LETTERS;
    const int sparseness = rim->anchors > MOST_LETTERS * 2 / 3 ? 4 : 2; /* a sample is enough */
    const int depth = (int)((rim->margin_mm - rim->gap_mm) * px_per_mm) + 3;
    for (int anchor = 0; anchor < rim->anchors; anchor += stride) {
        const Vec out = way_to(anchor, rim->anchors);
        for (int up = -1; up <= depth; up++) {
            for (int along = (up + 1) % sparseness - PX_PER_LETTER / 2; along <= PX_PER_LETTER / 2;
                 along += sparseness) {
                const Vec offset = {rim->gap_mm + up / px_per_mm, along / px_per_mm};
                const Vec at = vec_step(vec_step(centre, out, radius + offset.x),
                                        vec_quarter_turn(out), offset.y);
                LetterPixel pixel = {anchor, vec_scale(offset, MIDDLE.x / radius), 0};
                for (int corner = 0; corner < 4; corner++) {
                    const Vec blur = {corner % 2 - 1, (corner > 1) - 1};
                    pixel.darkness += plane_sample(print, vec_step(blur, at, px_per_mm));
                }
                g_array_append_val(pixels, pixel);
            }
        }
    }
    return pixels;
}

/* The correlation between the letters and the photo, with `first` as for pin_rim. */
static double likeness(const GArray *pixels, const AnchorFrame *frames, int count, int first,
                       const Plane *darkness) {
    const int way = first < count ? 1 : -1;
    Correlation sums = {0};
    for (guint i = 0; i < pixels->len; i++) {
        const LetterPixel *pixel = &g_array_index(pixels, LetterPixel, i);
        const AnchorFrame *frame = &frames[(first + way * pixel->anchor) % count];
        const double value =
            plane_sample(darkness, vec_step(vec_step(frame->at, frame->outward, pixel->offset.x),
                                            frame->onward, way * pixel->offset.y));
        correlation_add(&sums, pixel->darkness, value);
    }
    return correlation_of(&sums);
}

/* The best likeness for each choice of A, over the sizes tried so far. */
typedef struct {
    AnchorFrame frames[MAX_ANCHORS];
    double likeness[2 * MAX_ANCHORS];
    int count, first;
    double size_mm;
} LetterMatch;

static void try_size(LetterMatch *match, double size_mm, bool is_refining, const Plane *darkness) {
    const Rim rim = rim_plan(match->count, size_mm, true, false);
    g_autoptr(GArray) pixels = letter_pixels(&rim, size_mm);
    for (int first = 0; first < 2 * match->count; first++) {
        /* The finer sizes are tried only on what is still in the running. */
        if (is_refining && match->likeness[first] < match->likeness[match->first] - 0.2) {
            continue;
        }
        const double like = likeness(pixels, match->frames, match->count, first, darkness);
        if (like > match->likeness[match->first]) {
            match->first = first;
            match->size_mm = size_mm;
        }
        match->likeness[first] = fmax(match->likeness[first], like);
    }
}

static bool read_letters(const Warp *warp, const Plane *darkness, LetterMatch *match) {
    static const double SIZES_MM[] = {45, 62, 88, 125, 175, 260};
    for (int anchor = 0; anchor < match->count; anchor++) {
        const Vec out = way_to(anchor, match->count), at = vec_step(MIDDLE, out, MIDDLE.x);
        const Vec seen = warp_to_photo(warp, at);
        match->frames[anchor] =
            (AnchorFrame){seen, vec_minus(warp_to_photo(warp, vec_add(at, out)), seen),
                          vec_minus(warp_to_photo(warp, vec_add(at, vec_quarter_turn(out))), seen)};
    }
    for (size_t i = 0; i < G_N_ELEMENTS(SIZES_MM); i++) {
        try_size(match, SIZES_MM[i], false, darkness);
    }
    const double rough_mm = match->size_mm;
    if (match->likeness[match->first] > 0.3) {
        try_size(match, rough_mm * 1.12, true, darkness);
        try_size(match, rough_mm / 1.12, true, darkness);
    }
    return match->likeness[match->first] > 0.45;
}

static bool recognise(const Oval *oval, const Plane *darkness, SeenCircle *circle) {
    const Swellings seen = find_swellings(oval, darkness);
    const Swellings anchors = seen.count >= MIN_ANCHORS ? space_evenly(&seen) : seen;
    LetterMatch match = {.count = anchors.count};
    if (anchors.count < MIN_ANCHORS || abs(anchors.count - seen.count) > anchors.count / 3 ||
        !pin_rim(oval, &anchors, 0, &circle->warp) ||
        !read_letters(&circle->warp, darkness, &match)) {
        return false;
    }
    circle->is_sure = true;
    for (int first = 0; first < 2 * anchors.count; first++) {
        circle->is_sure &=
            first == match.first || match.likeness[first] < match.likeness[match.first] - 0.06;
    }
    circle->rim = rim_plan(anchors.count, match.size_mm, true, false);
    circle->mm_per_unit = (match.size_mm - 2 * circle->rim.margin_mm) / BOARD_UNITS;
    return pin_rim(oval, &anchors, match.first, &circle->warp);
}

static int compare_places(const void *first, const void *second) {
    const SeenCircle *one = first, *other = second;
    const Vec offset =
        vec_minus(MIDDLE, warp_to_sheet(&one->warp, warp_to_photo(&other->warp, MIDDLE)));
    const double ahead = fabs(offset.y) > MIDDLE.y ? offset.y : offset.x;
    return (ahead > 0) - (ahead < 0);
}

/* The boards of one sheet are of one size, and none is inside another. */
static bool is_like_a_board(const Oval *oval, const GArray *circles) {
    bool is_alike = false;
    for (guint i = 0; i < circles->len; i++) {
        const Warp *warp = &g_array_index(circles, SeenCircle, i).warp;
        const Vec centre = warp_to_sheet(warp, oval->centre);
        if (vec_distance(centre, MIDDLE) < BOARD_UNITS) {
            return false;
        }
        is_alike |=
            fabs(vec_distance(centre, warp_to_sheet(warp, oval->points[0])) / MIDDLE.x - 1) < 0.15;
    }
    return is_alike;
}

GArray *circles_find(const Plane *darkness, int *unread) {
    g_autoptr(GArray) ovals = ovals_find(darkness);
    GArray *circles = g_array_new(FALSE, FALSE, sizeof(SeenCircle));
    for (guint i = 0; i < ovals->len; i++) {
        SeenCircle circle;
        if (recognise(&g_array_index(ovals, Oval, i), darkness, &circle)) {
            g_array_append_val(circles, circle);
        }
    }
    *unread = 0;
    for (guint i = 0; i < ovals->len; i++) {
        *unread += is_like_a_board(&g_array_index(ovals, Oval, i), circles);
    }
    g_array_sort(circles, compare_places);
    return circles;
}
