#include "print/figure/stage.h"

#define BREATH_MM 0.12
#define POINTER_MM 0.1
#define FINE_LINE_MM 0.27

enum { DIRECTIONS = 24, POINTER_STEPS = 7, REGION_SAMPLES = 18 };

static Rect label_box(const char *text, TextStyle style, Vec centre) {
    Rect ink = text_ink_mm(text, style);
    return (Rect){centre.x - ink.width / 2, centre.y - ink.height / 2, ink.width, ink.height};
}

Capsule label_shape(const char *text, TextStyle style, Vec centre) {
    Rect box = label_box(text, style, centre);
    double half = fmax(0, box.width / 2 - 0.3 * box.height);
    return (Capsule){{centre.x - half, centre.y},
                     {centre.x + half, centre.y},
                     hypot(box.width / 2 - half, box.height / 2)};
}

static Capsule moved(Capsule shape, Vec by) {
    return (Capsule){vec_add(shape.from, by), vec_add(shape.to, by), shape.radius};
}

void label_draw(Stage *stage, const char *text, TextStyle style, Vec centre) {
    Rect box = label_box(text, style, centre);
    g_array_append_val(stage->report->labels, box);
    room_take(stage->room, label_shape(text, style, centre));
    text_draw_centred(stage->scene, text, style, centre);
}

void label_note_disc(Stage *stage, Vec centre, double radius) {
    Rect box = {centre.x - radius, centre.y - radius, 2 * radius, 2 * radius};
    g_array_append_val(stage->report->labels, box);
    room_take(stage->room, capsule_disc(centre, radius));
}

/* A pointer may cross lines, as it must to leave a crowd, but never a label. */
static bool pointer_is_clear(const Stage *stage, Vec from, Vec to) {
    const GArray *labels = stage->report->labels;
    for (guint i = 0; i < labels->len; i++) {
        Rect box = g_array_index(labels, Rect, i);
        Vec centre = rect_centre(box);
        if (vec_segment_distance(centre, from, to) < hypot(box.width, box.height) / 2) {
            return false;
        }
    }
    return true;
}

typedef struct {
    Vec centre;
    Vec near; /* the label's nearest point to what it names */
    double gap;
} LabelPlace;

/* The roomiest place for `shape`, centred on (0, 0), with its edge `distance` from the target. */
static LabelPlace place_around(const Stage *stage, Capsule shape, Vec target, double distance,
                               bool pointed) {
    LabelPlace best = {.gap = -1};
    for (int i = 0; i < DIRECTIONS; i++) {
        double angle = 2 * G_PI * i / DIRECTIONS - G_PI / 4;
        Vec centre = vec_around(target, distance + shape.radius, angle);
        centre.x += CLAMP(3 * cos(angle), -1, 1) * shape.to.x;
        double gap = room_around(stage->room, moved(shape, centre), NO_VERTEX, shape.radius);
        Vec near = vec_around(target, distance, angle);
        if (gap > fmax(best.gap, BREATH_MM) + 1e-9 &&
            (!pointed || pointer_is_clear(stage, target, near))) {
            best = (LabelPlace){centre, near, gap};
        }
    }
    return best;
}

static void draw_pointer(Stage *stage, Vec target, double radius, Vec to) {
    Vec from = vec_mix(target, to, radius / vec_distance(target, to));
    scene_line(stage->scene, from, to, colour_grey(0.25), (Pen){.width = POINTER_MM});
    room_take(stage->room, (Capsule){from, to, POINTER_MM / 2});
}

/* Tries the places with their edges from `first` to `last` steps away; step 0 needs no pointer. */
static bool label_near(Stage *stage, const char *text, TextStyle style, Capsule target, int first,
                       int last) {
    Capsule shape = label_shape(text, style, (Vec){0, 0});
    for (int step = first; step <= last; step++) {
        double distance = target.radius + 2 * BREATH_MM + (step + 0.15) * shape.radius;
        LabelPlace place = place_around(stage, shape, target.from, distance, step > 0);
        if (place.gap > 0) {
            if (step > 0) {
                draw_pointer(stage, target.from, target.radius, place.near);
            }
            label_draw(stage, text, style, place.centre);
            return true;
        }
    }
    return false;
}

static TextStyle smaller(TextStyle style, double factor) {
    style.size_pt = fmax(LEAST_TYPE_PT, style.size_pt * factor);
    return style;
}

