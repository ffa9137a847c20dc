#include "scan/proof.h"

#include "print/figure/ink.h"
#include "print/sheets/form.h"

#define WIDTH_MM 200.0
#define MARGIN_MM 8.0
#define BEYOND_UNITS 8.0 /* of the sheet round the board */
#define MM_PER_UNIT (WIDTH_MM / (BOARD_UNITS + 2 * BEYOND_UNITS))
#define RING_MM 7.0
#define NOTE_PT 10.5

static Vec on_page(Vec units) {
    return vec_scale(vec_add(units, (Vec){BEYOND_UNITS, BEYOND_UNITS}), MM_PER_UNIT);
}

static void draw_sheet(Scene *scene, const Sighting *sighting, const Photo *photo) {
    enum { SIDE_PX = 1200 };
    const double step = WIDTH_MM / MM_PER_UNIT / SIDE_PX, corner = step / 2 - BEYOND_UNITS;
    g_autoptr(Pixmap) sheet =
        warp_pixmap(&sighting->warp, photo->flat, (Vec){corner, corner}, step, SIDE_PX, SIDE_PX);
    g_autoptr(Bitmap) bitmap = bitmap_of_rgb(sheet->rgb, SIDE_PX, SIDE_PX);
    g_autoptr(Scene) picture = scene_of_bitmap(bitmap, WIDTH_MM, WIDTH_MM);
    scene_place(scene, picture, (Vec){0, 0}, 1);
}

/* As with a highlighter, so that the pen shows through and a line that was missed stands out. */
static void draw_mark(Scene *scene, const Warp *warp, const SeenMark *mark) {
    const Colour colour =
        mark->owner == NOBODY ? colour_hex(0x1b9f74) : ink_player(mark->owner, false);
    g_autoptr(Path) path = path_new();
    for (guint i = 0; i < mark->points->len; i++) {
        const Vec at = on_page(warp_to_sheet(warp, g_array_index(mark->points, Vec, i)));
        (i == 0 ? path_move : path_line)(path, at);
        if (mark->points->len == 1) {
            scene_stroke_circle(scene, at, 3.4, colour, (Pen){.width = 0.45});
        }
    }
    scene_stroke(scene, path, paint_solid(colour_with_alpha(colour, 0.25)), (Pen){.width = 2});
}

static void draw_number(Scene *scene, guint number, Vec at) {
    g_autofree char *text = g_strdup_printf("%u", number);
    scene_fill_circle(scene, at, 2.8, ink_accent(false));
    text_draw_centred(scene, text, ink_bold(NOTE_PT, colour_grey(1)), at);
}

/* Returns the height of the words. */
static double draw_words(Scene *scene, const char *title, const char *message, Vec at) {
    g_autoptr(GString) text = g_string_new(message);
    g_string_replace(text, "⟦", "`--", 0);
    g_string_replace(text, "⟧", "`", 0);
    text->str[0] = g_ascii_toupper(text->str[0]);
    g_string_append_c(text, '.');
    g_autoptr(Scene) note =
        form_note(form_prose(title, text->str), WIDTH_MM - MARGIN_MM - at.x, NOTE_PT, false);
    scene_place(scene, note, at, 1);
    return fmax(scene_height_mm(note), 5) + 2;
}

Scene *proof_figure(const Sighting *sighting, const Photo *photo, const char *title) {
    g_autoptr(Scene) scene = scene_new(WIDTH_MM, 0);
    draw_sheet(scene, sighting, photo);
    for (guint i = 0; i < sighting->marks->len; i++) {
        draw_mark(scene, &sighting->warp, &g_array_index(sighting->marks, SeenMark, i));
    }
    double y = WIDTH_MM + 4;
    y += draw_words(scene, title,
                    !sighting->json             ? "this could not be read"
                    : sighting->doubts->len > 0 ? "this was read, but with doubts"
                                                : "nothing is in doubt",
                    (Vec){MARGIN_MM, y});
    for (guint i = 0; i < sighting->doubts->len; i++) {
        const ScanDoubt *doubt = &g_array_index(sighting->doubts, ScanDoubt, i);
        const Vec at = on_page(doubt->board);
        if (doubt->has_place && fmin(at.x, at.y) > 0 && fmax(at.x, at.y) < WIDTH_MM) {
            scene_stroke_circle(scene, at, RING_MM, ink_accent(false), (Pen){.width = 0.9});
            draw_number(scene, i + 1, vec_step(at, (Vec){1, -1}, RING_MM * 0.85));
        }
        draw_number(scene, i + 1, (Vec){MARGIN_MM + 2.8, y + 2.4});
        y += draw_words(scene, NULL, doubt->message, (Vec){MARGIN_MM + 8, y});
    }
    return form_cut(scene, y + MARGIN_MM - 2);
}
