/* Finds the clearest boxes, and spreads from there a box at a time, which follows a curled
 * sheet. The proportions are those of print/sheets/track.c. */
#include "scan/tally.h"

#include "print/figure/ink.h"
#include "scan/correlation.h"

#define PX_PER_MM 5.0
#define FACE_WIDTH 0.9 /* of the pitch */
#define FACE_HEIGHT 0.95
#define ROW_PITCH 1.05
#define LEAST_OUTLINE 0.62

enum { MOST_COLUMNS = 48, MOST_ROWS = 10, GLYPH_PITCH_PX = 40 };

/* For each pixel, how many to its left are on a thin level line, and how many above it are on a
 * thin upright one. The counts wrap round, which differences do not mind. */
typedef struct {
    const Plane *darkness;
    Plane *level, *upright;
} Outlines;

static void count_lines(const Outlines *outlines) {
    enum { FAINTEST = 7, OUT = 3 };
    const Plane *dark = outlines->darkness;
    const int down = dark->width, far = OUT * down;
    for (int y = OUT; y < dark->height - OUT; y++) {
        for (int i = y * down + OUT; i < (y + 1) * down - OUT; i++) {
            const uint8_t *at = &dark->values[i];
            const int across = MAX(*at, MAX(at[-down], at[down])) - MAX(at[-far], at[far]);
            const int along = MAX(*at, MAX(at[-1], at[1])) - MIN(at[-OUT], at[OUT]);
            outlines->level->values[i] =
                (uint8_t)(outlines->level->values[i - 1] + (across > FAINTEST));
            outlines->upright->values[i] =
                (uint8_t)(outlines->upright->values[i - down] + (along > 2 * FAINTEST));
        }
    }
}

static double share_on_line(const Plane *counts, Vec middle, Vec half) {
    const int count =
        plane_near(counts, vec_add(middle, half)) - plane_near(counts, vec_minus(middle, half));
    const double share = (uint8_t)count / (2 * (half.x + half.y));
    return share <= 1 ? share : 0; /* at the edge of the picture */
}

/* How much of a box's outline is there, from 0 to 1, judged mostly by its worst side. */
static double outline_at(const Outlines *outlines, Vec centre, double pitch) {
    const double half = floor(0.36 * pitch);
    double worst = 1, sum = 0;
    for (int side = 0; side < 4 && worst > 0.3; side++) {
        const double out = (side % 2 - 0.5) * pitch;
        const double share =
            side < 2 ? share_on_line(outlines->level, (Vec){centre.x, centre.y + out * FACE_HEIGHT},
                                     (Vec){half, 0})
                     : share_on_line(outlines->upright,
                                     (Vec){centre.x + out * FACE_WIDTH, centre.y}, (Vec){0, half});
        worst = fmin(worst, share);
        sum += share;
    }
    return (worst + sum / 4) / 2;
}

/* Moves to the middle of the best fits nearby. */
static double settle_box(const Outlines *outlines, Vec *centre, double pitch) {
    const int reach = (int)(0.08 * pitch) + 1;
    double best = 0, total = 1e-15;
    Vec shift = {0, 0};
    for (int y = -reach; y <= reach; y++) {
        for (int x = -reach; x <= reach; x++) {
            const double outline = outline_at(outlines, vec_add(*centre, (Vec){x, y}), pitch);
            best = fmax(best, outline);
            const double weight = pow(positive_part(outline - 0.5), 6);
            total += weight;
            shift = vec_step(shift, (Vec){x, y}, weight);
        }
    }
    *centre = best > LEAST_OUTLINE ? vec_step(*centre, shift, 1 / total) : *centre;
    return best;
}

typedef struct {
    Vec centre;
    double pitch, outline;
} TallySeed;

/* The middle one of the clearest three boxes of this pitch. */
static TallySeed seed_at_pitch(const Outlines *outlines, double pitch) {
    const Plane *dark = outlines->darkness;
    TallySeed best = {.pitch = pitch, .outline = 0.72};
    for (int y = (int)(pitch / 2) + 4; y < dark->height - pitch / 2 - 4; y += 2) {
        for (int x = dark->width / 6; x < dark->width * 2 / 3; x += 2) {
            if (share_on_line(outlines->level, (Vec){x, y - pitch * FACE_HEIGHT / 2}, (Vec){8, 0}) <
                0.6) {
                x += 4;
                continue;
            }
            double outline = 1;
            for (int box = -1; box <= 1 && outline > best.outline; box++) {
                outline = fmin(outline, outline_at(outlines, (Vec){x + box * pitch, y}, pitch));
            }
            best = outline > best.outline ? (TallySeed){{x, y}, pitch, outline} : best;
        }
    }
    return best;
}

