/* The blank scoresheet's notes. */
#include "engine/layout/layout.h"
#include "engine/record/reader.h"
#include "print/figure/ink.h"
#include "print/figure/position.h"
#include "print/sheets/blank.h"

#define NOTE_PT 8.8

static void draw_position(const Form *form, const Game *game, const Drawing *drawing,
                          const PositionStyle *style, const char *caption, Vec at) {
    g_autoptr(Scene) figure = position_figure(game, drawing, style);
    TextStyle words = ink_bold(form_type_pt(form, NOTE_PT), colour_grey(0));
    scene_place(form->scene, figure, at, 1);
    Vec under = {at.x + style->size_mm / 2, at.y + style->size_mm + 3.6 * form->scale};
    text_draw(form->scene, caption, words, under, ALIGN_CENTRE);
}

static void draw_example(const Form *form, const WorkedMove *worked, Rect area) {
    g_autoptr(Record) record = record_from_text("worked example", worked->record, NULL);
    g_return_if_fail(record_is_legal(record));
    g_autoptr(Drawing) drawing = layout_game(record->game, NULL);
    g_return_if_fail(drawing);
    int last = record->game->move_count - 1;
    g_autoptr(Game) before = game_after(record->game, last);
    g_autoptr(GArray) choices = worked->choices ? worked->choices(record->game, before) : NULL;
    g_auto(GStrv) moves = record_move_texts(record);
    Refusal marks = {.regions = choices};
    PositionStyle style = position_style(area.height);
    style.mono = form->mono;
    style.shade_owned = false;
    style.refusal = choices ? &marks : NULL;
    double gap = (area.width / 2 - area.height) / 2;
    scene_line(form->scene, (Vec){area.width / 2, area.y + 2},
               (Vec){area.width / 2, area.y + area.height}, colour_grey(0.7),
               (Pen){.width = HAIRLINE_MM});
    draw_position(form, before, drawing, &style, worked->before_caption, (Vec){gap, area.y});
    marks.regions = NULL;
    style.emphasised_move = last;
    draw_position(form, record->game, drawing, &style, moves[last],
                  (Vec){area.width / 2 + gap, area.y});
}

Scene *worked_picture(const Form *sheet, const RuleSet *rules, double width_mm, double figure_mm) {
    const WorkedMove *worked = &blank_sheets(rules)->worked;
    g_autoptr(Scene) contents = scene_new(width_mm, 0);
    Form form = {contents, sheet->scale, sheet->mono};
    double top = form_draw_note(&form, form_prose(worked->opening, worked->explanation),
                                (Vec){0, 0}, width_mm, NOTE_PT) +
                 2 * form.scale;
    double size = MIN(figure_mm, 0.48 * width_mm);
    draw_example(&form, worked, (Rect){0, top, width_mm, size});
    return form_cut(contents, top + size + 4.8 * form.scale);
}

/* The worked picture's own game, as it would be typed. */
static double draw_typed(const Form *form, const char *record, Vec at, double width_mm) {
    g_autofree char *lines = g_strchomp(g_strdup(record));
    double pad = 2 * form->scale;
    g_autoptr(Scene) note = form_note(prose_marked(lines, PROSE_CODE), width_mm - 2 * pad,
                                      form_type_pt(form, NOTE_PT), form->mono);
    Rect box = {at.x, at.y, width_mm, scene_height_mm(note) + 1.5 * pad};
    scene_fill_rect(form->scene, box, 1, colour_grey(0.95));
    scene_place(form->scene, note, (Vec){at.x + pad, at.y + 0.75 * pad}, 1);
    return box.height;
}

Scene *worked_typing(const Form *sheet, const RuleSet *rules, double width_mm) {
    const WorkedMove *worked = &blank_sheets(rules)->worked;
    g_autoptr(Scene) contents = scene_new(width_mm, 0);
    Form form = {contents, sheet->scale, sheet->mono};
    g_autofree char *text =
        g_strdup_printf("Copy the sheet into the Leadlight studio, or a text file. Start a new "
                        "line for each heading, "
                        "from Game to Result, and for each row. Leave out empty rows and brackets. "
                        "%s The game in the picture is:",
                        worked->endings);
    double y =
        form_draw_note(&form, form_prose("Typing it in.", text), (Vec){0, 0}, width_mm, NOTE_PT);
    y += 3 * form.scale +
         draw_typed(&form, worked->record, (Vec){0, y + 1.5 * form.scale}, width_mm);
    y += form_draw_note(
        &form, form_prose(NULL, "From a file, `leadlight art game.txt` makes its picture."),
        (Vec){0, y}, width_mm, NOTE_PT);
    return form_cut(contents, y);
}
