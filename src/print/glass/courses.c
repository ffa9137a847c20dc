#include "print/glass/courses.h"

#define UNDER_RIM_UNITS 0.3

typedef struct {
    const Theme *theme;
    const Frame *frame;
    int bays; /* the pattern repeats this often */
    Random random;
    GArray *pieces;
} Cutter;

typedef struct {
    double inner, outer;
} Course;

/* `from` and `to` count bays. */
static Path *add_piece(Cutter *cutter, Course course, double from, double to, int glass,
                       Motif motif) {
    const GlassSet *set = &cutter->theme->border.glass;
    BorderPiece piece = {path_new(),
                         &set->glasses[glass % set->count],
                         motif,
                         from / cutter->bays,
                         to / cutter->bays,
                         course.inner,
                         course.outer};
    g_array_append_val(cutter->pieces, piece);
    return piece.outline;
}

static void cut_tile(Cutter *cutter, Course course, double from, double to, int glass,
                     Motif motif) {
    frame_tile(cutter->frame, fmax(from, to) / cutter->bays, fmin(from, to) / cutter->bays,
               course.inner, course.outer, add_piece(cutter, course, from, to, glass, motif));
}

/* Glass is cut by hand, unless it is only drawn. */
static double slip(Cutter *cutter) {
    return cutter->theme->glass.variety * random_between(&cutter->random, -0.02, 0.02);
}

/* Leaves spring both ways from each anchor towards a flower, inside a string of pearls. */
static void cut_pearls(Cutter *cutter, int bay) {
    const Course wide = {UNDER_RIM_UNITS, 6.1};
    double left = bay + 0.35 + slip(cutter), right = bay + 0.65 + slip(cutter);
    cut_tile(cutter, wide, bay, left, 1, MOTIF_LEAF);
    cut_tile(cutter, wide, left, right, 0, MOTIF_FLOWER);
    cut_tile(cutter, wide, bay + 1, right, 1, MOTIF_LEAF);
    cut_tile(cutter, (Course){wide.outer, 8.4}, bay - 0.5, bay + 0.5, 2, MOTIF_PEARLS);
}

static void cut_petal(Cutter *cutter, Course course, double from, double to, int glass) {
    const Frame *frame = cutter->frame;
    Path *path = add_piece(cutter, course, from, to, glass, MOTIF_VEINS);
    double left = from / cutter->bays, right = to / cutter->bays, height = course.outer;
    double middle = (left + right) / 2 + slip(cutter) / cutter->bays,
           shoulder = (right - left) * 0.2;
    path_move(path, frame_point(frame, right, course.inner));
    path_curve(path, frame_point(frame, right, height * 0.6),
               frame_point(frame, middle + shoulder, height * 0.75),
               frame_point(frame, middle, height));
    path_curve(path, frame_point(frame, middle - shoulder, height * 0.75),
               frame_point(frame, left, height * 0.6), frame_point(frame, left, course.inner));
    path_line(path, frame_point(frame, middle, course.inner));
    path_close(path);
}

/* The ground of every bay is cut first, since the petals lie over it. */
static void cut_petal_ground(Cutter *cutter, int bay) {
    const Course wide = {UNDER_RIM_UNITS, 6.9};
    cut_tile(cutter, wide, bay - 0.25, bay + 0.25, 0, MOTIF_NONE);
    cut_tile(cutter, wide, bay + 0.25, bay + 0.75, 0, MOTIF_NONE);
    cut_tile(cutter, (Course){wide.outer, 8.6}, bay, bay + 1, 3, MOTIF_NONE);
}

static void cut_petals(Cutter *cutter, int bay) {
    const Course wide = {UNDER_RIM_UNITS, 6.9};
    cut_petal(cutter, wide, bay, bay + 0.5, 1);
    cut_petal(cutter, wide, bay + 0.5, bay + 1, 2);
}

static void cut_tiles(Cutter *cutter, int bay) {
    const Course wide = {UNDER_RIM_UNITS, 5};
    double joint = bay + 0.5 + slip(cutter);
    cut_tile(cutter, wide, bay, joint, 2 * bay, MOTIF_LEAF);
    cut_tile(cutter, wide, bay + 1, joint, 2 * bay + 1, MOTIF_LEAF);
}

/* The graduated edge of a sea chart. */
static void cut_chart(Cutter *cutter, int bay) {
    const Course wide = {UNDER_RIM_UNITS, 4.2};
    cut_tile(cutter, wide, bay, bay + 1, 0, MOTIF_SCALE);
    for (int i = 0; i < 2; i++) {
        cut_tile(cutter, (Course){wide.outer, 6.3}, bay + i / 2.0, bay + (i + 1) / 2.0, 1 + i,
                 MOTIF_NONE);
    }
}

static const struct {
    void (*layers[2])(Cutter *cutter, int bay);
    double reach;
} STYLES[] = {
    [BORDER_NONE] = {{NULL}, 0},
    [BORDER_PEARLS] = {{cut_pearls}, 8.4},
    [BORDER_PETALS] = {{cut_petal_ground, cut_petals}, 8.6},
    [BORDER_TILES] = {{cut_tiles}, 5},
    [BORDER_CHART] = {{cut_chart}, 6.3},
};

double courses_reach(const Theme *theme) {
    return STYLES[theme->border.style].reach;
}

/* About two dozen, and a whole number to each anchor or of anchors to each. */
static int count_bays(const Frame *frame, int anchors) {
    int usual = 4 * (int)lround(frame_length(frame) / 52), best = anchors > 0 ? anchors : usual;
    for (int bays = usual / 2; anchors > 0 && bays < 2 * usual; bays++) {
        if ((bays % anchors == 0 || anchors % bays == 0) && abs(bays - usual) < abs(best - usual)) {
            best = bays;
        }
    }
    return best < 2 * usual ? best : usual;
}

static void piece_clear(void *piece) {
    path_unref(((BorderPiece *)piece)->outline);
}

GArray *courses_new(const Theme *theme, const Frame *frame, int anchors, Random random) {
    Cutter cutter = {theme, frame, count_bays(frame, anchors), random,
                     g_array_new(FALSE, FALSE, sizeof(BorderPiece))};
    g_array_set_clear_func(cutter.pieces, piece_clear);
    for (int layer = 0; layer < 2 && STYLES[theme->border.style].layers[layer]; layer++) {
        for (int bay = 0; bay < cutter.bays; bay++) {
            STYLES[theme->border.style].layers[layer](&cutter, bay);
        }
    }
    return cutter.pieces;
}
