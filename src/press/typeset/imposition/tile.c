/* A poster over several sheets. Each sheet shows its own share, and repeats a strip of the sheets
 * to its right and below, which are trimmed and glued on top of it. */
#include "press/scene/transform.h"
#include "press/text/text.h"
#include "press/typeset/imposition/imposition.h"

#include <math.h>

/* The strip between the safe margin and the picture, which holds the marks and the sheet's name. */
#define MARK_ROOM_MM 5.0
#define PICTURE_MARGIN_MM (PAPER_SAFE_MARGIN_MM + MARK_ROOM_MM)

static const double LEAST_STEP_MM = 30;
static const Pen HAIRLINE = {.width = 0.15, .flat_ends = true};
static const Pen DOTTED = {.width = 0.15, .dash = 0.6, .gap = 0.6, .flat_ends = true};

typedef struct {
    Scene *poster;
    Paper paper;
    double columns, rows; /* whole numbers, but unchecked */
    Vec step;             /* from one sheet's share to the next */
} Tiling;

static double longest_step(double paper_mm) {
    return paper_mm - 2 * PICTURE_MARGIN_MM - TILE_OVERLAP_MM;
}

static double sheets_across(double poster_mm, double paper_mm) {
    return fmax(1, ceil((poster_mm - TILE_OVERLAP_MM) / longest_step(paper_mm) - 1e-9));
}

/* The shares are equal, so that no sheet holds a mere sliver. */
static Tiling plan(Scene *poster, Paper paper) {
    double width = scene_width_mm(poster);
    double height = scene_height_mm(poster);
    double columns = sheets_across(width, paper.width_mm);
    double rows = sheets_across(height, paper.height_mm);
    Vec step = {(width - TILE_OVERLAP_MM) / columns, (height - TILE_OVERLAP_MM) / rows};
    return (Tiling){poster, paper, columns, rows, step};
}

/* Rows are lettered like a spreadsheet's columns, and columns are numbered: A1, A2, B1. */
static char *sheet_name(int column, int row) {
    GString *name = g_string_new(NULL);
    for (int left = row + 1; left > 0; left = (left - 1) / 26) {
        g_string_prepend_c(name, (char)('A' + (left - 1) % 26));
    }
    g_string_append_printf(name, "%d", column + 1);
    return g_string_free(name, FALSE);
}

static void draw_rule(Scene *sheet, Vec from, Vec to, bool dotted) {
    if (dotted) {
        scene_line(sheet, from, to, colour_grey(1), HAIRLINE); /* so that it shows on dark glass */
    }
    scene_line(sheet, from, to, colour_grey(0), dotted ? DOTTED : HAIRLINE);
}

/* A line to cut along runs the whole way, just outside the picture, so that it is still there after
 * the first cut. The dotted line, where the next sheet's edge goes, ends up hidden under it. */
static void draw_marks(Scene *sheet, const Tiling *tiling, Rect picture, int column, int row) {
    const double hidden_by_mm = 0.4;
    bool last_column = column + 1 == (int)tiling->columns;
    bool last_row = row + 1 == (int)tiling->rows;
    Rect cut = rect_grown(picture, HAIRLINE.width / 2);
    Rect reach = rect_grown(picture, MARK_ROOM_MM - 0.5);
    const double xs[] = {cut.x, last_column ? cut.x + cut.width
                                            : picture.x + tiling->step.x + hidden_by_mm};
    const double ys[] = {cut.y,
                         last_row ? cut.y + cut.height : picture.y + tiling->step.y + hidden_by_mm};
    for (int i = 0; i < 2; i++) {
        draw_rule(sheet, (Vec){xs[i], reach.y}, (Vec){xs[i], reach.y + reach.height},
                  i == 1 && !last_column);
        draw_rule(sheet, (Vec){reach.x, ys[i]}, (Vec){reach.x + reach.width, ys[i]},
                  i == 1 && !last_row);
    }
}

