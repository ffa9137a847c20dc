/* Foliage and diaper on the large panes. Both are faint, so that neither can be taken for a move.
 */
#include "print/glass/painters.h"

#define LEAST_SCROLL_UNITS 1.35
#define SCROLL_RADIANS 5.3
enum { SCROLL_POINTS = 36 };

/* One turn of a vine, which winds in from the edge of its circle and ends in a leaf. */
typedef struct {
    Vec centre;
    double radius;
    double start; /* the angle at which it leaves its parent */
    double way;   /* 1 for clockwise, or -1 */
} Scroll;

typedef struct {
    const Window *window;
    FaceId face;
    Random random;
    double least, largest; /* scroll */
    GArray *scrolls;
} Vine;

/* How far paint may spread from a place. */
static double room_in_pane(const Window *window, FaceId face, Vec at) {
    const FieldCell *cell = field_at(window->field, at);
    return cell->face == face ? cell->clearance - window->lead_units / 2 - 0.3 : 0;
}

static bool has_room(const Vine *vine, Vec at, double radius, guint parent) {
    if (room_in_pane(vine->window, vine->face, at) < radius) {
        return false;
    }
    for (guint i = 0; i < vine->scrolls->len; i++) {
        const Scroll *other = &g_array_index(vine->scrolls, Scroll, i);
        if (i != parent && vec_distance(at, other->centre) < radius + other->radius) {
            return false;
        }
    }
    return true;
}

static double scroll_angle(const Scroll *scroll, double share) {
    return scroll->start + scroll->way * SCROLL_RADIANS * share;
}

static Vec scroll_point(const Scroll *scroll, double share, double aside) {
    double radius = scroll->radius * (1 - 0.08 * share - 0.34 * pow(share, 3));
    return vec_around(scroll->centre, radius + aside, scroll_angle(scroll, share));
}

static double stem_width(const Scroll *scroll) {
    return 0.17 + 0.045 * scroll->radius;
}

/* The largest scroll that can branch from another, or one of no radius. */
static Scroll best_branch(Vine *vine, guint parent) {
    const Scroll *from = &g_array_index(vine->scrolls, Scroll, parent);
    double most = vine->largest * random_between(&vine->random, 0.75, 1);
    for (int shrunk = 0; most * pow(0.88, shrunk) >= vine->least; shrunk++) {
        double radius = most * pow(0.88, shrunk);
        for (int i = 3; i < 31; i++) {
            double share = (double)i / SCROLL_POINTS;
            Vec centre = scroll_point(from, share, radius + stem_width(from) / 2);
            if (has_room(vine, centre, radius, parent)) {
                return (Scroll){centre, radius, scroll_angle(from, share) + G_PI, -from->way};
            }
        }
    }
    return (Scroll){0};
}

static void wipe_scroll(Brush *brush, const Scroll *scroll) {
    const int last = scroll->radius > 2.2 ? SCROLL_POINTS : SCROLL_POINTS * 2 / 3;
    for (int i = 0; i < 2 * last; i++) {
        double share = (double)(i <= last ? i : 2 * last - i) / last;
        double half = stem_width(scroll) / 2 * fmin(share * 14, 1.15 - 0.6 * share);
        (i == 0 ? path_move : path_line)(
            brush->wiped, scroll_point(scroll, share, (i <= last ? half : -half) * scroll->way));
    }
    path_close(brush->wiped);
    Vec stalk = scroll_point(scroll, 1, 0);
    Vec tip = vec_around(scroll->centre, 0.74 * scroll->radius,
                         scroll_angle(scroll, 1) + scroll->way * 2.65);
    brush_leaf(brush, stalk, tip, scroll->radius > 2 ? 5 : 3);
}

/* Small leaves fill the corners that the scrolls have left. */
static void add_buds(Vine *vine, Brush *brush, guint parent) {
    const Scroll from = g_array_index(vine->scrolls, Scroll, parent);
    for (int i = 2; i < 34; i++) {
        double share = (double)i / SCROLL_POINTS, length = 1.2 + 0.2 * vine->largest;
        Vec stalk = scroll_point(&from, share, stem_width(&from) / 2);
        Vec tip = vec_around(stalk, length, scroll_angle(&from, share) + 0.7 * from.way);
        Scroll bud = {.centre = vec_mix(stalk, tip, 0.6), .radius = 0.3 * length};
        if (has_room(vine, bud.centre, bud.radius, parent)) {
            brush_leaf(brush, stalk, tip, 1);
            g_array_append_val(vine->scrolls, bud);
        }
    }
}

/* Each scroll puts out branches until there is no more room. */
static void grow_from(Vine *vine, Vec at, double radius) {
    Scroll scroll = {at, radius, random_between(&vine->random, 0, 2 * G_PI), 1};
    guint parent = vine->scrolls->len;
    g_array_append_val(vine->scrolls, scroll);
    while (parent < vine->scrolls->len) {
        scroll = best_branch(vine, parent);
        if (scroll.radius > 0) {
            g_array_append_val(vine->scrolls, scroll);
        } else {
            parent++;
        }
    }
}

