/* Rows of boxes to cross off. */
#include "press/scene/transform.h"
#include "print/figure/ink.h"
#include "print/sheets/form.h"

#define HEIGHT_PER_WIDTH 1.05
#define LEAST_TWO_LINE_MM 5.6

static Rect box_face(Rect cell) {
    return rect_grown(cell, -0.05 * cell.width);
}

/* One size for all the boxes' small texts, or 0 if they have no room. */
static double under_pt(const GArray *boxes, double pitch) {
    double size_pt = fmax(LEAST_TYPE_PT, 0.6 * pitch + 1.8);
    for (guint i = 0; i < boxes->len; i++) {
        double em =
            text_width_mm(g_array_index(boxes, TrackBox, i).under, text_style(FONT_HEADING, 1));
        size_pt = fmin(size_pt, 0.84 * pitch / em);
    }
    return size_pt >= LEAST_TYPE_PT && pitch >= LEAST_TWO_LINE_MM ? size_pt : 0;
}

static void draw_box(Scene *scene, const TrackBox *box, Rect cell, double small_pt) {
    Rect face = box_face(cell);
    double corner = 0.1 * cell.width;
    g_autofree char *number = g_strdup_printf("%d", box->number);
    TextStyle large = ink_bold(
        fmax(LEAST_TYPE_PT + 1, cell.width * (box->number < 100 ? 1.3 : 1.1)), colour_grey(0));
    scene_fill_rect(scene, face, corner, box->tint);
    scene_stroke_rect(scene, face, corner, colour_grey(0.3), (Pen){.width = HAIRLINE_MM});
    if (small_pt == 0) {
        text_draw_centred(scene, number, large, rect_centre(face));
        return;
    }
    double middle = rect_centre(face).x;
    text_draw(scene, number, large, (Vec){middle, face.y + 0.46 * face.height}, ALIGN_CENTRE);
    text_draw(scene, box->under, text_style(FONT_HEADING, small_pt),
              (Vec){middle, face.y + 0.86 * face.height}, ALIGN_CENTRE);
}

static Scene *draw_track(const GArray *boxes, int columns, double pitch) {
    int rows = ((int)boxes->len + columns - 1) / columns;
    double small_pt = under_pt(boxes, pitch);
    Scene *scene = scene_new(columns * pitch, rows * pitch * HEIGHT_PER_WIDTH);
    for (int i = 0; i < (int)boxes->len; i++) {
        int row = i / columns;
        Rect cell = {(i % columns) * pitch, row * pitch * HEIGHT_PER_WIDTH, pitch,
                     pitch * HEIGHT_PER_WIDTH};
        draw_box(scene, &g_array_index(boxes, TrackBox, i), cell, small_pt);
    }
    return scene;
}

Scene *track_figure(const GArray *boxes, double width_mm, double most_height_mm, double ideal_mm,
                    double least_mm) {
    int count = MAX((int)boxes->len, 1);
    /* Starts from the fewest rows that keep boxes near their ideal size, and gives up rows while
     * the height makes that worth it. */
    for (int rows = (int)ceil(count * fmax(0.66 * ideal_mm, least_mm) / width_mm); rows > 0;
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