static Scene *draw_tile(const Tiling *tiling, int column, int row) {
    Scene *sheet = scene_new(tiling->paper.width_mm, tiling->paper.height_mm);
    Rect picture = {0, 0, tiling->step.x + TILE_OVERLAP_MM, tiling->step.y + TILE_OVERLAP_MM};
    picture.x = (tiling->paper.width_mm - picture.width) / 2;
    picture.y = (tiling->paper.height_mm - picture.height) / 2;
    Vec corner = {picture.x - column * tiling->step.x, picture.y - row * tiling->step.y};
    scene_place_clipped(sheet, tiling->poster, corner, 1, picture);
    draw_marks(sheet, tiling, picture, column, row);
    g_autofree char *name = sheet_name(column, row);
    g_autofree char *label = g_strdup_printf("Sheet %s: row %d of %.0f, column %d of %.0f", name,
                                             row + 1, tiling->rows, column + 1, tiling->columns);
    Rect box = {picture.x + 2, picture.y - MARK_ROOM_MM + 0.4, tiling->step.x - 4,
                MARK_ROOM_MM - 1.4};
    text_draw_fitted(sheet, label, text_style(FONT_HEADING, 8), box, ALIGN_LEFT);
    return sheet;
}

static void draw_map_cell(Scene *sheet, Rect cell, const char *name) {
    scene_stroke_rect(sheet, cell, 0, colour_grey(1), (Pen){.width = 1});
    scene_stroke_rect(sheet, cell, 0, colour_grey(0), (Pen){.width = 0.25});
    double radius = fmin(5, 0.35 * fmin(cell.width, cell.height));
    Vec centre = rect_centre(cell);
    scene_fill_circle(sheet, centre, radius, colour_grey(1));
    scene_stroke_circle(sheet, centre, radius, colour_grey(0), HAIRLINE);
    Rect box = {centre.x - 0.8 * radius, centre.y - 0.5 * radius, 1.6 * radius, radius};
    text_draw_fitted(sheet, name, text_style(FONT_HEADING, 13), box, ALIGN_CENTRE);
}

static void draw_map_picture(Scene *sheet, const Tiling *tiling, Rect room) {
    Vec size = {scene_width_mm(tiling->poster), scene_height_mm(tiling->poster)};
    double scale = fmin(room.width / size.x, room.height / size.y);
    Transform shrink =
        transform_new((Vec){room.x + (room.width - size.x * scale) / 2, room.y}, scale, 0);
    scene_begin_group(sheet, (GroupLabel){.title = "Where each sheet goes", .tag = "Figure"});
    scene_place_clipped(sheet, tiling->poster, shrink.offset, scale,
                        transform_rect(shrink, (Rect){0, 0, size.x, size.y}));
    for (int row = 0; row < (int)tiling->rows; row++) {
        for (int column = 0; column < (int)tiling->columns; column++) {
            Rect cell = {column * tiling->step.x, row * tiling->step.y, tiling->step.x,
                         tiling->step.y};
            cell.width += column + 1 == (int)tiling->columns ? TILE_OVERLAP_MM : 0;
            cell.height += row + 1 == (int)tiling->rows ? TILE_OVERLAP_MM : 0;
            g_autofree char *name = sheet_name(column, row);
            draw_map_cell(sheet, transform_rect(shrink, cell), name);
        }
    }
    scene_end(sheet);
}

static void draw_map_line(Scene *sheet, const char *tag, const char *text, TextStyle style,
                          Rect box) {
    scene_begin_group(sheet, (GroupLabel){.tag = tag});
    text_draw_fitted(sheet, text, style, box, ALIGN_LEFT);
    scene_end(sheet);
}