/* A wash over the whole pane would dull it, so the glass is cut deep and the leaves are lightened.
 */
static void paint_scroll(Scene *scene, Vine *vine, guint index) {
    const Window *window = vine->window;
    const Scroll scroll = g_array_index(vine->scrolls, Scroll, index);
    const Glass *glass = window->panes[vine->face].glass;
    const double strength = window->theme->glass.paint;
    g_auto(Brush) brush = brush_new(random_new(random_bits(&vine->random), 0));
    wipe_scroll(&brush, &scroll);
    add_buds(vine, &brush, index);
    double tone = 0;
    for (int i = 0; i < 8; i++) {
        tone +=
            field_at(window->field, vec_around(scroll.centre, 0.6 * scroll.radius, G_PI / 4 * i))
                ->tone /
            8;
    }
    Colour line = colour_with_alpha(glass_colour(glass, tone - 0.55), 0.8 * strength);
    scene_stroke(scene, brush.wiped, paint_solid(line),
                 (Pen){.width = 0.13 + 0.025 * scroll.radius});
    fill_tinted(scene, brush.wiped, glass_colour(glass, fmin(tone + 0.3, 0.62 + 0.3 * tone)),
                0.66 * strength);
    fill_tinted(scene, brush.traced, line, 1.1 * strength);
}

static void paint_foliage(Scene *scene, const Window *window, FaceId face) {
    const GlassField *field = window->field;
    const Patch *patch = &field->patches[face];
    g_autoptr(GArray) scrolls = g_array_new(FALSE, FALSE, sizeof(Scroll));
    Vine vine = {window,
                 face,
                 window_random(window, STREAM_PAINT, face),
                 LEAST_SCROLL_UNITS + 0.05 * positive_part(patch->clearance - 10),
                 fmin(3.4 + 0.17 * patch->clearance, 8),
                 scrolls};
    grow_from(&vine, patch->heart, fmin(room_in_pane(window, face, patch->heart), vine.largest));
    /* A vine cannot pass a narrow neck, so another is planted beyond it. */
    for (int row = patch->top; row <= patch->bottom; row += 3) {
        for (int column = patch->left; column <= patch->right; column += 3) {
            Vec at = field_place(field, row, column);
            if (has_room(&vine, at, 1.1 * vine.least, G_MAXUINT)) {
                grow_from(&vine, at, 1.1 * vine.least);
            }
        }
    }
    for (guint i = 0, count = scrolls->len; i < count; i++) {
        paint_scroll(scene, &vine, i);
    }
}

/* A chequer of shaded lozenges, each with a flower wiped out of it. */
static void add_diaper(const Window *window, FaceId face, Brush *brush) {
    const Patch *patch = &window->field->patches[face];
    const double half = CLAMP(1.8 + 0.08 * patch->clearance, 2, 4);
    const int reach = (int)(WINDOW_RADIUS / half) + 1;
    for (int row = -reach; row <= reach; row++) {
        for (int column = -reach; column <= reach; column++) {
            Vec at = {2 * half * column, 2 * half * row}, corners[4];
            bool shows = room_in_pane(window, face, at) > 0;
            for (int i = 0; i < 4; i++) {
                corners[i] =
                    vec_around(at, half * random_between(&brush->random, 0.93, 1), -G_PI / 2 * i);
                shows = shows || room_in_pane(window, face, corners[i]) > 0;
            }
            for (int i = 0; i < 4 && shows; i++) {
                (i == 0 ? path_move : path_line)(brush->wiped, corners[i]);
            }
            if (shows) {
                path_close(brush->wiped);
                brush_flower(brush, at, vec_mix(at, corners[0], 0.78), 4);
            }
        }
    }
}

static void paint_diaper(Scene *scene, const Window *window, FaceId face, Path *outline) {
    const Colour paint = glass_colour(window->panes[face].glass, 0.1);
    g_auto(Brush) brush = brush_new(window_random(window, STREAM_PAINT, face));
    add_diaper(window, face, &brush);
    scene_begin_clip(scene, outline);
    fill_tinted(scene, brush.wiped, paint, 0.6 * window->theme->glass.paint);
    fill_tinted(scene, brush.traced, paint, window->theme->glass.paint);
    scene_end(scene);
}

void paint_ornament(Scene *scene, const Window *window, FaceId face, Path *outline) {
    if (window->panes[face].ornament == ORNAMENT_FOLIAGE) {
        paint_foliage(scene, window, face);
    } else if (window->panes[face].ornament == ORNAMENT_DIAPER) {
        paint_diaper(scene, window, face, outline);
    }
}
