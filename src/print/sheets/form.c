#include "print/sheets/form.h"

#include "press/scene/transform.h"
#include "print/figure/ink.h"

/* Keeps the thickness of outer lines, and the overhang of letters, within the safe margin. */
#define INSET_MM 0.6
#define GUTTER_MM 7.0
#define A4_AREA_MM2 (193.0 * 280.0)
#define SCHOOL_LINE_MM 9.0
#define ROUNDING_MM 1e-6

Form form_new(double width_mm, double height_mm, bool mono) {
    double scale = pow(width_mm * height_mm / A4_AREA_MM2, 0.25);
    return (Form){scene_new(width_mm, height_mm), CLAMP(scale, 0.72, 1.5), mono};
}

void form_rule(const Form *form, Vec from, double width_mm) {
    scene_line(form->scene, from, (Vec){from.x + width_mm, from.y}, colour_grey(0.35),
               (Pen){.width = HAIRLINE_MM, .flat_ends = true});
}

double form_type_pt(const Form *form, double full_pt) {
    return fmax(LEAST_TYPE_PT, full_pt * form->scale);
}

void form_detail(const Form *form, const char *detail, Vec at, double width_mm, Align align) {
    TextStyle style = text_style(FONT_BOOK, LEAST_TYPE_PT);
    style.italic = true;
    g_autofree char *shown = g_strdup(detail);
    while (text_width_mm(shown, style) > width_mm) {
        char *last_part = g_strrstr(shown, " · ");
        if (!last_part) {
            return;
        }
        *last_part = '\0';
    }
    style.size_pt = form_type_pt(form, 10);
    ink_text_fitted(form->scene, shown, style, at, width_mm, align);
}

double form_masthead(const Form *form, const char *title, const char *detail, Rect area) {
    double height = 8.6 * form->scale;
    double baseline = area.y + 0.72 * height;
    TextStyle style = text_style(FONT_HEADING, 22 * form->scale);
    style.size_pt = fmax(LEAST_TYPE_PT,
                         style.size_pt * fmin(1, 0.6 * area.width / text_width_mm(title, style)));
    scene_begin_group(form->scene, (GroupLabel){.tag = "H1"});
    text_draw(form->scene, title, style, (Vec){area.x, baseline}, ALIGN_LEFT);
    scene_end(form->scene);
    form_detail(form, detail, (Vec){area.x + area.width - 0.4, baseline},
                area.width - text_width_mm(title, style) - 4, ALIGN_RIGHT);
    scene_fill_rect(form->scene, (Rect){area.x, area.y + height - 0.25, area.width, 0.25}, 0,
                    ink_accent(form->mono));
    return height;
}

bool form_has_school(const SheetNames *names) {
    return names->letterhead.school || names->letterhead.logo;
}

void form_school(const Form *form, const SheetNames *names, Rect box) {
    if (names->letterhead.logo) {
        g_autoptr(Scene) logo = scene_of_bitmap(
            names->letterhead.logo, (names->letterhead.school ? 0.4 : 1) * box.width, box.height);
        scene_place(form->scene, logo,
                    (Vec){box.x, box.y + (box.height - scene_height_mm(logo)) / 2}, 1);
        box.x += scene_width_mm(logo) + 2;
        box.width -= scene_width_mm(logo) + 2;
    }
    if (!names->letterhead.school) {
        return;
    }
    TextStyle style = text_style(FONT_BOOK, form_type_pt(form, 10));
    g_autoptr(Scene) wrapped =
        form_note(prose_of(names->letterhead.school), box.width, style.size_pt, form->mono);
    if (scene_height_mm(wrapped) <= box.height + 1) {
        Vec at = {box.x, box.y + (box.height - scene_height_mm(wrapped)) / 2};
        scene_place(form->scene, wrapped, at, 1);
    } else {
        Vec at = {box.x, rect_centre(box).y + 0.3 * style_em_mm(style)};
        ink_text_fitted(form->scene, names->letterhead.school, style, at, box.width, ALIGN_LEFT);
    }
}

double form_school_line(const Form *form, const SheetNames *names, Vec at, double width_mm) {
    double height = SCHOOL_LINE_MM * form->scale;
    form_school(form, names, (Rect){at.x, at.y + 0.15 * height, width_mm, 0.85 * height});
    return form_has_school(names) ? height : 0;
}

void form_blank(const Form *form, const char *written, Vec from, double width_mm, Align align) {
    form_rule(form, from, width_mm);
    if (written) {
        Vec at = {from.x + (align == ALIGN_RIGHT ? width_mm - 0.5 : 0.5), from.y - form->scale};
        ink_text_fitted(form->scene, written, text_style(FONT_BOOK, 13 * form->scale), at,
                        width_mm - 1, align);
    }
}