static Scene *draw_map(const Tiling *tiling) {
    Paper paper = tiling->paper;
    Scene *sheet = scene_new(paper.width_mm, paper.height_mm);
    Rect room = rect_grown((Rect){0, 0, paper.width_mm, paper.height_mm}, -PICTURE_MARGIN_MM - 2);
    double leading = fmin(6, fmin(room.height / 22, room.width / 27));
    g_autofree char *summary = g_strdup_printf(
        "It measures %.0f × %.0f mm and takes %.0f sheets, %.0f across and %.0f down.",
        scene_width_mm(tiling->poster), scene_height_mm(tiling->poster),
        tiling->columns * tiling->rows, tiling->columns, tiling->rows);
    const char *const lines[] = {
        summary, "1. Print on one side, at actual size (100%), and lay the sheets out as shown.",
        "2. On every sheet, cut along the solid lines. Do not cut the dotted ones.",
        "3. Start with A1. Glue each sheet over the ones above it and to its left.",
        "4. Its cut edges should just hide their dotted lines, so that the picture joins up."};
    draw_map_line(sheet, "H1", "Putting your poster together",
                  text_style(FONT_HEADING, 3.4 * leading),
                  (Rect){room.x, room.y, room.width, 2 * leading});
    double y = room.y + 2.3 * leading;
    for (size_t i = 0; i < G_N_ELEMENTS(lines); i++) {
        draw_map_line(sheet, "P", lines[i], text_style(FONT_BOOK, 1.9 * leading),
                      (Rect){room.x, y, room.width, leading});
        y += i == 0 ? 1.4 * leading : leading;
    }
    y += leading;
    draw_map_picture(sheet, tiling, (Rect){room.x, y, room.width, room.y + room.height - y});
    return sheet;
}

static Paper turn(Paper paper) {
    return (Paper){paper.height_mm, paper.width_mm, paper.mono};
}

static bool fits_on(const Scene *poster, Paper paper) {
    return scene_width_mm(poster) <= paper.width_mm - 2 * PAPER_SAFE_MARGIN_MM &&
           scene_height_mm(poster) <= paper.height_mm - 2 * PAPER_SAFE_MARGIN_MM;
}

static bool add_tiles(Pages *sheets, Scene *poster, Paper paper, Problem *problem) {
    if (longest_step(fmin(paper.width_mm, paper.height_mm)) < LEAST_STEP_MM) {
        return problem_set(problem, PROBLEM_USAGE, "⟦tile⟧ needs paper at least %.0f mm each way",
                           LEAST_STEP_MM - longest_step(0));
    }
    const Tiling as_given = plan(poster, paper), turned = plan(poster, turn(paper));
    const Tiling tiling =
        turned.columns * turned.rows < as_given.columns * as_given.rows ? turned : as_given;
    if (!(tiling.columns * tiling.rows <= TILE_MAX_SHEETS)) {
        return problem_set(problem, PROBLEM_USAGE,
                           "the poster would take %.0f sheets, and the most is %d; choose a "
                           "smaller ⟦size⟧ or a larger ⟦paper⟧",
                           tiling.columns * tiling.rows, TILE_MAX_SHEETS);
    }
    g_autoptr(Scene) map = draw_map(&tiling);
    pages_add(sheets, map);
    for (int row = 0; row < (int)tiling.rows; row++) {
        for (int column = 0; column < (int)tiling.columns; column++) {
            g_autoptr(Scene) tile = draw_tile(&tiling, column, row);
            pages_add(sheets, tile);
        }
    }
    return true;
}

Pages *pages_tiled(const Pages *pages, Paper paper, Problem *problem) {
    g_autoptr(Pages) sheets = pages_new_like(pages);
    for (guint i = 0; i < pages->scenes->len; i++) {
        Scene *poster = pages->scenes->pdata[i];
        if (fits_on(poster, paper) || fits_on(poster, turn(paper))) {
            g_autoptr(Scene) sheet =
                scene_centred(poster, fits_on(poster, paper) ? paper : turn(paper));
            pages_add(sheets, sheet);
        } else if (!add_tiles(sheets, poster, paper, problem)) {
            return NULL;
        }
    }
    return g_steal_pointer(&sheets);
}
