/* Rows of boxes to cross off. */
#include "print/figure/ink.h"
#include "print/sheets/form.h"

#define HEIGHT_PER_WIDTH 1.05

static void draw_box(Scene *scene, const TrackBox *box, Rect cell) {
    double gap = 0.05 * cell.width;
    Rect face = {cell.x + gap, cell.y + gap, cell.width - 2 * gap, cell.height - 2 * gap};
    g_autofree char *number = g_strdup_printf("%d", box->number);
    TextStyle large = ink_bold(cell.width * (box->number < 100 ? 1.3 : 1.1), colour_grey(0));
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