void form_field(const Form *form, const char *label, const char *written, Colour colour, Vec at,
                double width_mm) {
    TextStyle style = ink_bold(form_type_pt(form, 9.5), colour);
    double taken = text_width_mm(label, style) + 1.5;
    text_draw(form->scene, label, style, at, ALIGN_LEFT);
    form_blank(form, written, (Vec){at.x + taken, at.y + 0.5}, fmax(0, width_mm - taken),
               ALIGN_LEFT);
}

Prose *form_prose(const char *opening, const char *text) {
    Prose *prose = prose_new();
    if (opening) {
        prose_add(prose, opening, PROSE_BOLD);
        prose_add(prose, " ", PROSE_PLAIN);
    }
    g_auto(GStrv) parts = g_strsplit(text, "`", -1);
    for (int i = 0; parts[i]; i++) {
        prose_add(prose, parts[i], i % 2 == 1 ? PROSE_CODE : PROSE_PLAIN);
    }
    return prose;
}

Scene *form_note(Prose *words, double width_mm, double size_pt, bool mono) {
    PageSetup setup = page_setup((Paper){210, 297, mono}, DESIGN_SHEET, "");
    g_autoptr(Flow) flow = flow_new(&setup);
    g_autoptr(Flow) cell = flow_cell(flow, width_mm);
    flow_begin_scaled(cell, size_pt / flow_body_style(cell).size_pt);
    flow_paragraph(cell, words, PARAGRAPH_BODY);
    flow_end(cell);
    return flow_scene(cell);
}

double form_draw_note(const Form *form, Prose *words, Vec at, double width_mm, double size_pt) {
    g_autoptr(Scene) note = form_note(words, width_mm, form_type_pt(form, size_pt), form->mono);
    scene_place(form->scene, note, at, 1);
    return scene_height_mm(note);
}

Scene *form_cut(Scene *contents, double height_mm) {
    Scene *scene = scene_new(scene_width_mm(contents), height_mm);
    scene_place(scene, contents, (Vec){0, 0}, 1);
    return scene;
}

Rect form_page_area(Paper paper) {
    double margin = PAPER_SAFE_MARGIN_MM + INSET_MM;
    return (Rect){margin, margin, paper.width_mm - 2 * margin, paper.height_mm - 2 * margin};
}

static SheetGrid at_least_one(SheetGrid grid) {
    return (SheetGrid){MAX(grid.columns, 1), MAX(grid.rows, 1)};
}

Rect form_grid_panel(Paper paper, SheetGrid grid) {
    Rect area = form_page_area(paper);
    grid = at_least_one(grid);
    area.width = (area.width + GUTTER_MM) / grid.columns - GUTTER_MM;
    area.height = (area.height + GUTTER_MM) / grid.rows - GUTTER_MM;
    return area;
}

static int most_that_fit(double paper_mm, double least_mm) {
    return (int)((paper_mm - 2 * PAPER_SAFE_MARGIN_MM + ROUNDING_MM) / least_mm);
}

bool form_grid_fits(Paper paper, SheetGrid grid, double least_mm, const char *things,
                    Problem *problem) {
    SheetGrid most = {most_that_fit(paper.width_mm, least_mm),
                      most_that_fit(paper.height_mm, least_mm)};
    grid = at_least_one(grid);
    if (grid.columns <= most.columns && grid.rows <= most.rows) {
        return true;
    }
    problem_set(problem, PROBLEM_USAGE, "these %s need %d mm each way, inside the margins", things,
                (int)ceil(least_mm));
    if (most.columns > 0 && most.rows > 0) {
        problem_append(problem, ", so a grid of %dx%d does not fit; this paper takes up to %dx%d",
                       grid.columns, grid.rows, most.columns, most.rows);
    } else {
        problem_append(problem, "; choose a larger ⟦paper⟧");
    }
    return false;
}

void form_add_page(Pages *pages, Paper paper, SheetGrid grid, Scene *panel) {
    g_autoptr(Scene) page = scene_new(paper.width_mm, paper.height_mm);
    Rect area = form_page_area(paper);
    Rect first = form_grid_panel(paper, grid);
    Vec step = {first.width + GUTTER_MM, first.height + GUTTER_MM};
    Pen cut = {.width = HAIRLINE_MM, .dash = 1.5, .gap = 1.5, .flat_ends = true};
    grid = at_least_one(grid);
    for (int row = 0; row < grid.rows; row++) {
        for (int column = 0; column < grid.columns; column++) {
            scene_place(page, panel, (Vec){area.x + column * step.x, area.y + row * step.y}, 1);
        }
    }
    for (int column = 1; column < grid.columns; column++) {
        double x = area.x + column * step.x - GUTTER_MM / 2;
        scene_line(page, (Vec){x, area.y}, (Vec){x, area.y + area.height}, colour_grey(0.5), cut);
    }
    for (int row = 1; row < grid.rows; row++) {
        double y = area.y + row * step.y - GUTTER_MM / 2;
        scene_line(page, (Vec){area.x, y}, (Vec){area.x + area.width, y}, colour_grey(0.5), cut);
    }
    pages_add(pages, page);
}
