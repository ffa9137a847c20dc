#include "print/sheets/track.h"

#include "games/lacuna/look/dice.h"
#include "games/lacuna/look/token.h"
#include "games/sprouts/endings.h"
#include "print/figure/ink.h"
#include "print/sheets/form.h"

#include <math.h>

#define HEIGHT_PER_WIDTH 1.05

GArray *track_of_tokens(const TokenBag *bag, bool mono) {
    GArray *boxes = g_array_new(FALSE, FALSE, sizeof(TrackBox));
    DicePlan plan = dice_plan(bag);
    int runs = 0;
    for (int i = 0; i < plan.boxes; i++) {
        TrackBox box = {.number = dice_box_value(bag, i)};
        g_autofree char *label = dice_box_label(&plan, i);
        runs += i > 0 && dice_box_value(bag, i - 1) != box.number;
        g_strlcpy(box.under, label, sizeof box.under);
        box.tint = ink_tint(token_colour(box.number, mono), mono ? 0.12 * (runs % 2) : 0.17);
        g_array_append_val(boxes, box);
    }
    return boxes;
}

GArray *track_of_moves(const RuleSet *rules, bool mono) {
    GArray *boxes = g_array_new(FALSE, FALSE, sizeof(TrackBox));
    for (int move = 1; move <= sprouts_most_moves(rules->spots); move++) {
        double strength = move < sprouts_fewest_moves(rules->spots) ? 0 : mono ? 0.13 : 0.24;
        TrackBox box = {.number = move, .tint = ink_tint(ink_accent(mono), strength)};
        g_snprintf(box.under, sizeof box.under, "(%d)", rules->spots + move);
        g_array_append_val(boxes, box);
    }
    return boxes;
}

static void draw_box(Scene *scene, const TrackBox *box, Rect cell) {
    double gap = 0.05 * cell.width;
    Rect face = {cell.x + gap, cell.y + gap, cell.width - 2 * gap, cell.height - 2 * gap};
    g_autofree char *number = g_strdup_printf("%d", box->number);
    TextStyle large = form_bold(cell.width * (box->number < 100 ? 1.3 : 1.1), colour_grey(0));
    TextStyle small = text_style(FONT_HEADING, fmin(0.6 * cell.width + 1.8, cell.width));
    small.size_pt *= fmin(1, 0.93 * face.width / text_width_mm(box->under, small));
    scene_fill_rect(scene, face, 2 * gap, box->tint);
    scene_stroke_rect(scene, face, 2 * gap, colour_grey(0.3), (Pen){.width = HAIRLINE_MM});
    double middle = face.x + face.width / 2;
    text_draw(scene, number, large, (Vec){middle, face.y + 0.47 * face.height}, ALIGN_CENTRE);
    text_draw(scene, box->under, small, (Vec){middle, face.y + 0.85 * face.height}, ALIGN_CENTRE);
}

static Scene *draw_track(const GArray *boxes, int columns, double pitch) {
    int rows = ((int)boxes->len + columns - 1) / columns;
    Scene *scene = scene_new(columns * pitch, rows * pitch * HEIGHT_PER_WIDTH);
    for (int i = 0; i < (int)boxes->len; i++) {
        int row = i / columns;
        Rect cell = {(i % columns) * pitch, row * pitch * HEIGHT_PER_WIDTH, pitch,
                     pitch * HEIGHT_PER_WIDTH};
        draw_box(scene, &g_array_index(boxes, TrackBox, i), cell);
    }
    return scene;
}

Scene *track_figure(const GArray *boxes, double width_mm, double most_height_mm, double ideal_mm,
                    double least_mm) {
    int count = MAX((int)boxes->len, 1);
    /* Starts from the fewest rows that keep boxes near their ideal size, and gives up rows while
     * the height makes that worth it. */
    for (int rows = (int)ceil(count * fmax(0.75 * ideal_mm, least_mm) / width_mm); rows > 0;
         rows--) {
        int columns = (count + rows - 1) / rows;
        double pitch =
            fmin(fmin(ideal_mm, width_mm / columns), most_height_mm / rows / HEIGHT_PER_WIDTH);
        bool fewer_rows_are_larger = rows > 1 && width_mm * (rows - 1) / (count + rows - 2) > pitch;
        if (pitch >= least_mm && !fewer_rows_are_larger) {
            return draw_track(boxes, columns, pitch);
        }
    }
    return NULL;
}

Scene *tally_panel(const TokenBag *bag, double width_mm, bool mono) {
    g_autoptr(GArray) boxes = track_of_tokens(bag, mono);
    return track_figure(boxes, width_mm, INFINITY, boxes->len > 100 ? 8.5 : 12, 0);
}