/* Adds a row's boxes, from the left, and corrects the pitch by them. One box may be hidden. */
static void add_row(const Outlines *outlines, Vec start, double *pitch, GArray *centres) {
    Vec row[2 * MOST_COLUMNS + 1];
    int ends[2] = {MOST_COLUMNS, MOST_COLUMNS};
    row[MOST_COLUMNS] = start;
    for (int side = 0; side < 2; side++) {
        const int way = side ? 1 : -1;
        for (int i = MOST_COLUMNS + way;
             abs(i - ends[side]) <= 2 && abs(i - MOST_COLUMNS) < MOST_COLUMNS; i += way) {
            row[i] = (Vec){row[i - way].x + way * *pitch, row[i - way].y};
            ends[side] = settle_box(outlines, &row[i], *pitch) > LEAST_OUTLINE ? i : ends[side];
            if (ends[1] - ends[0] > 2) {
                *pitch = (row[ends[1]].x - row[ends[0]].x) / (ends[1] - ends[0]);
            }
        }
    }
    g_array_append_vals(centres, &row[ends[0]], (guint)(ends[1] - ends[0] + 1));
}

static double mean_outline(const Outlines *outlines, const GArray *row, double pitch) {
    double sum = 0;
    for (guint i = 0; i < row->len; i++) {
        sum += outline_at(outlines, g_array_index(row, Vec, i), pitch);
    }
    return sum / row->len;
}

/* Crosses and small print can pass for three boxes, but not for a whole row of good ones. */
static TallySeed find_seed(const Outlines *outlines) {
    TallySeed best = {0};
    for (int size = 0; size < 30; size++) {
        TallySeed seed = seed_at_pitch(outlines, 3.7 * PX_PER_MM * pow(1.045, size));
        if (seed.centre.x == 0) {
            continue;
        }
        g_autoptr(GArray) row = g_array_new(FALSE, FALSE, sizeof(Vec));
        add_row(outlines, seed.centre, &seed.pitch, row);
        seed.outline = row->len * seed.pitch * (mean_outline(outlines, row, seed.pitch) - 0.7);
        best = seed.outline > best.outline ? seed : best;
    }
    return best;
}

/* All rows start at the left and are as clear as each other, which a line of text is not. */
static GArray *find_centres(const Outlines *outlines, TallySeed *seed) {
    GArray *centres = g_array_new(FALSE, FALSE, sizeof(Vec));
    settle_box(outlines, &seed->centre, seed->pitch);
    add_row(outlines, seed->centre, &seed->pitch, centres);
    const Vec first = g_array_index(centres, Vec, 0);
    const double least = mean_outline(outlines, centres, seed->pitch) - 0.08;
    for (int way = -1; way <= 1; way += 2) {
        Vec start = first;
        for (int rows = 0; rows < MOST_ROWS; rows++) {
            g_autoptr(GArray) row = g_array_new(FALSE, FALSE, sizeof(Vec));
            double pitch = seed->pitch;
            start.y += way * ROW_PITCH * pitch;
            settle_box(outlines, &start, pitch);
            add_row(outlines, start, &pitch, row);
            if (mean_outline(outlines, row, seed->pitch) < least) {
                break;
            }
            g_array_insert_vals(centres, way < 0 ? 0 : centres->len, row->data, row->len);
        }
    }
    return centres;
}

/* The corners beside the number are blank until a pen goes through them. */
static bool is_crossed(const Plane *darkness, Vec centre, double pitch) {
    enum { FAINTEST = 30 };
    int values[256] = {0}, count = 0, tint = 0, inked = 0;
    for (int y = (int)(-0.36 * pitch); y <= 0.04 * pitch; y++) {
        for (int x = (int)(0.19 * pitch); x <= 0.36 * pitch; x++, count += 2) {
            values[plane_near(darkness, vec_add(centre, (Vec){x, y}))]++;
            values[plane_near(darkness, vec_add(centre, (Vec){-x, y}))]++;
        }
    }
    for (int below = values[0]; below < count / 4;) {
        below += values[++tint];
    }
    for (int value = tint + FAINTEST; value < 256; value++) {
        inked += values[value];
    }
    return 45 * inked > count;
}

static Plane *number_picture(int number) {
    static const double PITCH_MM = 10;
    g_autoptr(Scene) scene = scene_new(0.4 * PITCH_MM, 0.4 * PITCH_MM);
    g_autofree char *text = g_strdup_printf("%d", number);
    text_draw_centred(scene, text, ink_bold(1.3 * PITCH_MM, colour_grey(0)),
                      (Vec){0.2 * PITCH_MM, 0.2 * PITCH_MM});
    return plane_of_scene(scene, GLYPH_PITCH_PX / PITCH_MM);
}