void label_beside(Stage *stage, const char *text, TextStyle style, Vec target, double radius) {
    Capsule mark = capsule_disc(target, radius);
    /* Among fine lines, long pointers would only add to the clutter. */
    int steps = stage->line_mm > FINE_LINE_MM ? POINTER_STEPS : 1;
    if (stage->thicket || (!label_near(stage, text, style, mark, 0, 0) &&
                           !label_near(stage, text, smaller(style, 0), mark, 0, steps))) {
        stage->report->left_out++;
    }
}

static bool rings_hold(const GPtrArray *rings, Vec point) {
    bool inside = false;
    for (guint r = 0; r < rings->len; r++) {
        const GArray *ring = g_ptr_array_index(rings, r);
        for (guint i = 0; i < ring->len; i++) {
            Vec a = g_array_index(ring, Vec, i);
            Vec b = g_array_index(ring, Vec, (i + 1) % ring->len);
            inside ^= vec_winding(point, a, b) != 0;
        }
    }
    return inside;
}

/* The search for the point of a region that is furthest from any ink. */
typedef struct {
    const Stage *stage;
    const GPtrArray *rings;
    Vec best;
    double gap;
} HeartSearch;

static void consider(HeartSearch *search, Vec point) {
    const Room *room = search->stage->room;
    Capsule at = capsule_disc(point, 0);
    double beat = fmax(search->gap, 0) + 1e-6;
    if (search->gap < 0 || room_around(room, at, NO_VERTEX, beat) >= beat) {
        double gap = room_around(room, at, NO_VERTEX, search->stage->style->size_mm / 2);
        if (gap > search->gap && rings_hold(search->rings, point)) {
            search->best = point;
            search->gap = gap;
        }
    }
}

static void sample_box(HeartSearch *search, Rect box) {
    for (int row = 0; row < REGION_SAMPLES; row++) {
        for (int column = 0; column < REGION_SAMPLES; column++) {
            consider(search, (Vec){box.x + box.width * (column + 0.5) / REGION_SAMPLES,
                                   box.y + box.height * (row + 0.5) / REGION_SAMPLES});
        }
    }
}

/* A sliver slips between the samples, but not past points just inside its own edge. */
static void sample_edge(HeartSearch *search, const GArray *ring) {
    for (guint i = 0; i < ring->len; i += 1 + ring->len / 40) {
        Vec a = g_array_index(ring, Vec, i);
        Vec b = g_array_index(ring, Vec, (i + 1) % ring->len);
        double leftward = atan2(b.y - a.y, b.x - a.x) - G_PI / 2;
        for (int step = 0; step < 5; step++) {
            consider(search, vec_around(vec_mix(a, b, 0.5), 0.005 * pow(4, step), leftward));
        }
    }
}

static Vec roomiest_point(const Stage *stage, const GPtrArray *rings, Rect box) {
    HeartSearch search = {stage, rings, rect_centre(box), -INFINITY};
    sample_box(&search, box);
    for (guint r = 0; r < rings->len && search.gap < stage->bead_mm; r++) {
        sample_edge(&search, g_ptr_array_index(rings, r));
    }
    for (int round = 0; round < 8; round++) {
        Vec from = search.best;
        double stride = fmax(box.width, box.height) / REGION_SAMPLES * pow(0.6, round);
        for (int i = 0; i < 8; i++) {
            consider(&search, vec_around(from, stride, G_PI / 4 * i));
        }
    }
    return search.best;
}

void label_region(Stage *stage, const char *text, TextStyle style, FaceId face) {
    g_autoptr(GPtrArray) rings = g_ptr_array_new_with_free_func((GDestroyNotify)g_array_unref);
    g_autoptr(Path) outline = stage_region(stage, face, rings);
    Vec centre = roomiest_point(stage, rings, path_bounds(outline));
    for (int step = 0; step < 4; step++) {
        TextStyle trial = smaller(style, 1 - 0.14 * step);
        if (room_around(stage->room, label_shape(text, trial, centre), NO_VERTEX, 1) > BREATH_MM) {
            label_draw(stage, text, trial, centre);
            return;
        }
    }
    Capsule tip = capsule_disc(centre, 2 * POINTER_MM);
    if (label_near(stage, text, smaller(style, 0.8), tip, 1, 2 * POINTER_STEPS)) {
        scene_fill_circle(stage->scene, centre, tip.radius, colour_grey(0));
    } else {
        stage->report->left_out++;
    }
}