/* A number's part of a box, at the same scale whatever the box's size. */
static void cut_out_number(const Plane *darkness, Vec centre, double pitch, Plane *cut) {
    const double step = pitch / GLYPH_PITCH_PX, half = (cut->width - 1) / 2.0;
    for (int y = 0; y < cut->height; y++) {
        for (int x = 0; x < cut->width; x++) {
            const Vec at = vec_step(centre, (Vec){x - half, y - half}, step);
            cut->values[y * cut->width + x] = (uint8_t)plane_sample(darkness, at);
        }
    }
}

/* Whole numbers add up fastest, and these pictures are small enough for them. */
static double likeness(const Plane *one, const Plane *other) {
    int sums[2] = {0, 0}, squares[2] = {0, 0}, products = 0;
    for (size_t i = 0, size = plane_size(one); i < size; i++) {
        sums[0] += one->values[i];
        sums[1] += other->values[i];
        squares[0] += one->values[i] * one->values[i];
        squares[1] += other->values[i] * other->values[i];
        products += one->values[i] * other->values[i];
    }
    return correlation_of(&(Correlation){
        (double)plane_size(one), {sums[0], sums[1]}, {squares[0], squares[1]}, products});
}

/* The number is above a line of small print, or else in the middle. `numbers` has the pictures of
 * those from 2 up. */
static void liken(SeenBox *box, const GPtrArray *numbers, const Plane *darkness, Vec centre,
                  double pitch) {
    static const double RISES[] = {0.22, 0.195, 0.17, 0.145, 0.025, 0, -0.025};
    g_autoptr(Plane) cut = plane_copy(numbers->pdata[0]);
    for (size_t i = 0; i < 3 * G_N_ELEMENTS(RISES); i++) {
        const Vec shift = {((double)(i % 3) - 1) / GLYPH_PITCH_PX, -RISES[i / 3]};
        cut_out_number(darkness, vec_step(centre, shift, pitch), pitch, cut);
        for (guint number = 0; number < numbers->len; number++) {
            box->likeness[number + 2] =
                fmax(box->likeness[number + 2], likeness(numbers->pdata[number], cut));
        }
    }
}

static double legibility(const GArray *boxes, int index) {
    double best = 0;
    for (int number = 2; index >= 0 && index < (int)boxes->len && number <= TALLY_MOST_NUMBER;
         number++) {
        best = fmax(best, g_array_index(boxes, SeenBox, index).likeness[number]);
    }
    return best;
}

/* The grain of a table or the sheet's border may seem to carry a row on, but has no numbers. */
static void trim(GArray *boxes) {
    double least = 0;
    for (int i = 0; i < (int)boxes->len; i++) {
        least += 0.7 * legibility(boxes, i) / boxes->len;
    }
    for (int i = (int)boxes->len - 1; i >= 0; i--) {
        const SeenBox *box = &g_array_index(boxes, SeenBox, i);
        const bool is_between = fmin(legibility(boxes, i - 1), legibility(boxes, i + 1)) > least &&
                                box[-1].centre.x < box->centre.x && box->centre.x < box[1].centre.x;
        if (legibility(boxes, i) < least && !is_between) {
            g_array_remove_index(boxes, (guint)i);
        }
    }
}

GArray *tally_find(const Pixmap *flat, const Warp *warp, Rect area, double mm_per_unit) {
    const double step = 1 / (PX_PER_MM * mm_per_unit);
    g_autoptr(Pixmap) view = warp_pixmap(warp, flat, (Vec){area.x, area.y}, step,
                                         (int)(area.width / step), (int)(area.height / step));
    g_autoptr(Plane) darkness = inks_darkness(view);
    g_autoptr(Plane) level = plane_new(view->width, view->height);
    g_autoptr(Plane) upright = plane_new(view->width, view->height);
    const Outlines outlines = {darkness, level, upright};
    count_lines(&outlines);
    TallySeed seed = find_seed(&outlines);
    GArray *boxes = g_array_new(FALSE, FALSE, sizeof(SeenBox));
    if (seed.pitch == 0) {
        return boxes;
    }
    g_autoptr(GArray) centres = find_centres(&outlines, &seed);
    g_autoptr(GPtrArray) numbers = g_ptr_array_new_with_free_func(g_free);
    for (int number = 2; number <= TALLY_MOST_NUMBER; number++) {
        g_ptr_array_add(numbers, number_picture(number));
    }
    for (guint i = 0; i < centres->len; i++) {
        const Vec centre = g_array_index(centres, Vec, i);
        SeenBox box = {vec_step((Vec){area.x, area.y}, centre, step),
                       .is_crossed = is_crossed(darkness, centre, seed.pitch)};
        liken(&box, numbers, darkness, centre, seed.pitch);
        g_array_append_val(boxes, box);
    }
    trim(boxes);
    return boxes;
}
